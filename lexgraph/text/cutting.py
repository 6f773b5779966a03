"""From a run of text without spaces to its pieces, and from a listed phrase to its words."""

from collections.abc import Callable, Container, Iterable, Iterator
from itertools import accumulate
from unicodedata import is_normalized

from lexgraph.files.languages import base_code
from lexgraph.text.segmenters import segmenter_of
from lexgraph.text.symbols import may_be_symbol, plain_symbol
from lexgraph.text.tokens import Piece, is_one_word, pieces, segmented_pieces

_MARKS = {".": "stop", "!": "stop", "?": "stop", ",": "pause"}
_CLOSING = ".,;:!?\"'”’"


class Cutter:
    """The tokeniser with a language's contractions, and with short cuts for the commonest runs."""

    def __init__(
        self,
        lang: str | None,
        fold: Callable[[str], str],
        contractions: dict[str, str],
        whole: Container[str],
    ) -> None:
        self._fold, self.contractions, self._whole = fold, contractions, whole
        self.segmenter = segmenter_of(base_code(lang)) if lang else None
        self.symbols: set[str] = set()  # such as C++ or (-: which match before a run is cut up

    def pieces(self, run: str) -> Iterable[Piece]:
        if self.is_plain_word(run):
            return (Piece("word", run, 0, len(run)),)
        word = run[:-1]
        if run[-1:] in _MARKS and self.is_plain_word(word) and not self._is_symbol(run):
            return Piece("word", word, 0, len(word)), Piece(_MARKS[run[-1]], run[-1], len(word), len(run))
        if "-" in run and all(map(self.is_plain_word, parts := run.split("-"))) and not self._is_symbol(run):
            ends = accumulate(len(part) + 1 for part in parts)
            return [
                Piece("word", part, end - len(part) - 1, end - 1)
                for part, end in zip(parts, ends, strict=True)
            ]
        return self._cut(run)

    def is_plain_word(self, run: str) -> bool:
        """True of most runs, which spares them the tokeniser's pattern."""
        if run.isalpha():
            return (
                (run.isascii() or (not self.segmenter and is_one_word(run) and is_normalized("NFC", run)))
                and run.lower() not in self.contractions
                and not may_be_symbol(run)
            )
        return run.isdecimal()

    def keys(self, phrase: str) -> tuple[str, ...]:
        """The folded words and marks that a text has where it holds the phrase."""
        words = self._fold(phrase).replace("-", " ").split()
        if self.segmenter:
            return tuple(piece.text for word in words for piece in segmented_pieces(word, self.segmenter))
        if is_one_word("".join(words)) and self.contractions.keys().isdisjoint(words):
            return tuple(words)
        return tuple(key for word in words for key in self._keys_of_word(word))

    def keys_with_stems(self, words: Iterable[str]) -> tuple[str, ...]:
        """The same for folded words such as `ill-treat*`. A star stays on the last key of its word."""
        keys: list[str] = []
        for word in words:
            keys += self.keys(word.removesuffix("*")) or [""]
            keys[-1] += "*" * word.endswith("*")
        return tuple(keys)

    def _keys_of_word(self, word: str) -> Iterable[str]:
        if word not in self.contractions and (word in _MARKS or is_one_word(word.removeprefix("'"))):
            return (word,)  # the 's of "it 's" keeps its apostrophe, as it does in a text
        return (piece.text for piece in pieces(word, self.contractions, self._whole))

    def _is_symbol(self, run: str) -> bool:
        return self._fold(run) in self.symbols

    def _cut(self, run: str) -> Iterator[Piece]:
        start = 0
        for end in (len(run), len(run.rstrip(_CLOSING))):
            if self._is_symbol(symbol := plain_symbol(run[:end])):
                yield Piece("symbol", symbol, 0, start := end)
                break
        if self.segmenter:
            yield from segmented_pieces(run, self.segmenter, start)
        else:
            yield from pieces(run, self.contractions, self._whole, start)
