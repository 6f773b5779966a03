"""What a reader is. A new format is one module with a `READER`, listed in `formats.py`."""

from collections import Counter
from collections.abc import Callable, Iterator
from dataclasses import dataclass, field
from pathlib import Path

from lexgraph.files.languages import Language
from lexgraph.model.records import Record


@dataclass(frozen=True)
class Reading:
    """One file being read, the user's options for it, and what the reader has to report."""

    path: Path
    name: str  # of the source; unique in a workspace
    language: Language
    encoding: str | None = None
    columns: str | None = None
    definition_lang: str | None = None
    min_reliability: float | None = None
    rules_fired: Counter[str] = field(default_factory=Counter)
    unmatched_shapes: Counter[str] = field(default_factory=Counter)

    @property
    def title(self) -> str:
        return f"Reading {self.name}"


@dataclass(frozen=True)
class Reader:
    format: str
    # Given the path and its first 64 kB, unpacked (nothing for a folder).
    recognises: Callable[[Path, bytes], bool]
    read: Callable[[Reading], Iterator[Record]]
    uses_rules: bool = False  # whether the language file shapes the records, so that editing it matters
