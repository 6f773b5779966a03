"""A stream of texts kept in a temporary file, so that it can be read several times."""

import hashlib
from collections.abc import Iterator
from contextlib import closing, contextmanager

from lexgraph import progress
from lexgraph.corpora.text_rows import TextRows
from lexgraph.corpora.text_spool import TextSpool
from lexgraph.labels.given_labels import GivenLabels
from lexgraph.model import Label

MOST_CHARACTERS = 600_000_000  # keeps the counts under 4 GB, and more text would teach little more


class Spool:
    def __init__(self, spool: TextSpool, labels: dict[int, Label]) -> None:
        self._spool, self.size = spool, len(spool)
        self.labels = labels  # by the text's number

    def texts(self, title: str) -> Iterator[str]:
        with progress.step(title, self.size) as advance:
            for number, text in enumerate(self._spool, 1):
                yield text
                if not number % 100:
                    advance(100)


@contextmanager
def spooled(rows: TextRows) -> Iterator[Spool]:
    """Each distinct text once: a review that was posted a hundred times is one piece of evidence."""
    with closing(TextSpool()) as spool:
        seen: dict[bytes, int] = {}
        labels, cells = GivenLabels(rows.names.get("labels", "labels"), rows.error), dict[str, str]()
        characters = 0
        for number, text, cells in rows:
            digest = hashlib.blake2b(text.encode(errors="replace"), digest_size=10).digest()
            if not text.strip():
                continue
            if (characters := characters + len(text) * (digest not in seen)) > MOST_CHARACTERS:
                progress.note(
                    f"Learning from the first {len(seen):,} texts only. Shuffle them if they are sorted."
                )
                break
            if digest not in seen:
                seen[digest] = len(seen)
                spool.append(text)
            labels.add(seen[digest], cells.get("labels", ""), number)
        seen.clear()
        yield Spool(spool, labels.by_number() if len(spool) and "labels" in cells else {})
