"""Entries such as `terribl*`, which match every word that starts so."""

import re
from collections.abc import Iterator, Mapping
from typing import Generic, TypeVar

Value = TypeVar("Value")

_STEM = re.compile(r"\w[^\s*]*\*")  # and not :-* or f***


def is_stem(word: str) -> bool:
    return word.endswith("*") and _STEM.fullmatch(word) is not None


class Stems(Generic[Value]):
    def __init__(self, words: Mapping[str, Value]) -> None:
        """The words that are no stems are passed over."""
        self._values = {word[:-1]: value for word, value in words.items() if is_stem(word)}
        self._lengths = sorted({*map(len, self._values)}, reverse=True)

    def __bool__(self) -> bool:
        return bool(self._values)

    def matching(self, word: str) -> Iterator[Value]:
        """The longest stem first."""
        starts = (word[:length] for length in self._lengths if length <= len(word))
        return (self._values[start] for start in starts if start in self._values)

    def longest(self, word: str) -> Value | None:
        return next(self.matching(word), None) if self._values else None
