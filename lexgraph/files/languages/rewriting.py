"""A language file's tables of regular expressions, none of which may hang a command."""

from collections.abc import Callable
from typing import TypeVar

import regex

from lexgraph import limits
from lexgraph.errors import quoted
from lexgraph.files.toml_tables import TomlTable

_Result = TypeVar("_Result")
_SECONDS = 0.5  # of processor time for one word; a sound pattern takes a millionth
_TRIAL_LENGTH = 60


class Rewrite:
    """A regular expression and its replacement. Text that is too long to be a word never matches."""

    def __init__(self, table: TomlTable, key: str, pattern: str) -> None:
        self._table, self._key, self._replacement = table, key, table.table(key).text(pattern)
        try:
            self._pattern = regex.compile(pattern)
            # A faulty replacement shows only when it is used.
            regex.compile(f"(?:{pattern})|").sub(self._replacement, "")
        except (regex.error, IndexError, OverflowError, RecursionError) as error:
            raise table.error(key, f"holds {quoted(pattern)}, which is no valid rule ({error}).") from None

    def matches(self, word: str) -> bool:
        return self._run(word, lambda: bool(self._pattern.search(word, timeout=_SECONDS)), False)

    def apply(self, word: str, count: int = 0) -> str:
        return self._run(
            word, lambda: self._pattern.sub(self._replacement, word, count, timeout=_SECONDS), word
        )

    def at_each_place(self, word: str) -> list[str]:
        def made() -> list[str]:
            places = self._pattern.finditer(word, timeout=_SECONDS)
            return [word[: at.start()] + at.expand(self._replacement) + word[at.end() :] for at in places]

        return self._run(word, made, list[str]())

    def try_long_words(self) -> None:
        """Those that almost match are the slow ones, so they are made of the pattern's own letters."""
        letters = "".join(dict.fromkeys(filter(str.isalnum, self._pattern.pattern + "a0")))
        for part in (*letters, letters, self._pattern.pattern):
            self.apply((part * _TRIAL_LENGTH)[:_TRIAL_LENGTH] + letters + "!")

    def _run(self, word: str, work: Callable[[], _Result], otherwise: _Result) -> _Result:
        try:
            return work() if len(word) <= limits.WORD_LENGTH else otherwise
        except TimeoutError:
            cause = f"holds {quoted(self._pattern.pattern)}, which takes too long on a long word."
            raise self._table.error(
                self._key, f"{cause} Avoid a repeat inside a repeat, as in (a|aa)+."
            ) from None


def rewrites(table: TomlTable, key: str) -> list[Rewrite]:
    """A table from regular expressions to their replacements."""
    return [Rewrite(table, key, pattern) for pattern in table.table(key).values]
