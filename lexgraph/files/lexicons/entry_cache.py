"""The entries of a lexicon that is in daily use, kept in a form that loads four times as fast as its text."""

import hashlib
import marshal
import sys
from contextlib import suppress
from itertools import repeat
from pathlib import Path

from lexgraph.files.lexicons.lexicon_reader import read_entries
from lexgraph.files.outputs import replacing
from lexgraph.folders import cache_folder
from lexgraph.model import Entry
from lexgraph.version import __version__


def cached_entries(file: Path) -> list[Entry]:
    """A copy counts only for the same bytes, release and Python. Without a writable cache, none is kept."""
    copy = cache_folder() / "lexicons" / f"{file.name}.entries"
    content = file.read_bytes()
    stamp = hashlib.sha256(f"{__version__} {sys.version}".encode() + content).digest()
    with suppress(OSError, EOFError, ValueError):
        if (kept := copy.read_bytes()).startswith(stamp):
            return list(map(tuple.__new__, repeat(Entry), marshal.loads(kept[len(stamp) :])))
    entries = read_entries(file)
    with suppress(OSError):
        if file.read_bytes() == content:  # a run may have replaced it meanwhile
            with replacing(copy) as scratch:
                scratch.write_bytes(stamp + marshal.dumps(list(map(tuple, entries))))
    return entries
