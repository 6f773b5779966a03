"""Any lexicon file or table of seeds as entries. The format is told from the content."""

import re
import shutil
import tempfile
from collections.abc import Iterable, Iterator, Sequence
from contextlib import contextmanager
from dataclasses import replace
from itertools import islice
from math import fsum
from pathlib import Path
from typing import NamedTuple

from lexgraph.errors import Arg, InputError
from lexgraph.files.formats import has_format, named_format
from lexgraph.files.inputs import File, open_bytes, read_lines
from lexgraph.files.lexicons import category_files, lexicon_tables, published, word_lists
from lexgraph.files.lexicons.category_tables import Categories, read_categories
from lexgraph.files.lexicons.pattern_xml import read_pattern
from lexgraph.files.lexicons.ranges import Clamp
from lexgraph.files.lexicons.rated_words import as_rated
from lexgraph.files.splitting import SEPARATORS
from lexgraph.model import Entry, label_of, settled
from lexgraph.model.entry import ORIGINS, Origin
from lexgraph.model.scale import SENTIMENT, other_scales

FORMAT_VERSION = 2  # told by its header and not by a marker, which would break other programs' reading

_VERSION_MARKER = re.compile(r"#\s*lexgraph lexicon format (\d{1,9})", re.IGNORECASE)
_SAMPLE_LINES = 1000


class LexiconFile(NamedTuple):
    path: File
    scales: Categories  # what it is taken for, unless a scale is named
    further: Categories  # what may be named besides: the sentiment of its categories, or the reverse
    lang: str | None = None

    def pick(self, names: Sequence[str]) -> Categories:
        """Without names, all its scales. A plain list takes the one name that is given."""
        held = self.scales | self.further
        if list(held) == [SENTIMENT] and len(names) == 1:
            return {names[0]: held[SENTIMENT]}
        if lacking := [name for name in names if name not in held]:
            cause = f"has no scale {lacking[0]}. It has {', '.join(held)}."
            raise InputError(self.path, None, cause, "Give another file, or one of these.")
        return {name: held[name] for name in names} or self.scales


def read_entries(file: File, encoding: str | None = None, strict: bool = False) -> list[Entry]:
    """Those of sentiment."""
    return read_lexicon(file, encoding, strict).pick([SENTIMENT])[SENTIMENT]


def read_lexicon(
    file: File, encoding: str | None = None, strict: bool = False, names: Sequence[str] = ()
) -> LexiconFile:
    """One entry a word, in order of first appearance, with senses averaged.

    A value out of range is reported and clamped, and a word that a table gives both signs is reported.
    `strict` is for seeds, where either is an error. `names` are the scales that it is wanted for.
    """
    with _rereadable(file) as path:
        origin: Origin = "published"
        lang = None
        if has_format(path, "xml"):
            pattern = read_pattern(path, encoding, strict)
            scales, lang = (
                {SENTIMENT: [each.entry for each in pattern.senses]},
                pattern.attributes.get("language"),
            )
        else:
            scales, origin = _read_rows(path, encoding, strict, next(iter(other_scales(names)), None))
    if not any(scales.values()):
        raise InputError(file, None, "holds no words.", "Give a lexicon, or a table of word and polarity.")
    for name, senses in scales.items():
        own = [settled(entry, origin if name == SENTIMENT else "given") for entry in senses]
        scales[name] = own if len({entry.word for entry in own}) == len(own) else averaged(own)
    if origin == "published" and SENTIMENT in scales:
        return LexiconFile(file, {SENTIMENT: scales.pop(SENTIMENT)}, scales, lang)
    return _with_ends_joined(file, scales)


def _with_ends_joined(file: File, scales: Categories) -> LexiconFile:
    """`positive` and `negative` are the ends of sentiment, as `heat_high` and `heat_low` are of heat."""
    ends = {
        name[: -len("_high")]: (name, name.replace("_high", "_low"))
        for name in scales
        if name.endswith("_high")
    }
    ends[SENTIMENT], further = ("positive", "negative"), {}
    for name, (high, low) in ends.items():
        if name not in scales and high in scales and low in scales:
            values = {each.word: each.polarity for each in scales[high]}
            values |= {each.word: values.get(each.word, 0.0) - each.polarity for each in scales[low]}
            joined = [Entry(word, own, label=label_of(own), origin="given") for word, own in values.items()]
            if name == SENTIMENT and len(scales) > len(ends[name]):
                further[name] = joined
            else:
                further |= {end: scales.pop(end) for end in (high, low)}
                scales[name] = joined
    return LexiconFile(file, scales, further)


