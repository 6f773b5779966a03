"""lexgraph's own lexicon file, and any other table of words and polarities."""

import csv
from collections.abc import Iterable, Iterator
from functools import lru_cache
from itertools import islice
from typing import Any

from lexgraph import limits
from lexgraph.errors import InputError, quoted
from lexgraph.files.inputs import File, read_lines
from lexgraph.files.layouts import header_key
from lexgraph.files.lexicons.ranges import RANGES, Clamp, check_has_negatives
from lexgraph.files.tables import Layout, NumberedCells, Row, Table, checked_word, parse_number
from lexgraph.model import Entry, Label, label_of, normal_form, part_of_speech
from lexgraph.model.entry import ORIGINS, Origin

HEADER = "\t".join(Entry._fields)
OWN_HEADERS = (HEADER.removesuffix("\torigin"), HEADER)  # formats 1 and 2

_ORIGINS: dict[str, Origin] = {origin: origin for origin in ORIGINS}
_NAMED_POLARITIES = {
    "positive": 1.0,
    "pos": 1.0,
    "+": 1.0,
    "negative": -1.0,
    "neg": -1.0,
    "-": -1.0,
    "neutral": 0.0,
}
ALIASES = {
    "word": ("form", "term", "lemma", "token", "seed"),
    "polarity": ("score", "sentiment", "valence", "value"),
    "reliability": ("confidence",),
    "pos": ("part of speech",),
}
_BATCH_ROWS = 500
_SIGN_COLUMNS = ("sentiment", "sign", "label", "class", "orientation", "direction")


def _polarity(text: str) -> float | None:
    value = parse_number(text)
    return _NAMED_POLARITIES.get(text.strip().lower()) if value is None else value


_LAYOUT = Layout(
    {column: ALIASES.get(column, ()) for column in Entry._fields},
    required=("word", "polarity"),
    headerless=("word", "polarity"),
    is_data=lambda cells: _polarity(cells[1]) is not None,
    equal_names={"polarity": ("score", "valence", "value")},
)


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


def table_entries(file: File, encoding: str | None, clamp: Clamp) -> list[Entry]:
    """Any other table. It is refused if its numbers may not be polarities."""
    table = Table(file, _LAYOUT, encoding)
    values: list[float] = []
    unsigned: list[InputError] = []
    is_polarity = bool(table.header) and header_key(table.header[table.places["polarity"]]) == "polarity"

    def rows() -> Iterator[NumberedCells]:
        for row in table:
            if (value := _polarity(row.text("polarity"))) is not None:
                values.append(value)
                if value > 0 and not unsigned and (column := negative_under(row, "polarity")):
                    unsigned.append(sign_conflict(row, "polarity", column))
            yield row.line, [row.text(column) for column in Entry._fields]

    entries = entries_of(rows(), clamp)
    low, high = min(values, default=0), max(values, default=0)
    # Beside signed polarities, a stale label is what somebody who edits an export leaves.
    if unsigned and not (is_polarity and low < 0):
        raise unsigned[0]
    if high > 1 or (not is_polarity and low < 0.5 < high and len(set(values)) > 2):
        check_has_negatives(file, values)
    if (outside := clamp.counts["polarity"]) > 1 and 2 * outside >= len(entries):
        cause = f"{outside:,} of its {len(entries):,} polarities are outside -1 to 1."
        raise InputError(file, None, cause, "Rescale them to that range, with 0 for neutral.")
    return entries


def negative_under(row: Row, value_column: str) -> str | None:
    """The name of another column that calls this row's word negative."""
    own = row.table.places["word"], row.table.places.get(value_column)
    for place, (name, cell) in enumerate(zip(row.table.header, row.cells, strict=False)):
        is_sign = header_key(name) in _SIGN_COLUMNS and (_polarity(cell) or 0) < 0
        if place not in own and (is_sign or cell.strip().lower() in ("negative", "neg")):
            return name or str(place + 1)
    return None


def sign_conflict(row: Row, value_column: str, sign_column: str) -> InputError:
    word, value = quoted(row.text("word")), row.text(value_column)
    cause = f"{word} is negative under {quoted(sign_column)}, and has the value {value}."
    cure = "Give negative words a minus sign, or keep only one of the two columns."
    return InputError(row.table.file, row.line, cause, cure)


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
        value = (_polarity if name == "polarity" else parse_number)(given[name])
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
