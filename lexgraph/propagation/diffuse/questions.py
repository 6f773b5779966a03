"""Finds the words whose answer would help most: doubtful, and with doubtful words around them."""

import numpy as np

from lexgraph.propagation.diffuse.network import Network
from lexgraph.propagation.diffuse.nodes import Mask, Nodes, Numbers
from lexgraph.propagation.diffuse.tracing import Workings

_MOST = 2000


def questions(
    nodes: Nodes, network: Network, workings: Workings, shown: Mask, neighbours: Numbers
) -> list[str]:
    scores = workings.scores
    # What a wrong sign would cost: its chance, times how much the word is used to judge things.
    doubt = (1 - scores.reliability) * scores.subjectivity * (2.2 + scores.commonness)
    doubt *= shown & ~workings.entered & ~scores.grammar & (workings.shift == 0)
    around = doubt
    for _ in range(4):  # how much doubt would follow each word within two synonyms' reach
        around = doubt + 0.9 * network.sweep(around / np.maximum(network.totals, 1e-9), signed=False)
    priority = doubt * around

    starts = np.concatenate([[0], np.cumsum(network.degrees[: nodes.own])])
    asked: list[str] = []
    covered = np.zeros(len(nodes), dtype=bool)
    for number in np.argsort(-priority, kind="stable")[: min(np.count_nonzero(priority), 10 * _MOST)]:
        own = neighbours[starts[number] : starts[number + 1]]
        # One answer serves its synonyms too.
        if not covered[number] and covered[own].sum() <= len(own) / 4:
            asked.append(nodes.names[number])
            covered[own] = True
    return asked[:_MOST]
