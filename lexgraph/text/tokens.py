"""The one tokeniser, for glosses, definitions, corpora and scoring. A mark belongs to its letter."""

import re
import unicodedata
from collections.abc import Container, Iterator, Mapping
from typing import NamedTuple

import regex

from lexgraph import limits
from lexgraph.model import folded
from lexgraph.text import symbols
from lexgraph.text.segmenters import Segmenter

# These scripts put no spaces between words. Without a segmenter, each character is a piece.
_UNSPACED = r"\p{Han}\p{Hiragana}\p{Katakana}\p{Thai}\p{Lao}\p{Khmer}\p{Myanmar}"
_FIRST, _NEXT = r"\p{L}\p{N}", r"\p{L}\p{N}\p{M}\u00ad\u200c\u200d"  # with the soft hyphen and the joiners
_RUN = f"[{_FIRST}][{_NEXT}]*+"
_LETTERS = f"[[{_FIRST}]--[{_UNSPACED}]][[{_NEXT}]--[{_UNSPACED}]]*+"
_WORD = regex.compile(_RUN)
_ASCII_WORD = re.compile("[A-Za-z0-9]+")  # the same runs, by the simpler engine
_TOKEN = regex.compile(
    rf"{_RUN}(?:[-'’]{_RUN})*+(?:-(?!\S))?|\S"
)  # a prefix, as in `un- happy`, keeps its hyphen
_PIECE = regex.compile(
    rf"""(?P<address>(?i:https?://|www\.)\S++|@\w++|\w[\w.+\-]{{0,63}}+@[\w\-]++(?:\.[a-z]{{2,}}+)++\b)
    |(?P<symbol>{symbols.PATTERN})
    |(?P<markup>&\#?\w{{1,8}};|</?[a-z]{{1,6}}/?>)
    |(?P<word>\d++(?:[.,:]\d++)++|{_LETTERS}(?:['’´`·]{_LETTERS}){{0,3}}|[{_UNSPACED}]\p{{M}}*+)
    |(?P<stop>[.!?…。！？؟।۔]++)
    |(?P<pause>[,;:()\[\]—–，、；：،؛（）]|--++|^-$)""",
    regex.VERBOSE | regex.VERSION1,
)
# What a segmenter is given. The bound keeps its work in step with the text's length.
_STRETCH = regex.compile(r"([\p{Han}\p{Hiragana}\p{Katakana}\p{Hangul}ー]{1,1000}+)")
_IS_UNSPACED = regex.compile(f"[{_UNSPACED}]").search
_TYPOGRAPHY = str.maketrans("’´`", "'''", "\u00ad")


class Piece(NamedTuple):
    sort: str  # a group's name in the pattern above
    text: str
    start: int
    end: int


def words_in(text: str) -> list[str]:
    """The runs of letters that are no numbers."""
    runs = (_ASCII_WORD if text.isascii() else _WORD).findall(text)
    return [word for word in runs if not word[0].isdigit()]


def tokens_in(text: str) -> list[str]:
    """Words, with their hyphens and apostrophes, and each other sign by itself."""
    return _TOKEN.findall(text)


def is_one_word(text: str) -> bool:
    """A quick test that spares most words the pattern."""
    return text.isalpha() and (text.isascii() or not _IS_UNSPACED(text))


def pieces(
    run: str, contractions: Mapping[str, str], whole: Container[str], skip: int = 0
) -> Iterator[Piece]:
    """A run without spaces, from `skip` on. A word is cut at its apostrophes unless it is `whole`."""
    for found in _PIECE.finditer(run, skip):
        sort, text = found.lastgroup or "", found[0]
        if sort == "symbol":
            yield Piece(sort, symbols.plain_symbol(text), *found.span())
        elif sort == "word":
            word = text.translate(_TYPOGRAPHY)
            if len(word) <= limits.WORD_LENGTH:  # no lexicon has a longer one, and sorting marks is quadratic
                word = unicodedata.normalize("NFC", word)
            parts = _parts(word, contractions, whole)
            start, end = found.span()
            if len(word) == len(text) and "".join(parts) == word:
                for part in parts:
                    yield Piece(sort, part, start, start := start + len(part))
            else:
                yield from (Piece(sort, part, start, end) for part in parts)
        elif sort != "markup":
            yield Piece(sort, text, *found.span())


def segmented_pieces(run: str, segmenter: Segmenter, skip: int = 0) -> Iterator[Piece]:
    """As `pieces`, but Chinese, Japanese and Korean come as words, and in their dictionary forms."""
    start = skip
    for place, stretch in enumerate(_STRETCH.split(run[skip:])):
        if place % 2:
            yield from (Piece("word", word, start + a, start + b) for word, a, b, _ in segmenter(stretch))
        else:
            yield from (
                Piece(sort, text, start + a, start + b) for sort, text, a, b in pieces(stretch, {}, ())
            )
        start += len(stretch)


def _parts(word: str, contractions: Mapping[str, str], whole: Container[str]) -> list[str]:
    key = folded(word)
    if key in contractions:
        return contractions[key].split()
    if "'" not in key or key in whole:
        return [word]
    for short, long in contractions.items():
        if "'" in short and key.endswith(short):
            return [word[: -len(short)], *long.split()]
    head, _, tail = word.partition("'")
    # An elided word keeps its apostrophe (l'amour); otherwise the tail is a clitic (film's).
    return (
        [f"{head}'", *_parts(tail, contractions, whole)]
        if folded(head) + "'" in whole
        else [head, f"'{tail}"]
    )
