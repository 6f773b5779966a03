"""SentiWS, MPQA's clues and the NRC Word-Emotion Association Lexicon, as their makers publish them."""

import re
from collections import defaultdict
from collections.abc import Callable, Sequence
from itertools import chain, dropwhile

from lexgraph import progress
from lexgraph.errors import InputError, quoted
from lexgraph.files.inputs import File, read_lines
from lexgraph.files.lexicons.category_tables import Categories
from lexgraph.files.lexicons.ranges import Clamp
from lexgraph.files.tables import Layout, Table, checked_word, parse_number
from lexgraph.model import Entry, label_of, part_of_speech
from lexgraph.model.scale import SENTIMENT

_STTS = {"ADJX": "adj", "ADV": "adv", "NN": "noun", "VVINF": "verb"}
_SENTIWS_ROW = re.compile(r"[^\t|]+\|[A-Z]{2,6}\t *[+-]?\d")
_NRC_SIGNS = {"positive": 1, "negative": -1}
_NRC_EMOTIONS = ("anger", "anticipation", "disgust", "fear", "joy", "sadness", "surprise", "trust")
_NRC_ROW = re.compile(
    rf'[^\t]+([\t,;])"? *({"|".join([*_NRC_SIGNS, *_NRC_EMOTIONS])})"?\1[" ]*[01][\s",;]*', re.I
)
_SIGNED_ROW = re.compile(r"[\t,;][\" ]*[+-]?\d[\d.,]*[\s\",;]*$")
_LONGEST_ROW = 1_000


def reader_of(start: Sequence[str]) -> Callable[[File, str | None, Clamp], Categories] | None:
    """The reader for a file that starts with these lines, if it is one of the three. Each gives sentiment."""
    lines = [line[:_LONGEST_ROW] for line in start if any(map(str.isalnum, line))]
    if any(map(_SENTIWS_ROW.match, lines[:5])):
        return _read_sentiws
    if any("word1=" in line and "priorpolarity=" in line for line in lines[:5]):
        return _read_mpqa
    # The rows come last. A table of signs and strengths has other numbers among its ones.
    rows = list(dropwhile(lambda line: not _NRC_ROW.fullmatch(line), lines))
    is_first = not any(_SIGNED_ROW.search(line) for line in lines[: len(lines) - len(rows)])
    return _read_nrc if rows and is_first and all(map(_NRC_ROW.fullmatch, rows[:10])) else None


def _read_sentiws(file: File, encoding: str | None, clamp: Clamp) -> Categories:
    """`Word|POS`, a weight and the inflected forms, which share the weight unless they have their own."""
    lemmas: list[Entry] = []
    inflected: list[Entry] = []
    for line, text in read_lines(file, encoding):
        if not text.strip() or (not lemmas and "|" not in text):
            continue
        head, weight, forms, *more = [*text.rstrip().split("\t"), "", ""]
        word, bar, tag = head.rpartition("|")
        if not bar or any(more) or (value := parse_number(weight)) is None:
            cause = f"{quoted(text.strip())} is no row of SentiWS."
            raise InputError(file, line, cause, "Write Word|POS, a weight and the forms, between tabs.")
        polarity, pos = clamp("polarity", value, line), (_STTS[tag],) if tag in _STTS else ()
        lemmas.append(Entry(checked_word(word, file, line), polarity, label=label_of(polarity), pos=pos))
        inflected += (
            lemmas[-1]._replace(word=checked_word(form, file, line))
            for form in forms.split(",")
            if form.strip()
        )
    if len({entry.polarity > 0 for entry in lemmas}) == 1:
        progress.warn(f"{file} holds words of one sign. Join SentiWS's two files into one to have both.")
    listed = {entry.word for entry in lemmas}
    return {SENTIMENT: lemmas + [entry for entry in inflected if entry.word not in listed]}


def _read_mpqa(file: File, encoding: str | None, clamp: Clamp) -> Categories:
    """Rows of `key=value`. A strong clue counts 1, a weak one a half, and one of both signs 0."""
    entries: list[Entry] = []
    for line, text in read_lines(file, encoding):
        if "=" not in text and not (entries and text.strip()):
            continue
        clue = dict(pair.split("=", 1) for pair in text.split() if "=" in pair)
        if not {"word1", "priorpolarity"} <= clue.keys():
            raise InputError(file, line, "is no clue of MPQA.", "Give it word1= and priorpolarity=.")
        strength, sign = 1.0 if clue.get("type") == "strongsubj" else 0.5, clue["priorpolarity"]
        polarity, pos = strength * (("pos" in sign) - ("neg" in sign)), part_of_speech(clue.get("pos1", ""))
        word = checked_word(clue["word1"], file, line)
        entries.append(
            Entry(word, polarity, subjectivity=strength, label=label_of(polarity), pos=(pos,) if pos else ())
        )
    return {SENTIMENT: entries}


def _read_nrc(file: File, encoding: str | None, clamp: Clamp) -> Categories:
    """A word, a category and 1 or 0. A word of both signs, or of neither, is neutral."""
    columns = ("word", "category", "flag")
    layout = Layout(dict.fromkeys(columns, ()), columns, headerless=columns)
    lines = read_lines(file, encoding)
    # Some releases start with pages of prose, and people add headers of their own.
    first = next(line for line in lines if _NRC_ROW.fullmatch(line[1][:_LONGEST_ROW]))
    signs: defaultdict[str, set[int]] = defaultdict(set)
    categories: Categories = {}
    for row in Table(file, layout, lines=chain([first], lines)):
        category, flag = row.text("category").lower(), row.text("flag")
        if flag not in ("0", "1") or not (category in _NRC_SIGNS or category in _NRC_EMOTIONS):
            raise row.error("is no row of the NRC lexicon: a word, an emotion or a sign, and 1 or 0.")
        # The file of senses writes `word--synonym, synonym`.
        word = checked_word(row.text("word").partition("--")[0] or row.text("word"), file, row.line)
        signs[word].add(_NRC_SIGNS.get(category, 0) * int(flag))
        categories.setdefault(category, []).extend([Entry(word, 1.0, label="positive")] * int(flag))
    entries = [Entry(word, float(sum(own)), label=label_of(sum(own))) for word, own in signs.items()]
    return {SENTIMENT: entries} | categories if any(map(any, signs.values())) else categories
