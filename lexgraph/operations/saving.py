"""Entries as a file in any lexicon format."""

from collections.abc import Collection

from lexgraph.files.lexicons import write_entries
from lexgraph.files.lexicons.counting_formats import COUNTING_FORMATS
from lexgraph.files.outputs import Output
from lexgraph.language_data import Language
from lexgraph.model import Entry
from lexgraph.operations.written_forms import written_forms


def save_entries(entries: Collection[Entry], language: Language | None, output: Output, format: str) -> int:
    """Returns how many rows were written."""
    with output.open() as stream:
        if write := COUNTING_FORMATS.get(format):
            return write(sorted(written_forms(entries, language)), stream)
        write_entries(entries, stream, format, language.code if language else None)
    return len(entries)


def lexicon_kind(format: str) -> str:
    """What a file is recorded as, so that `export` may replace what `build` wrote."""
    return f"a lexicon in {format} format"