def averaged(senses: Iterable[Entry]) -> list[Entry]:
    by_word: dict[str, list[Entry]] = {}
    for sense in senses:
        by_word.setdefault(sense.word, []).append(sense)
    return [group[0] if len(group) == 1 else _mean_entry(group) for group in by_word.values()]


def _mean_entry(senses: Sequence[Entry]) -> Entry:
    def mean(field: str) -> float | None:
        values = [value for sense in senses if (value := getattr(sense, field)) is not None]
        return round(fsum(values) / len(values), 12) if values else None  # so that 0.1 + 0.2 - 0.3 is 0

    polarity = mean("polarity") or 0.0
    tags = [tag for sense in senses for tag in sense.pos]
    origins = {sense.origin for sense in senses}
    return Entry(
        senses[0].word,
        polarity,
        mean("reliability"),
        min((sense.distance for sense in senses if sense.distance is not None), default=None),
        mean("positive"),
        mean("negative"),
        mean("neutral"),
        mean("subjectivity"),
        mean("intensity"),
        "neutral" if all(sense.label == "neutral" for sense in senses) else label_of(polarity),
        tuple(sorted(set(tags), key=lambda tag: (-tags.count(tag), tag))),
        next((origin for origin in ORIGINS if origin in origins), ""),
    )


def has_lexicon_format(file: File, encoding: str | None = None) -> bool:
    """Whether a file is in some lexicon's own format, and no plain table. A pipe is not looked at."""
    if str(file) == "-" or not Path(file).is_file():
        return False
    if has_format(file, "xml"):
        return True
    start = _first_lines(file, encoding)
    return bool(published.reader_of(start)) or word_lists.is_vader(start)


def _first_lines(file: File, encoding: str | None) -> list[str]:
    if named_format(file) in ("workbook", "parquet"):
        return []
    return [text for _, text in islice(read_lines(file, encoding), _SAMPLE_LINES)]


def _read_rows(
    file: File, encoding: str | None, strict: bool, scale: str | None
) -> tuple[Categories, Origin]:
    start, given = _first_lines(file, encoding), as_rated(file)
    first = start[0].strip() if start else ""
    if (marker := _VERSION_MARKER.match(first)) and int(marker[1]) > FORMAT_VERSION:
        cause = f"is in lexicon format {marker[1]}, and this lexgraph reads format {FORMAT_VERSION}."
        raise InputError(file, 1, cause, "Upgrade lexgraph.")
    clamp, is_published, is_told = Clamp(file, strict), False, given.column or given.range
    if first in lexicon_tables.OWN_HEADERS:
        scales = {SENTIMENT: lexicon_tables.entries_of(lexicon_tables.own_rows(file, encoding), clamp)}
    elif category_files.is_liwc(start):
        scales = category_files.read_liwc(file, encoding)
    elif named_format(file) == "yaml":
        scales = category_files.read_quanteda(file, encoding)
    elif read := published.reader_of(start):
        scales, is_published = read(file, encoding, clamp), True
    elif not is_told and (widest := word_lists.scale_of(file, start)):
        scales = {SENTIMENT: word_lists.read_word_list(file, widest, encoding, clamp)}
        is_published = word_lists.is_vader(start) or word_lists.is_afinn(file)
    elif any(map(str.strip, start)) and not any(mark in line for line in start for mark in SEPARATORS):
        if scale is None:
            cure = "Give each a polarity, under the header word,polarity. Or name their concept, as in {}."
            raise InputError(file, None, "lists words without values.", cure, Arg("scale", "anger"))
        scales = {SENTIMENT: word_lists.read_bare_words(file, encoding)}
    elif not (scales := _categories(file, encoding, strict, scale)):
        scales = {SENTIMENT: lexicon_tables.table_entries(file, encoding, clamp, scale)}
    clamp.report()
    return scales, "published" if is_published else "given"


def _categories(file: File, encoding: str | None, strict: bool, scale: str | None) -> Categories:
    """A column that the user names holds ratings if it has a range, or is for a scale that is no category."""
    given = as_rated(file)
    if given.column and given.range:
        return {}
    categories = read_categories(file, encoding, strict)
    return {} if given.column and scale and scale not in categories else categories


@contextmanager
def _rereadable(file: File) -> Iterator[File]:
    """The file itself, or a copy of a pipe, since telling the format takes a first look."""
    if str(file) != "-" and not Path(file).is_fifo():
        yield file
        return
    with tempfile.TemporaryDirectory() as folder:
        copy = Path(folder) / "input"
        with open_bytes(file) as source, copy.open("wb") as target:
            shutil.copyfileobj(source, target)
        try:
            yield replace(as_rated(file), path=copy)
        except InputError as error:
            raise InputError(file, error.line, *error.message_parts) from None
