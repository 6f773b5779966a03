"""Sorting the texts into positive, neutral and negative, better than the lexicon alone does."""

from collections.abc import Mapping
from typing import NamedTuple

import numpy as np
from numpy.typing import NDArray
from scipy import sparse
from scipy.optimize import minimize
from scipy.special import expit, log_softmax, softmax

from lexgraph.adaptation.encoded import Encoded
from lexgraph.adaptation.term_counts import Mask, TermCounts, Vector

ROUNDS = 4
LIKENESS_WEIGHT = 3.0  # against 1 for the first scores, if the two agreed fully
ENDING_WEIGHT = 2.0  # of a long text's last words, against 1 for the whole
HALF_LONG = 15  # distinct content words; texts of this length or more are taken to be for or against
NEUTRAL_WITHIN, SURE_BEYOND = 0.35, 0.5  # standard deviations
ENCODER_PENALTY = 10.0
LABEL_WEIGHT = 3.0  # against at most 1 for a text that has no label
LABEL_PENALTY = 0.3

_STEPS_TO_THE_MIDDLE, _FURTHEST_MIDDLE = 30, 1.0
_TWO_HEAPS = 10.0  # the log-likelihood by which the mixture must beat one normal distribution
_SHARPNESS = 1.5


class TrainingSet(NamedTuple):
    sides: Vector  # for each text: 1, 0 or -1
    sureness: Vector
    weights: Vector  # the sureness, with the classes balanced where there are labels


def are_long(counts: TermCounts) -> bool:
    return bool(np.median(counts.lengths) >= HALF_LONG)


def text_scores(counts: TermCounts, encoded: Encoded, usable: Mask) -> Vector:
    """In standard deviations: the lexicon's and the encoder's view, and likeness to the texts of a side."""
    first = counts.polarities / (counts.polarities.std() or 1)
    if are_long(counts):  # a long text tends to end with its verdict
        late = counts.late_totals / counts.sizes
        first = first + ENDING_WEIGHT * late / (late.std() or 1)
        first /= first.std() or 1
    if len(rows := encoded.rows):
        both = _standardised(first[rows] + _standardised(encoded.text_polarities))
        gram = encoded.vectors.T @ encoded.vectors + ENCODER_PENALTY * np.eye(encoded.vectors.shape[1])
        smoothed = encoded.vectors @ np.linalg.solve(gram, encoded.vectors.T @ both)
        # The encoder ranks texts well, but only the lexicon knows where zero lies.
        first[rows] = _standardised(both + _standardised(smoothed)) * first[rows].std() + first[rows].mean()
    words = _tf_idf(counts, usable)
    own = words.power(2).sum(axis=1)  # a text is no evidence for itself
    scores, weight = _standardised(first), 0.0
    for number in range(ROUNDS):
        sides = _standardised(np.clip(scores, -1, 1))
        likeness = _standardised(words @ (words.T @ sides) - own * sides)
        if not number:  # where likeness hardly foretells the first scores, it follows topics instead
            weight = LIKENESS_WEIGHT * max(float(np.mean(likeness * scores)), 0) ** 2
        scores = _standardised(weight * likeness + _standardised(first))
    scores += first.mean() / (first.std() or 1)
    return scores - _middle(scores) if are_long(counts) else scores


def sort_texts(
    counts: TermCounts, encoded: Encoded, scores: Vector, labels: Mapping[int, int]
) -> TrainingSet:
    band = 0.0 if are_long(counts) else NEUTRAL_WITHIN
    beyond = abs(scores) - band
    sides = np.sign(scores) * (beyond > 0)
    weights = np.minimum(np.where(beyond > 0, beyond / SURE_BEYOND, -2 * beyond / NEUTRAL_WITHIN), 1)
    rows, given = np.array(list(labels), dtype=int), np.array(list(labels.values()), dtype=int)
    # A few texts more in each class keep a handful of labels from weighing much.
    rarity = (len(rows) + 9) / 3 / (np.bincount(given + 1, minlength=3) + 3)
    rarity[np.bincount(given + 1, minlength=3) == 0] = 1
    if len(set(labels.values())) > 1:  # labels of one class tell nothing of where it ends
        chances = _chances(counts, encoded, scores, band, rows, given + 1, rarity)
        ranked = np.sort(chances, axis=1)
        sides, weights = chances.argmax(axis=1) - 1.0, ranked[:, 2] - ranked[:, 1]
    else:
        rarity[:] = 1
    sides[rows], weights[rows] = given, LABEL_WEIGHT
    return TrainingSet(sides, weights, weights * rarity[sides.astype(int) + 1])


