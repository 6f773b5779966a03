"""How far raters agree: De Smedt and Daelemans's Table 1, and Santos, Ramos and Marques's Table 6."""

import math
from collections import Counter, defaultdict
from collections.abc import Callable, Hashable, Iterable, Mapping, Sequence
from dataclasses import asdict, dataclass
from itertools import combinations
from statistics import pstdev
from typing import Any

from lexgraph.errors import Call, LexgraphError
from lexgraph.model import Rating, label_of
from lexgraph.model.kappa import cohen_kappa, fleiss_kappa
from lexgraph.model.rating import Mark

BIN_WIDTH = 0.25
FOUR_CLASSES = ("positive", "negative", "neutral", "ambiguous")
TWO_CLASSES = ("positive or neutral", "negative")

Answers = Mapping[str, Rating]  # to one question, by rater


@dataclass(frozen=True)
class View:
    name: str
    binning: str
    kappa: float | None  # Fleiss'
    senses: int  # with two values or more; the others are left out
    missing: int  # values that those senses lack, of one from every rater


@dataclass(frozen=True)
class Contingency:
    classes: tuple[str, ...]
    counts: list[list[int]]  # the first rater's classes are the rows
    senses: int
    agreement: float | None
    kappa: float | None  # Cohen's


@dataclass(frozen=True)
class Pair:
    raters: tuple[str, str]
    unknown: int  # senses that one or both did not know, which neither table counts
    four_classes: Contingency
    two_classes: Contingency  # without the ambiguous senses


@dataclass(frozen=True)
class Dispute:
    word: str
    sense: str
    gloss: str | None
    spread: float  # the standard deviation of the polarities
    answers: dict[str, float | Mark]


@dataclass(frozen=True)
class Agreement:
    held_out: bool
    raters: list[str]
    senses: int
    answers: int
    unanswered: int
    ambiguous: int
    unknown: int
    views: list[View]
    pairs: list[Pair]
    disputed: list[Dispute]

    def as_dict(self) -> dict[str, Any]:
        return asdict(self)


def class_of(rating: Rating) -> str:
    return rating.mark or label_of(rating.polarity or 0)


def agreement(
    ratings: Iterable[Rating], held_out: bool | None = None, bin_width: float = BIN_WIDTH, disputed: int = 10
) -> Agreement:
    """Of the answers in force, or of the held-out ones. By default the first that has two raters."""
    if not 0.001 <= bin_width <= 1:
        raise LexgraphError("The bin width must be from 0.001 to 1.", "Give a number in that range.")
    answers = [each for each in ratings if each.kind == "answer"]
    if held_out is None:
        held_out = len({each.rater for each in answers if not each.held_out}) < 2
    elif held_out and not any(each.held_out for each in answers):
        raise none_held_out()
    answers = [each for each in answers if each.held_out == held_out]
    senses: dict[Hashable, dict[str, Rating]] = defaultdict(dict)
    for each in answers:
        senses[each.form, each.sense][each.rater] = each
    if not any(len(own) > 1 for own in senses.values()):
        raise LexgraphError(
            "Agreement needs two raters who answered the same sense.", "Import more with `annotate import`."
        )
    raters, items = sorted({each.rater for each in answers}), list(senses.values())
    marks = Counter(each.mark for each in answers)
    return Agreement(
        held_out,
        raters,
        len(items),
        len(answers),
        len(items) * len(raters) - len(answers),
        marks["ambiguous"],
        marks["unknown"],
        _views(items, len(raters), bin_width),
        _pairs(items),
        _disputes(items)[:disputed],
    )


def _views(items: Sequence[Answers], raters: int, width: float) -> list[View]:
    def binned(value: float | None) -> int | None:
        """A value halfway between two bins goes away from 0, so that both signs are treated alike."""
        return None if value is None else int(math.copysign(int(abs(value) / width + 0.5 + 1e-9), value))

    def both(each: Rating) -> Hashable:
        values = binned(each.polarity), binned(each.subjectivity)
        return None if None in values else values

    nearest = f"the nearest multiple of {width:g}"
    views: list[tuple[str, str, Callable[[Rating], Hashable]]] = [
        ("polarity sign", "below 0, 0, above 0", lambda each: None if each.mark else class_of(each)),
        ("polarity", nearest, lambda each: binned(each.polarity)),
        ("polarity + subjectivity", "both bins must match", both),
        ("subjectivity", nearest, lambda each: binned(each.subjectivity)),
        ("intensity", nearest, lambda each: binned(each.intensity)),
    ]
    results = []
    for name, binning, classify in views:
        given = ([found for each in own.values() if (found := classify(each)) is not None] for own in items)
        usable = [classes for classes in given if len(classes) > 1]
        missing = raters * len(usable) - sum(map(len, usable))
        results.append(View(name, binning, fleiss_kappa(usable), len(usable), missing))
    return results


def _pairs(items: Sequence[Answers]) -> list[Pair]:
    counts: dict[tuple[str, str], Counter[tuple[str, str]]] = defaultdict(Counter)
    for own in items:
        classes = sorted((rater, class_of(each)) for rater, each in own.items())
        for (first, one), (second, other) in combinations(classes, 2):
            counts[first, second][one, other] += 1
    merged = {"positive": TWO_CLASSES[0], "neutral": TWO_CLASSES[0]}
    pairs = []
    for raters, four in sorted(counts.items()):
        two: Counter[tuple[str, str]] = Counter()
        for (one, other), count in four.items():
            two[merged.get(one, one), merged.get(other, other)] += count
        unknown = sum(count for classes, count in four.items() if "unknown" in classes)
        pairs.append(Pair(raters, unknown, _contingency(four, FOUR_CLASSES), _contingency(two, TWO_CLASSES)))
    return pairs


def _contingency(counts: Counter[tuple[str, str]], classes: tuple[str, ...]) -> Contingency:
    table = [[counts[row, column] for column in classes] for row in classes]
    total, agreed = sum(map(sum, table)), sum(counts[name, name] for name in classes)
    return Contingency(classes, table, total, agreed / total if total else None, cohen_kappa(table))


def _disputes(items: Sequence[Answers]) -> list[Dispute]:
    disputes = []
    for own in items:
        polarities = [each.polarity for each in own.values() if each.polarity is not None]
        if len(set(polarities)) > 1:
            first = own[min(own)]
            answers = {rater: own[rater].mark or own[rater].polarity or 0.0 for rater in sorted(own)}
            disputes.append(Dispute(first.form, first.sense, first.gloss, pstdev(polarities), answers))
    return sorted(disputes, key=lambda each: (-round(each.spread, 9), each.word, each.sense))


def none_held_out() -> LexgraphError:
    cure = "Import the answers to a sheet from {}."
    return LexgraphError("No answer is held out.", cure, Call("annotate.sheet", sample=True))
