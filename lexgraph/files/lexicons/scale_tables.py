"""Several scales in one table, whose rows start with the scale, the word and its value."""

import csv
from collections.abc import Iterable, Mapping
from typing import TextIO

from lexgraph.errors import InputError, LexgraphError
from lexgraph.files.inputs import File
from lexgraph.files.lexicons.lexicon_tables import ALIASES, entries_of
from lexgraph.files.lexicons.numbers import counter, decimal
from lexgraph.files.lexicons.ranges import Clamp
from lexgraph.files.sheet_writer import SheetWriter, terminal_safe
from lexgraph.files.tables import Layout, NumberedCells, Table
from lexgraph.model import Entry, settled
from lexgraph.model.scale import scale_name

HEADER = ("scale", "word", "value", "reliability", "distance", "pos", "origin")

_COLUMNS = {"scale": (), **{column: ALIASES.get(column, ()) for column in Entry._fields}}
_LAYOUT = Layout(_COLUMNS, ("scale", "word"), equal_names={"polarity": ("score", "valence", "value")})


def read_table(file: File, encoding: str | None, strict: bool) -> dict[str, list[Entry]]:
    """Nothing, where the table has no column named `scale`. Without a column of values, each is 1."""
    try:
        table = Table(file, _LAYOUT, encoding)
    except InputError as error:
        if error.line is None:
            return {}
        raise
    by_cell: dict[str, list[NumberedCells]] = {}
    for row in table:
        cells = [row.text(column) for column in Entry._fields]
        cells[1] = cells[1] if "polarity" in table.places else "1"
        by_cell.setdefault(row.text("scale"), []).append((row.line, cells))
    by_name: dict[str, list[NumberedCells]] = {}
    for cell, rows in by_cell.items():
        try:
            by_name.setdefault(scale_name(cell), []).extend(rows)
        except LexgraphError as error:
            raise InputError(
                file, rows[0][0], *(error.message_parts if cell else ("the scale is missing.",))
            ) from None
    scales = {}
    for name, rows in by_name.items():
        scales[name] = list(map(settled, entries_of(rows, clamp := Clamp(file, strict))))
        clamp.report()
    return scales


def write_table(scales: Mapping[str, Iterable[Entry]], stream: TextIO, format: str = "tsv") -> None:
    """Each scale's words from the highest value down, which is the order in which people check them."""
    write = (
        SheetWriter(stream).write
        if format == "csv"
        else csv.writer(terminal_safe(stream), delimiter="\t", lineterminator="\n").writerow
    )
    write(HEADER)
    for name, entries in scales.items():
        for each in sorted(entries, key=lambda entry: (-entry.polarity, entry.origin != "seed", entry.word)):
            numbers = decimal(each.polarity), decimal(each.reliability), counter(each.distance)
            write((name, each.word, *numbers, ",".join(each.pos), each.origin))
