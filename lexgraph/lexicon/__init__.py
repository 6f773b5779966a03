"""The lexicon as a value, its file formats and text scoring. Imports no database code."""

from lexgraph.lexicon.entry import Entry
from lexgraph.lexicon.lexicon import Lexicon

__all__ = ["Entry", "Lexicon"]
