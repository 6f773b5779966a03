"""Which encoder is the default, the languages that it knows, and where any encoder's files come from."""

import hashlib
from collections.abc import Sequence
from contextlib import suppress
from functools import partial
from pathlib import Path
from typing import Any

import huggingface_hub
from huggingface_hub.errors import EntryNotFoundError
from tqdm import tqdm

from lexgraph import progress
from lexgraph.embeddings.encoder_settings import SETTINGS_FILES, require_runnable
from lexgraph.errors import Arg, DownloadError, LexgraphError, quoted
from lexgraph.files.outputs import sha256_of

DEFAULT_ENCODER = "sentence-transformers/paraphrase-multilingual-MiniLM-L12-v2"
DEFAULT_REVISION = "e8f8c211226b894fcb81acc59f3b34ba3efd5f42"
DEFAULT_FINGERPRINT = "0b009ded1e457601d188ffe1f35b213daa6c874b071109942441c346a37debbb"
_DEFAULT_SIZE = 479_723_000  # bytes
# The languages of the default encoder whose words wordfreq lists.
ENCODER_LANGUAGES = frozenset(
    """ar bg ca cs da de el en es fa fi fr he hi hu id it ja ko lt lv mk ms nb nl pl pt ro ru sk sl sv tr uk
    ur vi zh""".split()  # noqa: SIM905
)
_FILES = ("config.json", "tokenizer.json", "model.safetensors")
_WAYS_ON = "Give {} a folder with its " + ", ".join(_FILES) + ", or do without it by {}."


def fingerprint_of(folder: Path) -> str:
    """The SHA-256 of the files' own hashes."""
    return hashlib.sha256(" ".join(sha256_of(folder / file) for file in _FILES).encode()).hexdigest()


def fetch_files(name: str) -> Path:
    """The folder that holds the model: the one named, or else one in Hugging Face's cache."""
    ways_on = (_WAYS_ON, Arg("encoder"), Arg("usage", False))
    if name != DEFAULT_ENCODER and (folder := Path(name).expanduser()).is_dir():
        require_runnable(folder, name)
        if missing := [file for file in _FILES if not (folder / file).is_file()]:
            raise LexgraphError(f"The encoder's folder {name} has no {missing[0]}.", *ways_on)
        return folder
    if name != DEFAULT_ENCODER:
        require_runnable(_download(name, _FILES[:1], optional=SETTINGS_FILES), name)
        return _download(name, _FILES)
    for anew in (False, True):  # the hub's cache trusts any file of the right size
        if fingerprint_of(folder := _download(name, _FILES, anew=anew)) == DEFAULT_FINGERPRINT:
            return folder
    raise DownloadError(
        "The encoder from Hugging Face has the wrong checksum, also when fetched anew.", *ways_on
    )


def _download(name: str, files: Sequence[str], optional: Sequence[str] = (), anew: bool = False) -> Path:
    repository, _, revision = name.partition("@")
    title, size = "Fetching the encoder", None
    if name == DEFAULT_ENCODER:
        title, size, revision = f"{title} (480 MB, once)", _DEFAULT_SIZE, DEFAULT_REVISION
    fetch = partial(
        huggingface_hub.hf_hub_download, repository, revision=revision or None, force_download=anew
    )
    try:
        with progress.step(title, size) as advance:
            paths = [fetch(file, tqdm_class=bars_for_one_file(advance)) for file in files]
            for file in optional:
                with suppress(EntryNotFoundError):
                    fetch(file, tqdm_class=bars_for_one_file(advance))
    except Exception as error:  # the hub's client passes on those of its HTTP library, with no common base
        kind = "" if name == DEFAULT_ENCODER else ", which is no folder either"
        cause = f"Could not fetch the encoder {quoted(name, 200)} from Hugging Face{kind}"
        raise DownloadError(
            f"{cause} ({type(error).__name__}).", _WAYS_ON, Arg("encoder"), Arg("usage", False)
        ) from error
    return Path(str(paths[0])).parent


def bars_for_one_file(advance: progress.Advance) -> Any:
    """With Xet the hub counts a file's bytes on two bars, as they arrive and as they are written."""
    furthest = 0

    class Bar(tqdm):  # type: ignore[type-arg]
        def __init__(self, *values: Any, **named: Any) -> None:
            super().__init__(disable=True)
            self.done = 0

        def update(self, n: float | None = 1) -> None:
            nonlocal furthest
            self.done += int(n or 0)
            if self.done > furthest:
                advance(self.done - furthest)
                furthest = self.done

    return Bar
