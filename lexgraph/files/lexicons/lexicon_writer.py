"""Entries as a lexicon file, sorted, and byte for byte the same for the same entries."""

import csv
from collections.abc import Iterable
from itertools import chain
from pathlib import Path
from typing import TextIO

from lexgraph.errors import LexgraphError, quoted
from lexgraph.files.formats import named_format
from lexgraph.files.inputs import File, plain_suffix
from lexgraph.files.lexicons.numbers import counter, decimal
from lexgraph.files.lexicons.pattern_xml import sense_attributes, write_pattern
from lexgraph.files.sheet_writer import SheetWriter, terminal_safe
from lexgraph.model import Entry

FORMATS = ("tsv", "csv", "pattern", "vader", "liwc", "quanteda")
_BY_NAME = {"csv": "csv", "xml": "pattern", "liwc": "liwc", "yaml": "quanteda"}


def format_for(file: File, format: str | None = None) -> str:
    """The format asked for, checked, or else the one that the file's name implies."""
    if plain_suffix(file) == ".yaml" and format in (None, "quanteda"):
        cure = f"Name it {Path(file).with_suffix('.yml')}."
        raise LexgraphError("quanteda knows its dictionaries only by the ending .yml.", cure)
    if format is None:
        return _BY_NAME.get(named_format(file) or "", "tsv")
    if format.lower() not in FORMATS:
        raise LexgraphError(f"{quoted(format)} is no lexicon format.", f"Use {', '.join(FORMATS)}.")
    return format.lower()


def write_entries(
    entries: Iterable[Entry], stream: TextIO, format: str = "tsv", lang: str | None = None
) -> None:
    """Only Pattern's format has a place for `lang`."""
    stream = terminal_safe(stream)
    ordered = sorted(entries, key=lambda entry: entry.word)
    width = len(Entry._fields) - (not any(entry.origin for entry in ordered))  # without origins: format 1
    rows = (cells[:width] for cells in chain([Entry._fields], map(_cells, ordered)))
    match format_for("-", format):
        case "tsv":
            csv.writer(stream, delimiter="\t", lineterminator="\n").writerows(rows)
        case "csv":
            sheet = SheetWriter(stream)
            for row in rows:
                sheet.write(row)
        case "pattern":
            write_pattern(map(sense_attributes, ordered), stream, {"language": lang} if lang else {})


def _cells(entry: Entry) -> list[str]:
    return [
        entry.word,
        decimal(entry.polarity),
        decimal(entry.reliability),
        counter(entry.distance),
        counter(entry.positive),
        counter(entry.negative),
        counter(entry.neutral),
        decimal(entry.subjectivity),
        decimal(entry.intensity),
        entry.label,
        ",".join(entry.pos),
        entry.origin,
    ]
