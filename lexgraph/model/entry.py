"""One word of a lexicon."""

from typing import Literal, NamedTuple

Label = Literal["positive", "negative", "neutral"]
Origin = Literal["seed", "rating", "correction", "given", "published", "model", "computed", "adapted", ""]

BY_USER: tuple[Origin, ...] = ("correction", "given")  # `given` is a row of a person's own table
BY_PEOPLE: tuple[Origin, ...] = (*BY_USER, "seed", "rating", "published")
BY_LEXGRAPH: tuple[Origin, ...] = ("adapted", "computed")
ORIGINS: tuple[Origin, ...] = (*BY_PEOPLE, "model", *BY_LEXGRAPH)  # the weightiest first

NEUTRAL_BELOW = 0.1  # no method calls a word neutral whose polarity is larger


class Entry(NamedTuple):
    """A row of the lexicon file, whose columns are these fields in this order."""

    word: str
    polarity: float
    reliability: float | None = None
    distance: int | None = None
    positive: float | None = None
    negative: float | None = None
    neutral: float | None = None
    subjectivity: float | None = None
    intensity: float | None = None
    label: Label = "neutral"
    pos: tuple[str, ...] = ()
    origin: Origin = ""  # `settled` fills it in


def label_of(polarity: float) -> Label:
    return "positive" if polarity > 0 else "negative" if polarity < 0 else "neutral"


def settled(entry: Entry, unknown: Origin = "given") -> Entry:
    """An entry as it is read: with an origin, and with the label that its polarity asks for.

    Only lexgraph writes distances and counters, so an entry with those but no origin is of format 1.
    """
    if not entry.origin:
        if entry.distance is not None or None not in (entry.reliability, entry.neutral):
            unknown = (
                "seed" if entry.distance == 0 else "correction" if entry.reliability == 1 else "computed"
            )
        entry = entry._replace(origin=unknown)
    if entry.label != "neutral" or not entry.polarity:
        return entry
    if entry.origin in BY_LEXGRAPH and abs(entry.polarity) <= NEUTRAL_BELOW:  # as a method left it
        return entry
    return entry._replace(label=label_of(entry.polarity))


def is_fit(entry: Entry) -> bool:
    """Whether the default export holds a word: it has a sign, or changes the strength of others."""
    return entry.label != "neutral" or entry.intensity not in (None, 1.0)
