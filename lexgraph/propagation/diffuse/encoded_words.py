"""The words that usage is asked about, with their vectors, and the words that each is used like."""

from dataclasses import dataclass
from typing import Any

import numpy as np
from numpy.typing import NDArray

from lexgraph.propagation.diffuse.nodes import Mask, Nodes, Numbers, Vector
from lexgraph.text.encoder import Vectors
from lexgraph.text.usage_axes import WordSpace, nearest

UsedLike = dict[int, list[str]]

_USED_LIKE, _AMONG = 4, 12_000  # words shown, from the commonest lemmas


@dataclass(frozen=True)
class EncodedWords:
    space: WordSpace
    nodes: Nodes
    numbers: Numbers
    vectors: Vectors  # a row for each of those numbers
    lemmas: Numbers  # the words that others may be said to be used like
    lemma_vectors: Vectors

    def placed(self, values: NDArray[Any]) -> Vector:
        """A value for each of these words as one for each node, with 0 for the others."""
        return np.bincount(self.numbers, values, len(self.nodes)).astype(float)

    def used_like(self) -> UsedLike:
        rows, _ = nearest(self.vectors, self.lemma_vectors, min(_USED_LIKE + 1, len(self.lemmas)))
        return {
            number: [self.nodes.names[other] for other in others if other != number][:_USED_LIKE]
            for number, others in zip(self.numbers.tolist(), self.lemmas[rows].tolist(), strict=True)
        }


def encode(space: WordSpace, nodes: Nodes, words: Mask, lemmas: Numbers) -> EncodedWords:
    """`lemmas` are among the `words`, the commonest first."""
    numbers, lemmas = np.flatnonzero(words), lemmas[:_AMONG]
    vectors = space.vectors([nodes.names[number] for number in numbers])
    return EncodedWords(space, nodes, numbers, vectors, lemmas, vectors[np.searchsorted(numbers, lemmas)])
