"""lexgraph's own lexicon file, and any other table of words and polarities."""

import csv
from collections.abc import Iterable, Iterator, Sequence
from functools import lru_cache
from itertools import islice
from typing import Any

from lexgraph import limits, progress
from lexgraph.errors import Arg, InputError, quoted
from lexgraph.files.inputs import File, read_lines
from lexgraph.files.layouts import header_key
from lexgraph.files.lexicons.ranges import RANGES, Clamp
from lexgraph.files.lexicons.rated_words import (
    Range,
    as_rated,
    sign_conflict,
    unclear_range,
    value_in,
    word_rows,
)
from lexgraph.files.lexicons.word_lists import AFINN_SCALE
from lexgraph.files.tables import NumberedCells, Row, checked_word, parse_number
from lexgraph.model import Entry, Label, label_of, normal_form, part_of_speech
from lexgraph.model.entry import ORIGINS, Origin

HEADER = "\t".join(Entry._fields)
OWN_HEADERS = (HEADER.removesuffix("\torigin"), HEADER)  # formats 1 and 2

_ORIGINS: dict[str, Origin] = {origin: origin for origin in ORIGINS}
_BATCH_ROWS = 500
_CLEARLY_POSITIVE = 0.25  # nearer the middle, a rating and a label may well disagree


def own_rows(file: File, encoding: str | None) -> Iterator[NumberedCells]:
    """The rows under the header that lexgraph writes, whose words stand exactly as they are."""
    reader = csv.reader((text for _, text in read_lines(file, encoding)), delimiter="\t", strict=True)
    try:
        width = len(next(reader))
        lacking = [""] * (len(Entry._fields) - width)
        for cells in reader:
            if len(cells) != width:
                if any(map(str.strip, cells[width:])):
                    cause = f"has {len(cells)} cells where the table has {width} columns."
                    raise InputError(file, reader.line_num, cause, "Remove the extra ones.")
                cells = (cells + [""] * width)[:width]
            if cells[1] != "polarity" and (cells[1] or any(map(str.strip, cells))):
                yield reader.line_num, cells + lacking
    except csv.Error as error:
        cure = "Close the quote, and write a quote inside a quoted cell twice."
        raise InputError(file, reader.line_num, f"is not a valid row ({error}).", cure) from None


def table_entries(file: File, encoding: str | None, clamp: Clamp, scale: str | None) -> list[Entry]:
    """Any other table. Unless it is of a `scale`, it is refused if its numbers may not be polarities."""
    rows = word_rows(file, encoding, [scale] if scale else (), is_gold=False)
    values = [value for row in rows if (value := value_in(row.text("polarity"))) is not None]
    low, high = as_rated(file).range or (_plain_range(rows, values, bool(scale)) if values else (-1, 1))

    def cells_of(row: Row) -> NumberedCells:
        cells = [row.text(column) for column in Entry._fields]
        if (low, high) != (-1, 1) and (value := parse_number(cells[1])) is not None:
            if not min(low, high) <= value <= max(low, high):
                cause = f"the value {value:g} is outside {low:g} to {high:g}."
                raise InputError(file, row.line, cause, "Delete the row, or give a wider {}.", Arg("range"))
            polarity = round((2 * value - low - high) / (high - low), 9)
            if polarity > _CLEARLY_POSITIVE and not scale and (conflict := sign_conflict(row)):
                raise conflict  # so these are strengths, and no ratings
            cells[1] = str(polarity)
        return row.line, cells

    return entries_of(map(cells_of, rows), clamp)


def _plain_range(rows: Sequence[Row], values: Sequence[float], of_a_scale: bool) -> Range:
    """The values that stand for -1 and 1, where the table leaves no doubt of them."""
    low, high, table = min(values), max(values), rows[0].table
    is_polarity = bool(table.header) and header_key(table.header[table.places["polarity"]]) == "polarity"
    # Beside signed polarities, a stale label is what somebody who edits an export leaves.
    if not of_a_scale and not (is_polarity and low < 0):
        for row in rows:
            if (value_in(row.text("polarity")) or 0) > 0 and (conflict := sign_conflict(row)):
                raise conflict
    may_be_ratings = not (is_polarity or of_a_scale) and low < 0.5 < high and len(set(values)) > 2
    if low >= 0 and (high > 1 or may_be_ratings):
        raise unclear_range(table.file, values)
    if (outside := sum(abs(value) > 1 for value in values)) < 2 or 2 * outside < len(values):
        return -1, 1
    if (
        is_polarity
        or not table.header
        or max(-low, high) > AFINN_SCALE
        or not all(float(value).is_integer() for value in values)
    ):
        raise unclear_range(table.file, values)
    progress.note("Reading {} on a scale from -5 to 5. {} gives another.", table.file, Arg("range"))
    return -AFINN_SCALE, AFINN_SCALE


