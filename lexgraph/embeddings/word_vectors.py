"""Words' vectors, kept in the cache for each encoder and language so that a word is encoded once."""

from collections.abc import Sequence
from pathlib import Path
from zipfile import BadZipFile
from zlib import crc32

import numpy as np
from filelock import FileLock
from numpy.typing import NDArray

from lexgraph.embeddings.encoder import Encoder, Vectors
from lexgraph.files.languages import Language
from lexgraph.files.outputs import replacing


def word_vectors(encoder: Encoder, language: Language, words: Sequence[str]) -> Vectors:
    """A row for each word, read after the language's carrier. It is the same with and without the cache."""
    if not words:
        return encoder.embed([])
    carrier = language.carrier
    file = encoder.folder / f"words-{language.base_code}-{crc32(carrier.encode()):08x}.npz"
    with FileLock(file.with_suffix(".lock")):
        known, vectors = _read(file)
        if missing := sorted(set(words).difference(known)):
            new = encoder.embed(missing, "Encoding the words in use (once)", carrier).astype(np.float16)
            known, vectors = known + missing, np.concatenate([vectors, new]) if known else new
            with replacing(file) as scratch, scratch.open("wb") as stream:
                np.savez(stream, words=known, vectors=vectors)
    rows = {word: row for row, word in enumerate(known)}
    return vectors[[rows[word] for word in words]].astype(np.float32)


def _read(file: Path) -> tuple[list[str], NDArray[np.float16]]:
    """Nothing, where the file is missing or damaged."""
    try:
        with file.open("rb") as stream, np.load(stream) as stored:
            return stored["words"].tolist(), stored["vectors"]
    except (FileNotFoundError, BadZipFile, EOFError, ValueError):
        return [], np.zeros((0, 0), dtype=np.float16)
