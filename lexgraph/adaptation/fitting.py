"""Values for some of the terms with which the scoring rules put the sorted texts on their sides."""

from typing import NamedTuple

import numpy as np
from scipy import sparse
from scipy.optimize import minimize

from lexgraph.adaptation.sorting import Sorted
from lexgraph.adaptation.term_uses import TermCounts, Vector
from lexgraph.scoring.scorer import NEUTRAL_BAND
from lexgraph.scoring.summing import NEGATED_NEGATIVE, NEGATED_POSITIVE

MARGIN = 0.75  # by which a text should clear the neutral band, in standard deviations of the scores
LEEWAY = 0.3  # the standard deviation of a term's worth around its first guess
COST_OF_A_WORD = 1.0  # for each unit of a new term's worth, which keeps out those that add little

_STEPS = 60
_LEAST_SPREAD = 0.1


class Room(NamedTuple):
    """What each term may be worth. All but the sign are sizes, and so never below zero."""

    sign: Vector
    guess: Vector
    least: Vector
    most: Vector


def fit(counts: TermCounts, before: Vector, room: Room, texts: Sorted) -> Vector:
    """Ridge regression within bounds, on how far each text's polarity falls short of its side."""
    worth = room.sign * room.guess
    free = np.flatnonzero(room.least < room.most)
    if not len(free):
        return worth
    worth[free] = 0
    # Emoji and idioms score too, and what they add stays as it is.
    sums_before, masses_before = _sums(counts, before)
    other_sums, other_masses = _sums(counts, worth)
    other_sums += counts.totals - sums_before
    other_masses += np.maximum(counts.masses - masses_before, 0)
    sign, guess, cost = room.sign[free], room.guess[free], COST_OF_A_WORD * (before[free] == 0)
    affirmed, negated = (
        counts.affirmed[:, free],
        counts.negated[:, free] @ sparse.diags_array(_reversal(sign)),
    )
    sums, masses = (affirmed + negated) @ sparse.diags_array(sign), affirmed - negated

    spread = max(counts.polarities.std(), _LEAST_SPREAD)
    clear = NEUTRAL_BAND + MARGIN * spread
    sides = texts.sides.astype(int) + 1
    lowest = np.array([-np.inf, -NEUTRAL_BAND / 2, clear])[sides]
    # Of two classes, what is not positive counts as negative, so they part at the top of the band.
    below = -clear if (texts.sides == 0).any() else min(2 * NEUTRAL_BAND - clear, -NEUTRAL_BAND)
    highest = np.array([below, NEUTRAL_BAND / 2, np.inf])[sides]

    def loss(sizes: Vector) -> tuple[float, Vector]:
        mass = counts.sizes + other_masses + masses @ sizes
        divisor = np.sqrt(counts.sizes * mass)
        polarity = (other_sums + sums @ sizes) / divisor  # as `TextReading.verdict` has it, before the tanh
        miss = (polarity - np.clip(polarity, lowest, highest)) / (spread / 2)
        misfit = np.hypot(1, miss)  # grows slowly, so that a text on the wrong side does little harm
        pull = texts.weights * miss / misfit / (spread / 2)
        slope = (pull / divisor) @ sums - (pull * polarity / (2 * mass)) @ masses
        stray = (sizes - guess) / LEEWAY
        return texts.weights @ misfit + stray @ stray / 2 + cost @ sizes, slope + stray / LEEWAY + cost

    bounds = np.column_stack([room.least[free], room.most[free]])
    found = minimize(loss, guess, jac=True, method="L-BFGS-B", bounds=bounds, options={"maxiter": _STEPS})
    worth[free] = sign * found.x
    return worth


def _reversal(worth: Vector) -> Vector:
    return np.where(worth > 0, NEGATED_POSITIVE, NEGATED_NEGATIVE)


def _sums(counts: TermCounts, worth: Vector) -> tuple[Vector, Vector]:
    """Of the values in each text, with their signs and without."""
    negated = worth * _reversal(worth)
    return counts.affirmed @ worth + counts.negated @ negated, counts.affirmed @ abs(
        worth
    ) + counts.negated @ abs(negated)
