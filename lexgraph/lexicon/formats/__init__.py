"""Lexicon files: one function reads them all, and one writes each."""

from lexgraph.lexicon.formats.reading import read_entries
from lexgraph.lexicon.formats.writing import FORMATS, format_for, write_entries

__all__ = ["FORMATS", "format_for", "read_entries", "write_entries"]
