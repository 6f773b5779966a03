"""Values for some of the terms with which the scoring rules put the training texts on their sides."""

import numpy as np
from scipy import sparse
from scipy.optimize import minimize

from lexgraph.adaptation.bounds import Bounds
from lexgraph.adaptation.term_counts import TermCounts, Vector
from lexgraph.adaptation.training_set import TrainingSet
from lexgraph.scoring.scorer import NEUTRAL_BAND
from lexgraph.scoring.summing import NEGATED_NEGATIVE, NEGATED_POSITIVE

MARGIN = 0.75  # by which a text should clear the neutral band, in standard deviations of the scores
LEEWAY = 0.3  # the standard deviation of a term's value around its prior
COST_OF_A_WORD = 1.0  # for each unit of a new term's value, which keeps out those that add little

_STEPS = 60
_LEAST_SPREAD = 0.1


def fit(counts: TermCounts, before: Vector, bounds: Bounds, texts: TrainingSet) -> Vector:
    """Ridge regression within bounds, on how far each text's polarity falls short of its side."""
    values = bounds.sign * bounds.prior
    free = np.flatnonzero(bounds.least < bounds.most)
    if not len(free):
        return values
    values[free] = 0
    # Emoji and idioms score too, and what they add stays as it is.
    sums_before, masses_before = _sums(counts, before)
    other_sums, other_masses = _sums(counts, values)
    other_sums += counts.totals - sums_before
    other_masses += np.maximum(counts.masses - masses_before, 0)
    sign, prior, cost = bounds.sign[free], bounds.prior[free], COST_OF_A_WORD * (before[free] == 0)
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
        polarity = (other_sums + sums @ sizes) / divisor  # as `Scorer.verdicts` has it, before the tanh
        miss = (polarity - np.clip(polarity, lowest, highest)) / (spread / 2)
        misfit = np.hypot(1, miss)  # grows slowly, so that a text on the wrong side does little harm
        pull = texts.weights * miss / misfit / (spread / 2)
        slope = (pull / divisor) @ sums - (pull * polarity / (2 * mass)) @ masses
        stray = (sizes - prior) / LEEWAY
        return texts.weights @ misfit + stray @ stray / 2 + cost @ sizes, slope + stray / LEEWAY + cost

    limits = np.column_stack([bounds.least[free], bounds.most[free]])
    found = minimize(loss, prior, jac=True, method="L-BFGS-B", bounds=limits, options={"maxiter": _STEPS})
    values[free] = sign * found.x
    return values


def _reversal(values: Vector) -> Vector:
    return np.where(values > 0, NEGATED_POSITIVE, NEGATED_NEGATIVE)


def _sums(counts: TermCounts, values: Vector) -> tuple[Vector, Vector]:
    """Of the values in each text, with their signs and without."""
    negated = values * _reversal(values)
    return counts.affirmed @ values + counts.negated @ negated, counts.affirmed @ abs(
        values
    ) + counts.negated @ abs(negated)
