"""Output that is whole or absent, and never replaces other work."""

import glob
import hashlib
import json
import os
import secrets
import sys
from collections.abc import Callable, Iterator, Sequence
from contextlib import contextmanager, suppress
from dataclasses import dataclass
from pathlib import Path
from typing import TextIO

from lexgraph.errors import Arg, LexgraphError
from lexgraph.files.formats import SUFFIXES
from lexgraph.files.inputs import File
from lexgraph.folders import cache_folder


def sha256_of(path: Path) -> str:
    with path.open("rb") as file:
        return hashlib.file_digest(file, "sha256").hexdigest()


@contextmanager
def replacing(path: Path, mode: int = 0o666) -> Iterator[Path]:
    """Yield a scratch file that takes the place of `path` when the block ends well."""
    path.parent.mkdir(parents=True, exist_ok=True)
    prefix = f".{path.name[:50]}.lexgraph-"
    _remove_scraps(path.parent, prefix)
    scratch = path.with_name(f"{prefix}{os.getpid()}-{secrets.token_hex(4)}.part")
    scratch.touch(mode, exist_ok=False)
    try:
        yield scratch
        with scratch.open("ab") as file:
            os.fsync(file.fileno())
        scratch.replace(path)
    finally:
        scratch.unlink(missing_ok=True)


def _remove_scraps(folder: Path, prefix: str) -> None:
    """The scratch files that a killed command left of this same output."""
    for scrap in folder.glob(f"{glob.escape(prefix)}*.part"):
        import psutil

        pid = scrap.name.removeprefix(prefix).partition("-")[0]
        if pid.isdecimal() and not psutil.pid_exists(int(pid)):
            scrap.unlink(missing_ok=True)


@dataclass(frozen=True)
class Output:
    """A user's output. Unless forced, it replaces only an unedited file of the same kind and origin."""

    file: File
    kind: str  # as a message names it: "a backup"
    force: bool = False
    inputs: Sequence[File | None] = ()  # the files that it is made from
    # JSON values that say where it comes from, if the inputs do not. Asked late, since it may need the graph.
    origin: Callable[[], object] | None = None

    def check(self) -> None:
        """Call it before any work is done."""
        path = Path(self.file)
        if str(self.file) == "-":
            return
        if path.is_dir():
            raise LexgraphError(f"{path} is a folder.", "Give the name of a file.")
        if path.suffix.lower() in (".gz", ".xz", ".bz2", *SUFFIXES["workbook"], *SUFFIXES["parquet"]):
            cause = f"lexgraph reads {path.suffix} files and does not write them."
            raise LexgraphError(cause, "Try .tsv or .csv.")
        if not self.force and path.is_file() and path.stat().st_size and (objection := self._objection(path)):
            cure = "Choose another name, or replace it with {}."
            raise LexgraphError(f"{path} {objection}.", cure, Arg("force", True))

    def is_as_written(self) -> bool:
        """Whether the file is an earlier output of this kind, which nobody has changed since."""
        path = Path(self.file)
        return path.is_file() and self._written().get(sha256_of(path), [None])[0] == self.kind

    @contextmanager
    def scratch(self) -> Iterator[Path]:
        """A path to write to, which takes the file's place when the block ends well."""
        self.check()
        path, stamp = Path(self.file).resolve(), self._stamp()
        with replacing(path, path.stat().st_mode & 0o777 if path.exists() else 0o666) as scratch:
            yield scratch
            self.check()  # somebody may have saved a file there while we worked
            # The old content stays on the receipt, in case the process dies before the swap.
            old = sha256_of(path) if path.is_file() else None
            written = {hash: was for hash, was in self._written().items() if hash == old}
            with replacing(self._receipt) as receipt:
                receipt.write_text(json.dumps(written | {sha256_of(scratch): stamp}))

    @contextmanager
    def open(self) -> Iterator[TextIO]:
        """As UTF-8 text: a file, a pipe or device, or `-`."""
        path = Path(self.file)
        if str(self.file) == "-":
            yield sys.stdout
        elif path.is_char_device() or path.is_fifo():
            with path.open("w", encoding="utf-8", newline="") as stream:
                yield stream
        else:
            with self.scratch() as scratch, scratch.open("w", encoding="utf-8", newline="") as stream:
                yield stream

    def _objection(self, path: Path) -> str | None:
        if any(each and Path(each).exists() and path.samefile(each) for each in self.inputs):
            return "is an input, and would be lost"
        kind, origin = self._written().get(sha256_of(path), (None, None))
        if kind is None:
            return "exists, and lexgraph did not write it as it is now"
        if kind != self.kind:
            return f"holds {kind}"
        return None if origin == self._stamp()[1] else f"holds {kind} of another origin"

    def _stamp(self) -> tuple[str, str]:
        # What came through a pipe is never known to be the same again.
        files = [
            secrets.token_hex() if each == "-" else str(Path(each).resolve()) for each in self.inputs if each
        ]
        origin = json.dumps(self.origin() if self.origin else files)
        return self.kind, hashlib.sha256(origin.encode()).hexdigest()

    def _written(self) -> dict[str, list[str]]:
        """The kind and origin of what lexgraph last wrote to this path, by its hash."""
        with suppress(OSError, ValueError):
            return dict(json.loads(self._receipt.read_bytes()))
        return {}

    @property
    def _receipt(self) -> Path:
        return (
            cache_folder() / "receipts" / hashlib.sha256(os.fsencode(Path(self.file).resolve())).hexdigest()
        )


def saved_by_program(file: "File | Output", kind: str, force: bool) -> Output:
    """What a Python program saves from memory has that program for its origin."""
    if isinstance(file, Output):
        return file
    return Output(file, kind, force, origin=lambda: str(Path("".join(sys.argv[:1])).resolve()))
