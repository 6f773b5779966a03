"""One rating, as a `(:Rating)` node holds it."""

from collections.abc import Iterable
from math import fsum
from typing import Any, Literal, NamedTuple

# In order of precedence: a rater's answer, a sense of an ingested lexicon, a neighbour that a rater
# picked, and a sense carried over from another language. A neighbour that a rater turned down gives no value.
Kind = Literal["answer", "file", "pick", "translation", "rejected"]
Mark = Literal["ambiguous", "unknown", "cleared"]  # the last withdraws an answer, and is never stored
# What joins a picked neighbour to its parent, besides the pick.
Tie = Literal["synset", "description", "none"]

SAMPLE_SHEET = "sample-"  # how the id of a sheet starts whose answers are held out


class Rating(NamedTuple):
    lang: str
    form: str
    sense: str = ""  # a synset's id, a file's own id, a part of speech, or nothing for the whole word
    kind: Kind = "answer"
    rater: str = ""
    sheet: str = ""
    held_out: bool = False
    polarity: float | None = None  # None for a mark, and for a pick, which follows its parent
    subjectivity: float | None = None
    intensity: float | None = None
    reliability: float = 1.0
    mark: Mark | None = None
    pos: str | None = None
    gloss: str | None = None
    synset: str | None = None
    parent: str = ""  # the word that it was picked for or translated from
    tie: Tie | None = None
    # Only for a sense of an ingested file.
    source: str | None = None
    position: int | None = None
    attributes: str | None = None  # as JSON

    @property
    def question(self) -> tuple[str, str, str, bool, str, str]:
        """What was asked. A rater has one answer to it."""
        kind = "pick" if self.kind == "rejected" else self.kind
        return self.lang, self.form, self.sense, self.held_out, kind, self.parent

    @property
    def is_adopted(self) -> bool:
        return self.sheet.startswith(SAMPLE_SHEET) and not self.held_out

    @property
    def properties(self) -> dict[str, Any]:
        return {name: value for name, value in self._asdict().items() if value not in (None, "")}


def in_order(ratings: Iterable[Rating]) -> list[Rating]:
    return sorted(ratings, key=lambda each: (each.question, each.rater, each.sheet, each.source or ""))


def mean(values: Iterable[float | None]) -> float | None:
    """Of those that are given, whatever their order. Rounded, so that 0.1, 0.2 and -0.3 make 0."""
    given = [value for value in values if value is not None]
    return round(fsum(given) / len(given), 12) + 0.0 if given else None


class RatedWord(NamedTuple):
    """The mean of a word's rated senses."""

    polarity: float
    subjectivity: float | None = None
    intensity: float | None = None
    reliability: float = 1.0
