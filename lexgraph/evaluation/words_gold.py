"""A gold list: any table of words with signs, class names or ratings."""

from collections import defaultdict
from collections.abc import Mapping
from itertools import pairwise
from statistics import fmean
from typing import NamedTuple

from lexgraph import progress
from lexgraph.errors import Arg, InputError, LexgraphError, quoted
from lexgraph.files.inputs import File
from lexgraph.files.lexicons import read_entries
from lexgraph.files.lexicons.lexicon_reader import has_lexicon_format
from lexgraph.files.lexicons.rated_words import sign_conflict, usual_range, value_in, word_rows
from lexgraph.files.tables import checked_word
from lexgraph.model import Label, label_of, normal_form

_RATING_NAMES = ("rating", "mean", "gold", "v.mean.sum")

_HIGHEST_RATING = 100
_NEUTRAL_BAND = 0.25  # of the way from a rating scale's middle to its end
_LOPSIDED = 3  # no scale reaches this many times as far on one side of neutral as on the other


class GoldWord(NamedTuple):
    value: float  # as the list has it
    label: Label


def read_gold(
    given: File | Mapping[str, float], encoding: str | None = None, neutral_at: float | None = None
) -> dict[str, GoldWord]:
    """A word that is listed twice has the mean. `neutral_at` is the middle of a rating scale."""
    neutral: set[str] = set()
    negative: dict[str, InputError] = {}
    if isinstance(given, Mapping):  # a Lexicon is a mapping too, to entries
        values = {normal_form(word): float(getattr(each, "polarity", each)) for word, each in given.items()}
    elif has_lexicon_format(given, encoding):
        values = {entry.word: entry.polarity for entry in read_entries(given, encoding)}
    else:
        values, neutral, negative = _read_table(given, encoding)
    middle, band = _scale(list(values.values()), neutral_at)
    for word, conflict in negative.items():
        if values[word] > middle + band:
            raise conflict
    return {
        word: GoldWord(
            value, "neutral" if word in neutral or abs(value - middle) < band else label_of(value - middle)
        )
        for word, value in values.items()
    }


def _read_table(file: File, encoding: str | None) -> tuple[dict[str, float], set[str], dict[str, InputError]]:
    """The values, the words called neutral, and for those called negative the error of a high value."""
    values, neutral, negative = defaultdict(list), set(), {}
    for row in word_rows(file, encoding, _RATING_NAMES, is_gold=True):
        text = row.text("polarity") or row.text("label")
        if not text and row.text("word").startswith("#"):
            continue
        if (value := value_in(text)) is None:
            cause = f"the value {quoted(text)} is not known." if text else "the polarity is missing."
            cure = "Give a number, or positive, negative or neutral, in a column named polarity."
            raise InputError(file, row.line, cause, cure)
        values[word := checked_word(row.text("word"), file, row.line)].append(value)
        if "neutral" in (text.lower(), row.text("label").lower()):
            neutral.add(word)
        if value > 0 and row.text("polarity") and (conflict := sign_conflict(row)):
            negative[word] = conflict
    if not values:
        raise InputError(file, None, "holds no words.", "Give a table of word and polarity.")
    return {word: fmean(own) for word, own in values.items()}, neutral, negative


def _scale(values: list[float], neutral_at: float | None) -> tuple[float, float]:
    """The neutral value, and how near to it a rating still is neutral."""
    steps = sorted(set(values)) or [0]
    low, high = steps[0], steps[-1]
    if (
        neutral_at is None and low >= -1 and high <= 1 and (low < 0 or not low < 0.5 < high)
    ):  # signs, or a lexicon
        return 0, 0
    span = f"The gold values run from {low:g} to {high:g}"
    if (code := _missing_code(steps, neutral_at)) is not None:
        cause = f"{span}, and {code:g} stands apart, as a code for a missing value does."
        if neutral_at is not None:
            raise LexgraphError(cause, "Delete its rows.")
        raise LexgraphError(
            cause, "Delete its rows, or say which value is neutral, with {}.", Arg("neutral_at")
        )
    if neutral_at is None:
        if low < 0:
            return 0, 0
        if not low < (neutral_at := sum(usual_range(values)) / 2) < high or high > _HIGHEST_RATING:
            raise LexgraphError(f"{span}.", "Say which value is neutral, with {}.", Arg("neutral_at"))
        progress.note(
            "{}, so {} is taken as neutral. {} chooses another.", span, f"{neutral_at:g}", Arg("neutral_at")
        )
    return neutral_at, _NEUTRAL_BAND * max(high - neutral_at, neutral_at - low) * (neutral_at != 0)


def _missing_code(steps: list[float], neutral_at: float | None) -> float | None:
    """A value such as -99 or 9 among ratings from 1 to 5. `steps` are the distinct values, sorted."""
    low, high = steps[0], steps[-1]
    gaps = [(after - before, at) for at, (before, after) in enumerate(pairwise(steps), 1)]
    width, at = max(gaps, default=(0, 0))
    stands_apart = len(steps) > 2 and 2 * width >= high - low
    code = low if 2 * at < len(steps) else high
    if neutral_at is not None:
        sides = sorted((neutral_at - low, high - neutral_at))
        far = low if neutral_at - low > high - neutral_at else high
        return far if stands_apart and 0 < _LOPSIDED * sides[0] < sides[1] else None
    if low >= 0:
        return code if stands_apart and min(at, len(steps) - at) <= 2 < max(at, len(steps) - at) else None
    # Signed values reach about as far on both sides, in about as many steps.
    below, above = sum(step < 0 for step in steps), sum(step > 0 for step in steps)
    if high > 0 and (-low > _LOPSIDED * high or (above >= _LOPSIDED * below and below <= 2 and high > 1)):
        return low
    return high if stands_apart and high > _LOPSIDED * -low else None
