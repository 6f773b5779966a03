"""A word, phrase or mark of a text, with its role and with what the lexicon makes of it."""

from collections.abc import Iterator, Sequence
from dataclasses import dataclass
from math import nan
from typing import NamedTuple

from lexgraph.model import Entry
from lexgraph.scoring import roles


class WordMatch(NamedTuple):
    """What a lexicon makes of a token. Without a `term`, it does not list it."""

    term: str = ""
    polarity: float = 0.0  # as listed
    value: float = nan  # what it is worth before its context counts
    subjectivity: float = nan
    found_by: str = ""  # the rule that led to the value, unless the lexicon has the word as it is written
    entry: Entry | None = None  # none where the value is the language's, as an idiom's is


UNLISTED = WordMatch()


def stock_match(term: str, value: float, rule: str) -> WordMatch:
    """A value that the language gives. One of 0 says that the words are no opinion at all."""
    return WordMatch(term, value, value, abs(value) or nan, rule)


@dataclass(slots=True, eq=False)
class Token:
    role: int
    key: str = ""  # the folded form
    lemma: str = ""
    match: WordMatch = UNLISTED
    multiplier: float = 1.0
    is_lower_case: bool = False
    in_hashtag: bool = False
    number: int = 0  # its row in the vocabulary

    @property
    def is_link(self) -> bool:
        """A function word that may join two others in a phrase, as in "salle de bain"."""
        return bool(self.role & roles.FUNCTION) and self.key.isalpha()


@dataclass(slots=True)
class Tokens:
    """A batch's tokens by place. A full stop closes every text, so a word has one on either side."""

    table: list[Token]
    numbers: Sequence[int]

    def __getitem__(self, place: int) -> Token:
        return self.table[self.numbers[place]]

    def __iter__(self) -> Iterator[Token]:
        return map(self.table.__getitem__, self.numbers)
