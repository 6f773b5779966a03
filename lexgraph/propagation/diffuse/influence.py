"""Finds the words whose answer would help most: doubtful, and with doubtful words around them."""

import numpy as np

from lexgraph.propagation.diffuse import tuning
from lexgraph.propagation.diffuse.network import Network
from lexgraph.propagation.diffuse.nodes import Mask, Nodes
from lexgraph.propagation.diffuse.solving import smoothed
from lexgraph.propagation.diffuse.stages import Workings

_MOST = 2000
_RARE = 0.2  # the commonness of the rarest word
_CLEAR_CONFLICT = 0.1  # the product of two values of opposite signs
_SETTLED = 0.1  # a word that an earlier answer moved this far needs no question of its own


def questions(nodes: Nodes, network: Network, workings: Workings, shown: Mask) -> list[str]:
    scores = workings.scores
    open_words = shown & ~workings.entered & ~workings.classes.muted & (abs(workings.shift) < _SETTLED)
    open_words &= workings.readings.lemmas.sum(axis=1) == 0  # an answer for a lemma serves its forms
    # What a wrong sign would cost: its chance, times how much the word is used to judge things.
    doubt = (1 - scores.reliability) * scores.subjectivity * open_words
    zipf = workings.zipf * ~nodes.phrases  # a phrase is rarer than its words
    commonness = np.clip(zipf, *tuning.ZIPF_RANGE) - tuning.ZIPF_RANGE[0] + _RARE
    at_stake = doubt * commonness / np.maximum(network.totals, 1e-9)
    around = smoothed(network, at_stake, tuning.NEAR) * network.totals
    priority = np.maximum(doubt * (network.closeness @ around), 0)

    # Before all others come the words on which the dictionary and usage clearly disagree.
    disputed = open_words & (scores.conflict >= _CLEAR_CONFLICT) & (zipf > 0)
    priority = np.where(disputed, priority.max(initial=0) + doubt * commonness, priority)

    starts, neighbours = network.links.starts, network.links.neighbours
    asked: list[str] = []
    covered = np.zeros(len(nodes), dtype=bool)
    for number in np.argsort(-priority, kind="stable")[: min(np.count_nonzero(priority), 10 * _MOST)]:
        own = neighbours[starts[number] : starts[number + 1]]
        # One answer serves its synonyms too.
        if not covered[number] and covered[own].sum() <= len(own) / 4:
            asked.append(nodes.names[number])
            covered[own] = True
    return asked[:_MOST]
