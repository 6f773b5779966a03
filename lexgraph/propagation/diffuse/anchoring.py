"""Stage 5: what people entered pulls its neighbourhood along, and leaves the rest of the lexicon as it is."""

import numpy as np

from lexgraph.model import NEUTRAL_BELOW
from lexgraph.propagation.diffuse import tuning
from lexgraph.propagation.diffuse.network import Network
from lexgraph.propagation.diffuse.nodes import Mask, Vector
from lexgraph.propagation.diffuse.solving import diffuse


def seed_gaps(polarity: Vector, given: Vector, anchors: Mask) -> Vector:
    """How far each seed is from its computed value. One of ±1 states a sign, and no strength."""
    of_its_sign = np.where(polarity * given >= NEUTRAL_BELOW, polarity, given * tuning.PLAIN_SEED)
    wanted = np.where(abs(given) == 1, of_its_sign, given)
    return np.where(anchors, wanted - polarity, 0.0)


def drawn_along(network: Network, polarity: Vector, gaps: Vector, anchors: Mask) -> Vector:
    """Every polarity once the anchors have moved by their gaps.

    Polarity grows as the square of the evidence, so shifts are added to its root. Otherwise the least of
    them would turn every faint word.
    """
    shifts = spread_gaps(network, _root(polarity + gaps) - _root(polarity), anchors)
    roots = np.clip(_root(polarity) + shifts, -1, 1)
    return np.where(shifts == 0, polarity, roots * abs(roots))


def _root(polarity: Vector) -> Vector:
    return np.asarray(np.sign(polarity) * np.sqrt(abs(polarity)))


def spread_gaps(network: Network, gaps: Vector, anchors: Mask) -> Vector:
    """Each node's shift when the anchors move by their gaps."""
    if not gaps.any():
        return gaps
    # An anchor speaks for its senses, which on their own would go with their many other links.
    weights = network.closeness @ (1.0 * (gaps != 0))
    beside = (weights > 0) & ~anchors
    passed_on = tuning.NEAR * network.sweep(gaps) / np.maximum(weights, np.sqrt(weights) + 1e-12)
    shifts = diffuse(network, gaps + passed_on * beside, tuning.REACH, held=anchors | beside)
    return np.where(anchors | (abs(shifts) >= tuning.SMALLEST_SHIFT), shifts, 0.0)
