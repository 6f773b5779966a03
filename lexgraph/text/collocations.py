"""Words that keep together far more often than they stand apart."""

import numpy as np
from numpy.typing import NDArray

Numbers = NDArray[np.intp]


def collocations(
    words: Numbers, may_start: NDArray[np.bool_], length: int, fewest: int, least_bond: float
) -> tuple[Numbers, Numbers]:
    """Where in a row of numbered words each use of one starts, and how many uses it has in all.

    `least_bond` is the share of the uses of its first or its last word that must be in it.
    """
    starts = np.flatnonzero(may_start)
    runs, uses = words[starts[:, None] + np.arange(length)], np.bincount(words)
    _, places, counts = np.unique(
        runs @ len(uses) ** np.arange(length), return_inverse=True, return_counts=True
    )
    is_bonded = counts[places] >= np.maximum(fewest, least_bond * uses[runs[:, [0, -1]]].min(axis=1))
    is_bonded &= runs[:, 0] != runs[:, -1]
    return starts[is_bonded], counts[places][is_bonded]
