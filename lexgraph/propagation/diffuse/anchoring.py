"""What people entered pulls its neighbourhood along, and leaves the rest of the lexicon as it is."""

import numpy as np

from lexgraph.propagation.diffuse.network import Network
from lexgraph.propagation.diffuse.nodes import Mask, Vector
from lexgraph.propagation.diffuse.solving import diffuse

_PASSED_ON = 0.8  # of its gap, to an anchor's only sense; to one of several, times the root of its share
_REACH = 0.95
_TOLERANCE = 0.02
_PLAIN_SEED = 0.5  # the least size that a seed of ±1 stands for
_TOO_SMALL = 0.01


def seed_gaps(polarity: Vector, given: Vector, origins: Mask) -> Vector:
    """How far each seed is from its computed value. One of ±1 states a sign, and no strength."""
    wanted = np.where(abs(given) == 1, given * np.maximum(polarity * given, _PLAIN_SEED), given)
    return np.where(origins, wanted - polarity, 0.0)


def spread_gaps(network: Network, gaps: Vector, anchors: Mask) -> Vector:
    """Each node's shift when the anchors move by their gaps."""
    if not gaps.any():
        return gaps
    # An anchor speaks for its senses, which on their own would go with their many other links.
    weights = network.sweep(1.0 * (gaps != 0), signed=False)
    beside = (weights > 0) & ~anchors
    passed_on = _PASSED_ON * network.sweep(gaps) / np.maximum(weights, np.sqrt(weights) + 1e-12)
    shifts = diffuse(network, gaps + passed_on * beside, _REACH, _TOLERANCE, held=anchors | beside)
    return np.where(anchors | (abs(shifts) >= _TOO_SMALL), shifts, 0.0)
