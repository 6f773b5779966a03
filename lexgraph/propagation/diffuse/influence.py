"""The words that a person should look at: those that a run may have wrong, and whose answer helps most."""

import numpy as np

from lexgraph.model import NEUTRAL_BELOW
from lexgraph.propagation.diffuse import tuning
from lexgraph.propagation.diffuse.network import Network
from lexgraph.propagation.diffuse.nodes import Mask, Nodes
from lexgraph.propagation.diffuse.solving import smoothed
from lexgraph.propagation.diffuse.stages import StageResults

_MOST = 2000
_RARE, _COMMON = 2.3, 3.0  # Zipf frequencies: once in five million words, and once in a million


def overruled(nodes: Nodes, results: StageResults, shown: Mask) -> list[str]:
    """The common words that end neutral or reversed although some evidence is sure, commonest first."""
    surest, zipf = results.scores.surest, results.zipf * ~nodes.phrases
    lost = (abs(surest) >= tuning.SURE) & (np.sign(surest) * results.polarity < NEUTRAL_BELOW)
    found = np.flatnonzero(lost & _open_words(results, shown) & (zipf >= _COMMON))
    return [nodes.names[number] for number in found[np.argsort(-zipf[found], kind="stable")]]


def _open_words(results: StageResults, shown: Mask) -> Mask:
    """Not those that a person or a class decides, nor forms, which an answer for their lemma serves."""
    decided = results.entered | results.classes.muted | (abs(results.shift) >= NEUTRAL_BELOW)
    return np.asarray(shown & ~decided & (results.readings.lemmas.sum(axis=1) == 0))


def questions(nodes: Nodes, network: Network, results: StageResults, shown: Mask) -> list[str]:
    scores, open_words = results.scores, _open_words(results, shown)
    # What a wrong sign would cost: its chance, times how much the word is used to judge things.
    doubt = (1 - scores.reliability) * scores.subjectivity * open_words
    zipf = results.zipf * ~nodes.phrases  # a phrase is rarer than its words
    commonness = np.logaddexp(zipf - _RARE, 0)
    around = smoothed(network, doubt * commonness / np.maximum(network.totals, 1e-9)) * network.totals
    priority = np.maximum(doubt * (network.closeness @ around), 0)

    # Before all others come the words with conflicting evidence, the surest conflicts first.
    disputed = open_words & (scores.dissent >= tuning.FAINT) & (zipf > 0)
    priority = np.where(disputed, priority.max(initial=0) + scores.dissent**2 * commonness, priority)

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
