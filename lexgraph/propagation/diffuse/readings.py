"""From the values of senses to that of a word's usual reading."""

import numpy as np
from scipy.sparse import csr_array, diags_array

from lexgraph.propagation.diffuse.meanings import Meanings
from lexgraph.propagation.diffuse.nodes import Mask, Nodes, Vector
from lexgraph.propagation.diffuse.weighing import Links


class Readings:
    """Weighs each way to read a word: its own node, its senses, and for a form those of its lemma.

    A sense weighs its share of the word, plus the root of its count in the wordnet's tagged corpus. So
    *ordered* is mostly the verb *order*, and hardly the adjective. Other nodes have just themselves.
    """

    def __init__(self, nodes: Nodes, meanings: Meanings, links: Links) -> None:
        shape, senses = (len(nodes), len(nodes)), nodes.senses
        linked = csr_array((links.weights != 0, links.neighbours, links.starts), shape=shape)  # not cut
        shares = csr_array((senses.shares, (senses.words, senses.synsets)), shape=shape)
        self.own_senses = own = (shares + meanings.tagged.sqrt()).multiply(linked)
        self.lemmas = csr_array(meanings.lemmas.multiply(linked))
        self._senses = own + self.lemmas @ own
        selves = diags_array(1.0 * meanings.listed)
        self._all = self._senses + selves + self.lemmas @ selves

    def mean(self, values: Vector) -> Vector:
        return weighted_mean(self._all, values)

    def share(self, synsets: Mask | Vector) -> Vector:
        """How much of each word's use falls to these synsets, or the mean of a value that synsets have."""
        return weighted_mean(self._senses, synsets.astype(float))

    def own_share(self, synsets: Mask) -> Vector:
        """The same without its lemma's senses: the adjective *crowded*, and not the verb *crowd*."""
        return weighted_mean(self.own_senses, synsets.astype(float))


def weighted_mean(weights: csr_array, values: Vector) -> Vector:
    return np.asarray(weights @ values / np.maximum(weights.sum(axis=1), 1e-9))
