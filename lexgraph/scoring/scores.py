"""What scoring gives back."""

from collections.abc import Callable
from dataclasses import dataclass
from functools import cached_property
from typing import Any, ClassVar, NamedTuple

from lexgraph.model import Label


def rounded(value: float) -> float:
    """To six decimals, without the detour through text that `round(value, 6)` takes."""
    return round(value * 1e6) / 1e6


class ScoredWord(NamedTuple):
    text: str  # as it stands in the text, at text[start:end]
    start: int
    end: int
    word: str  # the lexicon's entry
    polarity: float  # in the lexicon, or as the language gives it for an idiom or the like
    value: float  # what it adds to the text, after the rules
    rules: tuple[str, ...]


Explanation = tuple[ScoredWord, ...]
Explain = Callable[[], list[Explanation]]  # gives those of a whole batch


@dataclass(init=False)
class Score:
    COLUMNS: ClassVar[tuple[str, ...]] = ("polarity", "subjectivity", "label")

    polarity: float
    subjectivity: float
    label: Label

    def __init__(
        self, polarity: float, subjectivity: float, label: Label, hits: int, explain: Explain, at: int
    ):
        self.polarity, self.subjectivity, self.label = polarity, subjectivity, label
        self.has_words = hits > 0  # as `bool(words)`, without working them out
        self._explain, self._place = explain, at

    @property
    def value(self) -> float:
        """The polarity, under the name that it has on a scale other than sentiment."""
        return self.polarity

    @cached_property
    def words(self) -> Explanation:
        """Each scored word. Worked out when first asked for, so that bulk scoring does not pay for it."""
        return self._explain()[self._place]

    def as_dict(self, explain: bool = False) -> dict[str, Any]:
        values = {name: getattr(self, name) for name in self.COLUMNS}
        return values | {"words": [word._asdict() for word in self.words]} if explain else values

    def __getstate__(self) -> dict[str, Any]:
        # The words travel in place of the whole lexicon that could work them out.
        return self.as_dict() | {"words": self.words, "has_words": self.has_words}


@dataclass(init=False)
class CountedScore(Score):
    """By the rules `count`. Polarity is (positive - negative) / tokens, and subjectivity matches / tokens."""

    COLUMNS = (*Score.COLUMNS, "tokens", "matches", "positive", "negative")

    tokens: int
    matches: int
    positive: int
    negative: int

    def __init__(self, *cells: Any) -> None:
        super().__init__(*cells[:-4])
        self.tokens, self.matches, self.positive, self.negative = cells[-4:]


class ScoredSentence(NamedTuple):
    text: str  # as it stands in the whole, at text[start:end]
    start: int
    end: int
    score: Score