def _chances(
    counts: TermCounts,
    encoded: Encoded,
    scores: Vector,
    band: float,
    rows: NDArray[np.int_],
    given: NDArray[np.int_],
    rarity: Vector,
) -> Vector:
    """Logistic regression on the labelled texts, which starts from the sorting without labels."""
    start = _SHARPNESS * np.column_stack([-scores, np.full(len(scores), band or -1.0), scores])
    plain = np.column_stack([np.ones(len(scores)), scores, abs(scores), counts.polarities != 0]) / 3
    vectors = np.zeros((len(rows), encoded.vectors.shape[1]))
    has_vector = np.isin(rows, encoded.rows)
    vectors[has_vector] = encoded.vectors[np.searchsorted(encoded.rows, rows[has_vector])]
    features, right = np.hstack([plain[rows], vectors]), np.eye(3)[given] * rarity[given, None]

    def loss(flat: Vector) -> tuple[float, Vector]:
        logs = log_softmax(start[rows] + features @ flat.reshape(-1, 3), axis=1)
        slope = features.T @ (np.exp(logs) * right.sum(axis=1, keepdims=True) - right)
        return LABEL_PENALTY * flat @ flat / 2 - (right * logs).sum(), slope.ravel() + LABEL_PENALTY * flat

    found = minimize(loss, np.zeros(3 * features.shape[1]), jac=True, method="L-BFGS-B").x.reshape(-1, 3)
    odds = start + plain @ found[: plain.shape[1]]
    odds[encoded.rows] += encoded.vectors @ found[plain.shape[1] :]
    return np.asarray(softmax(odds, axis=1))


def _tf_idf(counts: TermCounts, usable: Mask) -> sparse.csr_array:
    words = counts.evidence.copy()
    rarity = np.log(len(counts.totals) / (counts.texts_with + 1)) * usable
    words.data = np.sign(words.data) * np.sqrt(abs(words.data)) * rarity.astype(np.float32)[words.indices]
    lengths = np.sqrt(words.power(2).sum(axis=1))
    words.data /= np.repeat(np.hypot(lengths, np.median(lengths) / 2) + 1e-9, np.diff(words.indptr))
    return words


def _middle(scores: Vector) -> float:
    """Where the two sides meet, since a lexicon's small biases add up over a long text.

    A mixture of two normal distributions is fitted, starting from zero. It stays there unless the scores
    really fall into two heaps.
    """
    upper, middle, gain = (scores > 0).astype(float), 0.0, 0.0
    for _ in range(_STEPS_TO_THE_MIDDLE):
        if not 0.01 < (share := upper.mean()) < 0.99:
            break
        high, low = np.average(scores, weights=upper), np.average(scores, weights=1 - upper)
        variance = (upper * (scores - high) ** 2 + (1 - upper) * (scores - low) ** 2).mean() + 1e-9
        middle = (high + low) / 2 - variance * np.log(share / (1 - share)) / (high - low)
        upper = expit((high - low) * (scores - middle) / variance)
        likelihoods = share * np.exp(-((scores - high) ** 2) / variance / 2) + (1 - share) * np.exp(
            -((scores - low) ** 2) / variance / 2
        )
        gain = np.log(likelihoods / np.sqrt(variance) + 1e-300).sum() + len(scores) * (
            np.log(scores.std()) + 0.5
        )
    if gain < _TWO_HEAPS:
        return 0.0
    return float(np.clip(middle, -_FURTHEST_MIDDLE, _FURTHEST_MIDDLE))


def _standardised(values: Vector) -> Vector:
    return np.asarray((values - values.mean()) / (values.std() if values.std() > 1e-9 else np.inf))
