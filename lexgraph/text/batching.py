"""A program's texts as strings, and in batches of a steady size."""

from collections.abc import Iterable, Iterator

from lexgraph.errors import LexgraphError

_BATCH_CHARACTERS = 300_000  # so that a batch's arrays stay in the processor's cache
_COST_OF_A_TEXT = 20  # in characters, so that empty texts fill a batch too


def as_text(text: object) -> str:
    """A missing value of pandas or JSON is an empty text."""
    if isinstance(text, str):
        return text
    if isinstance(text, bytes):
        raise LexgraphError("A text is bytes.", "Decode it first.")
    return "" if text is None or str(text) in ("nan", "<NA>", "NaT") else str(text)


def batches(texts: Iterable[object], characters: int = _BATCH_CHARACTERS) -> Iterator[list[str]]:
    batch: list[str] = []
    size = 0
    for text in texts:
        batch.append(text := text if type(text) is str else as_text(text))
        size += len(text) + _COST_OF_A_TEXT
        if size >= characters:
            yield batch
            batch, size = [], 0
    if batch:
        yield batch
