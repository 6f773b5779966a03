"""The texts of a report, kept in a temporary file, with their groups, periods and labels."""

import re
from array import array
from collections import Counter
from datetime import date
from math import log10
from pathlib import Path
from statistics import fmean
from unicodedata import normalize

import numpy as np

from lexgraph import progress
from lexgraph.corpora.text_rows import TextRows
from lexgraph.corpora.text_spool import TextSpool
from lexgraph.errors import Arg, Message
from lexgraph.labels.given_labels import GivenLabels
from lexgraph.reporting.dates import DateColumn
from lexgraph.reporting.label_shares import LABELS, UNLABELLED, Codes
from lexgraph.text.known_words import KnownWords
from lexgraph.text.segmenters import segmenter_of

NO_GROUP = "(empty)"
MOST_GROUPS, MOST_PERIODS = 30, 400  # on a page: the largest, and the last

_WORD = re.compile(r"(?<![@#/.\w])[^\W\d_]+")
_SAMPLE, _FIRST_WORDS = 300, 40
_USUAL_ZIPF = 3.0  # a text's words have a mean near 5 in its own language, and below this in another
_MANY_FOREIGN = 0.2


class ReportTexts:
    """Reads every row before any is scored, so that a mistake in a column is told at once.

    `group_of` and `period_of` have each text's place among the `groups` and the `periods`, or -1.
    """

    def __init__(self, rows: TextRows, lang: str | None, date_order: str | None, period: str | None) -> None:
        self.source = "" if rows.file is None or str(rows.file) == "-" else Path(rows.file).name
        self.columns, self.lang, self.texts = rows.names, lang, TextSpool()
        self.lines, self.rows, self.empty = array("q"), array("q"), 0
        dates = DateColumn(rows, lang, date_order, period)
        groups: dict[str, int] = {}  # by their spelling
        places, labels = array("q"), GivenLabels(rows.names.get("labels", "labels"), rows.error)
        cells: dict[str, str] = {}
        for line, text, cells in rows:
            if not text or text.isspace():
                self.empty += 1
                continue
            if "by" in cells:
                places.append(groups.setdefault(cells["by"] or NO_GROUP, len(groups)))
            if "date" in cells:
                dates.add(cells["date"], line)
            labels.add(len(self.lines), cells.get("labels", ""), line)
            self.lines.append(line)
            self.rows.append(getattr(line, "row", line))
            self.texts.append(text)
        if not self.lines:
            raise rows.error(None, "holds no texts.", "Check the file, and its column.")
        self.groups, self.group_of = _merged(list(groups), np.array(places, dtype=int))
        self.group_of = self.group_of if self.groups else np.full(len(self), -1)
        self.period, self.period_of = "", np.full(len(self), -1)
        self.periods: dict[str, date] = {}
        if "date" in cells:
            self.period, self.periods, periods = dates.periods()
            self.period_of = np.array(periods)
        self._period_names = list(self.periods)
        self.given: Codes | None = None
        if "labels" in cells:
            self.given, given = np.full(len(self), UNLABELLED), labels.by_number()
            self.given[list(given)] = [LABELS.index(label) for label in given.values()]

    def __len__(self) -> int:
        return len(self.lines)

    def parts_of(self, number: int) -> tuple[str, str]:
        """The names of a text's group and period."""
        group, period = self.group_of[number], self.period_of[number]
        return self.groups[group] if group >= 0 else "", self._period_names[period] if period >= 0 else ""

    def count_foreign(self) -> int:
        """About how many texts are in another language than the lexicon, if they are many."""
        known = KnownWords(self.lang or "")
        if not known.has_frequencies or segmenter_of(known.code):
            return 0
        starts = (
            self.texts[number][: 10 * _FIRST_WORDS]
            for number in range(0, len(self), len(self) // _SAMPLE + 1)
        )
        sample = [words for start in starts if len(words := _WORD.findall(start)) > 1]
        zipfs = [fmean(log10(1 + 1e9 * known.frequency(word)) for word in words) for words in sample]
        if (share := fmean([zipf < _USUAL_ZIPF for zipf in zipfs] or [0])) < _MANY_FOREIGN:
            return 0
        cause = f"About {share:.0%} of the texts do not seem to be in the lexicon's language, {self.lang}."
        progress.warn(
            Message("{} Few of their words can score. Choose their language with {}.", cause, Arg("lang"))
        )
        return round(share * len(self))


def _merged(spellings: list[str], places: Codes) -> tuple[list[str], Codes]:
    """The groups, the largest first. Case and spacing part none, and the commonest spelling names each."""
    keys = [" ".join(normalize("NFKC", spelling).casefold().split()) for spelling in spellings]
    sizes: Counter[str] = Counter()
    names: dict[str, str] = {}
    for place, size in Counter(places.tolist()).most_common():
        sizes[keys[place]] += size
        names.setdefault(keys[place], spellings[place])
    ranks = {key: rank for rank, key in enumerate(sorted(sizes, key=lambda key: (-sizes[key], key)))}
    return [names[key] for key in ranks], np.array([ranks[key] for key in keys], dtype=int)[places]
