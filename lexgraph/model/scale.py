"""A scale: a concept other than sentiment, such as anger or concreteness, with seeds and runs of its own."""

import re
from collections.abc import Iterable, Mapping, Sequence
from dataclasses import dataclass, field
from typing import Any

from lexgraph.errors import Arg, Call, LexgraphError, quoted
from lexgraph.model.entry import Entry, label_of

SENTIMENT = "sentiment"
EMOTIONS = ("anger", "fear", "joy", "sadness", "disgust")  # which the name `emotions` stands for
DEFAULT_SIZE = 1_500
SURE_VALUE = 0.3  # tools that count every word alike get only the words from this value on

ScaleNames = str | Iterable[str] | None
ScaleSeeds = dict[str, dict[str, float]]  # by scale and word

_NAME = re.compile(r"[^\W\d_][\w.-]{0,39}")


def scale_name(text: str) -> str:
    """In lower case, with underscores for spaces. It also names a file and some properties in the graph."""
    if not _NAME.fullmatch(name := "_".join(text.lower().split())):
        cure = "Start with a letter, and use up to 40 letters, digits, dots, _ and -."
        raise LexgraphError(f"{quoted(text)} cannot name a scale.", cure)
    return name


def scale_names(given: ScaleNames) -> list[str]:
    names = map(scale_name, [given] if isinstance(given, str) else given or ())
    return list(
        dict.fromkeys(each for name in names for each in (EMOTIONS if name == "emotions" else [name]))
    )


def other_scales(given: ScaleNames) -> list[str]:
    return [name for name in scale_names(given) if name != SENTIMENT]


def one_scale(given: str | None) -> str | None:
    """None for sentiment."""
    if len(names := other_scales(given)) > 1:
        raise LexgraphError(
            f"{given} names several scales, where one is needed.", f"Choose {', '.join(names)}."
        )
    return names[0] if names else None


def no_such_scale(lang: str, name: str, built: Sequence[str]) -> LexgraphError:
    others = f" Those built are {', '.join(built)}." if built else ""
    cause = f"The workspace has no scale {quoted(name)} for {lang}.{others}"
    if name in EMOTIONS:
        return LexgraphError(cause, "Make it with {}.", Call("build", lang=lang, scale="emotions"))
    return LexgraphError(cause, "Make it with {} and {}.", Call("build", lang=lang, scale=name), Arg("seeds"))


def is_category(values: Iterable[float]) -> bool:
    """A category has one end. A scale with a negative value has two."""
    return all(value >= 0 for value in values)


@dataclass(frozen=True)
class ScaleRun:
    """What a scale was last made from, and what became of it."""

    lang: str
    name: str
    seeds: dict[str, float]  # as they were given
    seeds_from: str
    seeds_lang: str | None = None  # where that is another language
    rivals: ScaleSeeds = field(default_factory=dict)  # the other categories of its file
    size: int = DEFAULT_SIZE
    settings: dict[str, Any] = field(default_factory=dict)
    number: int = 0
    sources: list[dict[str, Any]] = field(default_factory=list)
    version: str = ""
    encoder: str | None = None
    words: int = 0
    became: dict[str, list[str]] = field(default_factory=dict)  # the words that stand for each seed
    senses: dict[str, str] = field(default_factory=dict)  # the gloss that was chosen for an ambiguous seed
    left_out: list[str] = field(default_factory=list)  # the likeliest words that a category did not keep
    stale: str | None = None  # what has changed since

    @property
    def is_category(self) -> bool:
        return is_category(self.seeds.values())

    @property
    def own_seeds(self) -> dict[str, float]:
        """The seeds as words of the scale's language."""
        return {form: self.seeds[seed] for seed, forms in self.became.items() for form in forms}


def with_values(entries: Iterable[Entry], values: Mapping[str, float]) -> list[Entry]:
    """The entries with a person's corrections in force. A dropped word stays, with the value 0."""
    by_word = {entry.word: entry for entry in entries}
    for word, value in values.items():
        entry = by_word.get(word) or Entry(word, value)
        by_word[word] = entry._replace(
            polarity=value, reliability=1.0, label=label_of(value), origin="correction"
        )
    return sorted(by_word.values())
