"""The workspace's current lexicon file, which lets `score` work without the database."""

import csv
import io
from collections.abc import Collection, Iterable
from pathlib import Path

from lexgraph.errors import LexgraphError
from lexgraph.files.writing import replacing
from lexgraph.graph.results import is_fit
from lexgraph.lexicon import Entry, Lexicon
from lexgraph.lexicon.formats import write_entries


def read_current(file: Path, lang: str) -> Lexicon | None:
    """Its words that are fit for use, if it is there and readable."""
    try:
        return Lexicon(filter(is_fit, Lexicon.load(file).values()), lang)
    except LexgraphError:
        return None


def write_current(file: Path, entries: Iterable[Entry]) -> None:
    with replacing(file) as scratch, scratch.open("w", encoding="utf-8", newline="") as stream:
        write_entries(entries, stream)


def patch_current(file: Path, forms: Collection[str], entries: Iterable[Entry]) -> None:
    """Replace the rows of a few words, which is quick enough to do at every key of a review."""
    write_entries(entries, new := io.StringIO())
    rows = {word: row for word, row in _rows(file.read_text(encoding="utf-8")).items() if word not in forms}
    rows |= _rows(new.getvalue())
    header = new.getvalue().partition("\n")[0]
    with replacing(file) as scratch:
        scratch.write_bytes("\n".join([header, *(rows[word] for word in sorted(rows)), ""]).encode())


def _rows(text: str) -> dict[str, str]:
    lines = text.split("\n")[1:-1]  # a normal form holds no line break
    return {cells[0]: line for cells, line in zip(csv.reader(lines, delimiter="\t"), lines, strict=True)}
