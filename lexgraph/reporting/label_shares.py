"""Shares of the three labels with their 95% intervals, as the lexicon has them and as labels correct them."""

from math import sqrt
from typing import NamedTuple

import numpy as np
from numpy.typing import NDArray
from scipy.special import stdtrit

from lexgraph.labels.confusion import accuracy, confusion_table, macro_f1
from lexgraph.model import Label

LABELS: tuple[Label, ...] = ("positive", "neutral", "negative")  # an array of labels holds places in this
UNLABELLED = -1

Codes = NDArray[np.int_]

FEWEST_LABELS = 20  # a group or period with fewer is not corrected

_Z = 1.96
_SLICES = 10  # of the rows, over which a random sample is spread evenly
_FEWEST_IN_A_STRATUM = 10
_TOPPED_UP = 1.2  # times its share of the labels
_BY_CHANCE = 4.0  # standard errors; wide, since many groups are tested


class Interval(NamedTuple):
    share: float
    low: float
    high: float


class Shares(NamedTuple):
    """Of all the texts, a group or a period. The labels' fields are counts, and `polarity` is the mean."""

    name: str
    texts: int
    positive: int
    negative: int
    neutral: int
    polarity: float
    corrected: dict[Label, Interval] | None = None
    labels: int = 0  # how many of its texts people labelled

    def interval(self, label: Label) -> Interval:
        return wilson(getattr(self, label) / self.texts, self.texts)

    def best(self, label: Label) -> Interval:
        """Corrected, where it is."""
        return self.corrected[label] if self.corrected else self.interval(label)


class LabelCheck(NamedTuple):
    """The lexicon against the labelled texts."""

    texts: int
    accuracy: float
    macro_f1: float
    confusion: dict[Label, dict[Label, int]]  # from the given label to the lexicon's
    is_even: bool  # whether the labelled texts are spread as a random sample would be


def wilson(share: float, size: float) -> Interval:
    middle, scale = share + _Z**2 / (2 * size), 1 + _Z**2 / size
    half = _Z * sqrt(share * (1 - share) / size + _Z**2 / (4 * size**2))
    return Interval(
        *(round(value, 6) + 0.0 for value in (share, (middle - half) / scale, (middle + half) / scale))
    )


def mean_interval(values: NDArray[np.float64]) -> Interval:
    """By Student's t. It has no width, and says nothing, where the values are all the same."""
    mean, count = float(values.mean()) if len(values) else 0.0, len(values)
    half = float(stdtrit(count - 1, 0.975) * values.std(ddof=1)) / sqrt(count) if count > 1 else 0.0
    return Interval(*(round(value, 6) + 0.0 for value in (mean, mean - half, mean + half)))


def members(places: Codes, parts: int) -> list[Codes]:
    """The numbers of each part's texts. `places` has each text's part, or -1."""
    order = np.argsort(places, kind="stable")
    return np.split(order, np.searchsorted(places[order], range(parts)))[1:]


def shares_of(name: str, labels: Codes, polarities: NDArray[np.float64]) -> Shares:
    positive, neutral, negative = np.bincount(labels, minlength=3).tolist()
    return Shares(name, len(labels), positive, negative, neutral, round(float(polarities.mean()), 6) + 0.0)


def is_even(labelled: NDArray[np.bool_], *divisions: Codes) -> bool:
    """Whether the labelled texts are spread as a random sample is: over the rows, and over each division."""
    for places in (np.arange(len(labelled)) * _SLICES // len(labelled), *divisions):
        expected = np.bincount(places + 1) * labelled.mean()
        excess = np.bincount(places + 1, labelled) - expected
        if (abs(excess) > _BY_CHANCE * np.sqrt(expected * (1 - labelled.mean()) + 1)).any():
            return False
    return True


def corrected_at_random(
    given: Codes, strata: Codes, groups: Codes, periods: Codes
) -> dict[Label, Interval] | None:
    """None, unless the labelled texts look randomly chosen: from all texts, or else within each group.

    Small groups that have more labels than their share are weighed apart.
    """
    labelled = given != UNLABELLED
    sizes, labels = np.bincount(groups + 1), np.bincount(groups + 1, labelled)
    is_apart = (labels >= np.minimum(sizes, FEWEST_LABELS)) & (labels > _TOPPED_UP * sizes * labelled.mean())
    _, layers = np.unique(np.where(is_apart[groups + 1], groups, -1), return_inverse=True)
    for own in members(layers, layers.max() + 1):
        too_few = layers.max() and labelled[own].sum() < min(len(own), FEWEST_LABELS)
        if too_few or not is_even(labelled[own], groups[own], periods[own]):
            return None
    return corrected(given, 3 * layers + strata)


def corrected(given: Codes, strata: Codes) -> dict[Label, Interval]:
    """The shares that people would give if they labelled every text, by post-stratification.

    The unlabelled texts of a stratum are taken to be like its labelled ones. Strata come in threes, one for
    each of the lexicon's labels, and a thin one joins the fullest of its three.
    """
    labelled = given != UNLABELLED
    size = 3 * (strata.max() // 3 + 1)
    sampled = np.bincount(strata[labelled], minlength=size)
    fullest = strata // 3 * 3 + sampled.reshape(-1, 3).argmax(axis=1)[strata // 3]
    strata = np.where(sampled[strata] < _FEWEST_IN_A_STRATUM, fullest, strata)
    table = np.bincount(strata[labelled] * 3 + given[labelled], minlength=3 * size).reshape(size, 3)
    held = table.any(axis=1)
    table, rest = table[held], np.bincount(strata[~labelled], minlength=size)[held, None]
    sampled = table.sum(axis=1, keepdims=True)
    known = table.sum(axis=0) / len(given)
    if not rest.any():
        return {label: Interval(*[round(float(known[at]), 6)] * 3) for at, label in enumerate(LABELS)}
    weights = rest / rest.sum()
    shares = (weights * table / sampled).sum(axis=0)
    # Half a text more on each side, so that a label which a stratum's sample lacks is not ruled out.
    smooth = (table + 0.5) / (sampled + 1)
    variances = (weights**2 * smooth * (1 - smooth) * (1 / sampled + 1 / np.maximum(rest, 1))).sum(axis=0)
    mean = (weights * smooth).sum(axis=0)
    sizes = mean * (1 - mean) / variances  # of a plain sample that is as precise
    found = (
        np.array([wilson(min(share, 1), size) for share, size in zip(shares, sizes, strict=True)])
        * rest.sum()
    )
    found[:, 1], found[:, 2] = np.floor(found[:, 1]), np.ceil(found[:, 2])  # whole texts
    ends = np.round(known[:, None] + found / len(given), 6).tolist()
    return {label: Interval(*row) for label, row in zip(LABELS, ends, strict=True)}


def check_labels(given: Codes, labels: Codes, is_even: bool) -> LabelCheck:
    labelled = given != UNLABELLED
    table = confusion_table(given[labelled], labels[labelled])
    confusion = {
        label: dict(zip(LABELS, row, strict=True)) for label, row in zip(LABELS, table.tolist(), strict=True)
    }
    return LabelCheck(
        int(table.sum()), round(accuracy(table), 6), round(macro_f1(table), 6), confusion, is_even
    )
