"""Texts kept in a temporary file, so that they can be read again without filling the memory."""

from array import array
from collections.abc import Iterator
from tempfile import TemporaryFile


class TextSpool:
    def __init__(self) -> None:
        self._file, self._ends = TemporaryFile(), array("q", [0])  # noqa: SIM115

    def append(self, text: str) -> None:
        """All texts are added before any is read."""
        self._ends.append(self._ends[-1] + self._file.write(text.encode(errors="replace")))

    def __len__(self) -> int:
        return len(self._ends) - 1

    def __getitem__(self, number: int) -> str:
        self._file.seek(self._ends[number])
        return self._file.read(self._ends[number + 1] - self._ends[number]).decode()

    def __iter__(self) -> Iterator[str]:
        return map(self.__getitem__, range(len(self)))

    def close(self) -> None:
        self._file.close()