def entries_of(rows: Iterable[NumberedCells], clamp: Clamp) -> list[Entry]:
    entries: list[Entry] = []
    lines: list[int] = []
    uncommented = (row for row in rows if row[1][1] or not row[1][0].startswith("#"))
    while batch := list(islice(uncommented, _BATCH_ROWS)):
        lines += [line for line, _ in batch]
        try:
            entries += _clean_entries([cells for _, cells in batch])
        except ValueError:
            entries += [_checked_entry(cells, line, clamp) for line, cells in batch]
    if len({entry.word for entry in entries}) < len(entries):
        for entry, line in zip(entries, lines, strict=True):
            clamp.check_sign(entry, line)
    return entries


def _clean_entries(rows: list[list[str]]) -> list[Entry]:
    """Rows with nothing to mend or report, which is nearly all, read the quick way: a column at a time."""
    columns = dict(zip(Entry._fields, zip(*rows, strict=True), strict=True))
    words = [word if word.isalpha() and word.isascii() else normal_form(word) for word in columns["word"]]
    if not all(words) or max(map(len, words)) > limits.WORD_LENGTH or not all(columns["polarity"]):
        raise ValueError("a word or polarity is missing or too long")

    def in_range(name: str) -> list[Any]:
        (low, high), values = RANGES[name], [float(cell) if cell else None for cell in columns[name]]
        if [value for value in values if value is not None and not low <= value <= high]:
            raise ValueError(f"a {name} is out of range")
        return values

    polarities = in_range("polarity")
    read = (
        words,
        polarities,
        in_range("reliability"),
        [int(cell) if cell else None for cell in columns["distance"]],
        *(map(_count, columns[name]) for name in ("positive", "negative", "neutral")),
        in_range("subjectivity"),
        in_range("intensity"),
        map(_label, columns["label"], polarities),
        map(_parts_of_speech, columns["pos"]),
        map(_origin, columns["origin"]),
    )
    return list(map(Entry._make, zip(*read, strict=True)))


def _checked_entry(cells: list[str], line: int, clamp: Clamp) -> Entry:
    given = dict(zip(Entry._fields, cells, strict=True))

    def number(name: str) -> float | None:
        if not given[name].strip():
            return None
        value = (value_in if name == "polarity" else parse_number)(given[name])
        if value is None:
            raise InputError(clamp.file, line, f"the {name} {quoted(given[name])} is not a number.")
        return clamp(name, value, line) if name in RANGES else value

    if (polarity := number("polarity")) is None:
        raise InputError(clamp.file, line, "the polarity is missing.", "Give one from -1 to 1.")
    distance = number("distance")
    return Entry(
        checked_word(given["word"], clamp.file, line),
        polarity,
        number("reliability"),
        None if distance is None else int(distance),
        number("positive"),
        number("negative"),
        number("neutral"),
        number("subjectivity"),
        number("intensity"),
        _label(given["label"], polarity),
        _parts_of_speech(given["pos"]),
        _origin(given["origin"]),
    )


@lru_cache(maxsize=256)
def _origin(given: str) -> Origin:
    """In somebody else's table, a column of this name may mean something else."""
    return _ORIGINS.get(given.strip().lower(), "")


def _label(given: str, polarity: float) -> Label:
    """Unless it is neutral, the label follows the polarity, which is what somebody editing a file changes."""
    return "neutral" if given.strip().lower() == "neutral" else label_of(polarity)


@lru_cache(maxsize=4096)
def _count(text: str) -> float | None:
    if (value := parse_number(text)) is None and text:
        raise ValueError(text)
    return value


@lru_cache(maxsize=256)
def _parts_of_speech(text: str) -> tuple[str, ...]:
    tags = map(part_of_speech, text.replace(";", ",").split(","))
    return tuple(dict.fromkeys(tag for tag in tags if tag))
