"""A multilingual sentence encoder: it gives words and texts that are used alike nearly the same vector."""

from collections.abc import Sequence
from functools import cached_property
from pathlib import Path
from tempfile import TemporaryDirectory
from types import ModuleType
from typing import Any

import numpy as np
from filelock import FileLock
from numpy.typing import NDArray

from lexgraph import progress
from lexgraph.embeddings.encoder_files import (
    DEFAULT_ENCODER,
    DEFAULT_FINGERPRINT,
    DEFAULT_REVISION,
    fetch_files,
    fingerprint_of,
)
from lexgraph.folders import cache_folder

Vectors = NDArray[np.float32]  # one row for each word or text


class Encoder:
    """The default model, a model on Hugging Face as `owner/name[@revision]`, or a folder with one.

    It is fetched and converted here if need be, and loaded when it is first used.
    """

    def __init__(self, name: str | None = None) -> None:
        self.name = name or DEFAULT_ENCODER
        files = None if self.name == DEFAULT_ENCODER else fetch_files(self.name)
        self.fingerprint = fingerprint_of(files) if files else DEFAULT_FINGERPRINT
        self.folder = cache_folder() / "encoders" / self.fingerprint[:16]
        if not (self.folder / "model").is_dir():
            self._convert(files or fetch_files(self.name))

    @property
    def is_default(self) -> bool:
        """Also true of a copy in a folder."""
        return self.fingerprint == DEFAULT_FINGERPRINT

    @property
    def citation(self) -> str:
        """What a run records of it, which holds no path."""
        if self.is_default:
            return f"{DEFAULT_ENCODER}@{DEFAULT_REVISION}"
        name = Path(self.name).name if Path(self.name).is_dir() else self.name
        return f"{name} (files with the fingerprint {self.fingerprint[:16]})"

    def embed(
        self, texts: Sequence[str], title: str = "Encoding the texts", carrier: str | None = None
    ) -> Vectors:
        """A vector for each text, from its first 100 words or so. It does not depend on the other texts."""
        with progress.step(title, len(texts)) as advance:
            vectors: Vectors = self._model.embed(list(texts) or [""], advance, carrier)
        return vectors[: len(texts)]

    @cached_property
    def _model(self) -> Any:
        return _bert().Bert(self.folder / "model")

    def _convert(self, files: Path) -> None:
        self.folder.mkdir(parents=True, exist_ok=True)
        with FileLock(self.folder / "model.lock"):  # workspaces share the cache
            if (self.folder / "model").is_dir():
                return
            with progress.step("Converting the encoder"), TemporaryDirectory(dir=self.folder) as scratch:
                (converted := Path(scratch, "model")).mkdir()
                _bert().convert(files, converted, self.name)
                converted.rename(self.folder / "model")


def _bert() -> ModuleType:
    from lexgraph.embeddings import bert  # CTranslate2 is slow to load, and cached vectors need none

    return bert
