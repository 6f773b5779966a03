"""Stages 1 and 2: from the seeds to a signed value for every node, refined by the glosses."""

from collections.abc import Callable
from dataclasses import dataclass

import numpy as np

from lexgraph.progress import Advance
from lexgraph.propagation.diffuse import tuning
from lexgraph.propagation.diffuse.connotation_evidence import Connotation
from lexgraph.propagation.diffuse.glosses import Glosses
from lexgraph.propagation.diffuse.network import Network
from lexgraph.propagation.diffuse.nodes import Mask, Vector
from lexgraph.propagation.diffuse.solving import diffuse


@dataclass(frozen=True)
class Spread:
    flow: Vector  # the diffusion from the seeds as it was solved, highest at them
    from_links: Vector  # after stage 1, from -1 to 1
    values: Vector  # after the last round, from -1 to 1
    verdicts: Vector  # what each node brought to that round, before its neighbours were averaged in
    contradicted: Mask


# From every node's value by the seeds, to the weight of each word that is to be spread from as well, if any.
FindCore = Callable[[Vector], Vector | None]


class Spreader:
    """`listed` are the nodes of the dictionary that have a path from a seed."""

    def __init__(self, network: Network, given: Vector, anchors: Mask, listed: Mask) -> None:
        self._network, self._given, self._anchors = network, given, anchors
        self._sample = listed & (network.degrees > 0)
        # From 0 to 1: how far the graph is a whole vocabulary, of which shares can be assumed.
        self._breadth = self._sample.sum() / (self._sample.sum() + tuning.VOCABULARY)

    def spread(
        self, glosses: Glosses | None, connotation: Connotation, find_core: FindCore, advance: Advance
    ) -> Spread:
        flow = self.wide(self._given)
        values = self._centred(flow)
        if (core := find_core(np.tanh(values))) is not None:
            values = self._centred(self.wide(core))
        from_links = values
        advance(1)
        for _ in range(tuning.ROUNDS):
            verdicts = self._verdicts(values)
            if glosses:
                # A node with no gloss keeps half its verdict. With all, a thesaurus would confirm itself.
                trust = self._breadth * (1 + glosses.defined) / 2
                verdicts = (1 - trust) * verdicts + trust * glosses.predict(verdicts)
            verdicts = connotation.revise(verdicts, np.tanh(values))
            values = self._centred(self._near(verdicts))
            advance(1)
        return Spread(flow, np.tanh(from_links), np.tanh(values), verdicts, self._contradicted(values))

    def wide(self, given: Vector) -> Vector:
        """Both signs get the same mass, and a seed with many links does not drown the others."""
        totals = self._network.totals
        source = np.divide(given, np.sqrt(totals), out=np.zeros_like(totals), where=totals > 0)
        for side in (source > 0, source < 0):
            source[side] /= abs(source * totals)[side].sum()
        neutral = self._anchors & (self._given == 0)
        return diffuse(self._network, source, tuning.WIDE, held=neutral)

    def _near(self, verdicts: Vector) -> Vector:
        share = np.where(self._network.degrees > 0, 1 - tuning.NEAR, 1)  # an unlinked node has only its text
        source = np.where(self._anchors, self._given, share * verdicts)
        return diffuse(self._network, source, tuning.NEAR, held=self._anchors)

    def _centred(self, values: Vector) -> Vector:
        """With 0 for a neutral node and 1 for a clearly polar one."""
        sample = self._sample & (values != 0)
        if not sample.any():
            return values
        # Antonyms give seeds of one sign the other too. Without them there is no middle to find.
        if values[sample].min() < 0 < values[sample].max():
            weights = self._network.totals[sample]
            zero = np.quantile(values[sample], tuning.NEUTRAL_SHARE, weights=weights, method="inverted_cdf")
            values = np.where(values != 0, values - self._breadth * zero, 0.0)
        return values / self._size_at(values, tuning.CLEAR_AT)

    def _size_at(self, values: Vector, quantile: float) -> float:
        sizes = abs(values[self._sample & (values != 0)])
        return float(np.quantile(sizes, quantile)) if len(sizes) else 0.0

    def _verdicts(self, values: Vector) -> Vector:
        """0 for the neutral share, and levelling off at ±1, so that nearness to a seed stops counting."""
        floor = self._breadth * self._size_at(values, tuning.NEUTRAL_SHARE * self._breadth)
        verdicts = np.sign(values) * np.tanh(np.maximum(abs(values) - floor, 0) / (1 - floor))
        return np.where(self._anchors, self._given, verdicts)

    def _contradicted(self, values: Vector) -> Mask:
        """The seeds that get the other sign when they are left out.

        A wrong seed persuades its neighbours, but never quite, so only those with weak neighbours are tried.
        """
        signs, network = np.sign(self._given) * self._sample, self._network
        support = signs * network.sweep(values) / np.maximum(network.totals, 1e-9)
        suspects = np.flatnonzero((signs != 0) & (support < tuning.SURE))
        contradicted = np.zeros(len(signs), dtype=bool)
        for fold in range(min(len(suspects), tuning.SUSPECT_FOLDS)):
            left_out, others = suspects[fold :: tuning.SUSPECT_FOLDS], self._given.copy()
            others[left_out] = 0
            support = signs * self._centred(self.wide(others))
            contradicted[left_out] = support[left_out] < -tuning.FAINT
        return contradicted
