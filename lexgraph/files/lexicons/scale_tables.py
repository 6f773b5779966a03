"""Several scales in one table, whose rows start with the scale, the word and its value."""

import csv
from collections.abc import Iterable, Mapping
from typing import TextIO

from lexgraph.files.lexicons.numbers import counter, decimal
from lexgraph.files.sheet_writer import SheetWriter, terminal_safe
from lexgraph.model import Entry

HEADER = ("scale", "word", "value", "reliability", "distance", "pos", "origin")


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
