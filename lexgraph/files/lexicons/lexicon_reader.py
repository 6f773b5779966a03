"""Any lexicon file or table of seeds as entries. The format is told from the content."""

import re
import shutil
import tempfile
from collections.abc import Iterable, Iterator, Sequence
from contextlib import contextmanager
from itertools import islice
from math import fsum
from pathlib import Path

from lexgraph.errors import InputError
from lexgraph.files.formats import has_format, named_format
from lexgraph.files.inputs import File, open_bytes, read_lines
from lexgraph.files.lexicons import lexicon_tables, published, scale_tables, word_lists
from lexgraph.files.lexicons.pattern_xml import read_pattern
from lexgraph.files.lexicons.ranges import Clamp
from lexgraph.files.splitting import SEPARATORS
from lexgraph.model import Entry, label_of, settled
from lexgraph.model.entry import ORIGINS
from lexgraph.model.scale import SENTIMENT

FORMAT_VERSION = 2  # told by its header and not by a marker, which would break other programs' reading

_VERSION_MARKER = re.compile(r"#\s*lexgraph lexicon format (\d{1,9})", re.IGNORECASE)
_SAMPLE_LINES = 1000


def read_entries(file: File, encoding: str | None = None, strict: bool = False) -> list[Entry]:
    """One entry a word, in order of first appearance, with senses averaged.

    A value out of range is reported and clamped, and a word that a table gives both signs is reported.
    `strict` is for seeds, where either is an error.
    """
    return read_lexicon(file, encoding, strict)[0]


def read_lexicon(
    file: File, encoding: str | None = None, strict: bool = False
) -> tuple[list[Entry], str | None]:
    """The entries of sentiment, and the language where the file names one."""
    scales, lang = read_scales(file, encoding, strict)
    if list(scales) != [SENTIMENT]:
        cause = f"holds the scales {', '.join(scales)}, where a sentiment lexicon is needed."
        raise InputError(file, None, cause, "Give one without a column named scale.")
    return scales[SENTIMENT], lang


def read_scales(
    file: File, encoding: str | None = None, strict: bool = False, bare_words: bool = False
) -> tuple[dict[str, list[Entry]], str | None]:
    """The same by scale. A file that names none holds sentiment. `bare_words` admits a word a line, as 1."""
    with _rereadable(file) as path:
        lang = None
        if has_format(path, "xml"):
            pattern = read_pattern(path, encoding, strict)
            scales = {SENTIMENT: [settled(sense.entry, "published") for sense in pattern.senses]}
            lang = pattern.attributes.get("language")
        else:
            scales = _read_rows(path, encoding, strict, bare_words)
    if not any(scales.values()):
        raise InputError(file, None, "holds no words.", "Give a lexicon, or a table of word and polarity.")
    return {
        name: senses if len({sense.word for sense in senses}) == len(senses) else averaged(senses)
        for name, senses in scales.items()
    }, lang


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


def _read_rows(file: File, encoding: str | None, strict: bool, bare_words: bool) -> dict[str, list[Entry]]:
    start = _first_lines(file, encoding)
    first = start[0].strip() if start else ""
    if (marker := _VERSION_MARKER.match(first)) and int(marker[1]) > FORMAT_VERSION:
        cause = f"is in lexicon format {marker[1]}, and this lexgraph reads format {FORMAT_VERSION}."
        raise InputError(file, 1, cause, "Upgrade lexgraph.")
    clamp, is_published = Clamp(file, strict), False
    if first in lexicon_tables.OWN_HEADERS:
        entries = lexicon_tables.entries_of(lexicon_tables.own_rows(file, encoding), clamp)
    elif read := published.reader_of(start):
        entries, is_published = read(file, encoding, clamp), True
    elif scale := word_lists.scale_of(file, start):
        entries = word_lists.read_word_list(file, scale, encoding, clamp)
        is_published = word_lists.is_vader(start) or word_lists.is_afinn(file)
    elif scales := scale_tables.read_table(file, encoding, strict):
        return scales
    elif bare_words and start and not any(mark in line for line in start for mark in SEPARATORS):
        entries = word_lists.read_bare_words(file, encoding)
    else:
        entries = lexicon_tables.table_entries(file, encoding, clamp)
    clamp.report()
    return {SENTIMENT: [settled(entry, "published" if is_published else "given") for entry in entries]}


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
            yield copy
        except InputError as error:
            raise InputError(file, error.line, *error.message_parts) from None
