"""The words that usage is asked about, with their vectors, and the words that each is used like."""

from dataclasses import dataclass
from typing import Any

import numpy as np
from numpy.typing import NDArray

from lexgraph.embeddings.encoder import Vectors
from lexgraph.embeddings.usage_axes import WordSpace, nearest
from lexgraph.propagation.diffuse import tuning
from lexgraph.propagation.diffuse.nodes import Mask, Nodes, Numbers, Vector
from lexgraph.text.common_words import commonest
from lexgraph.text.known_words import KnownWords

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


def in_use(nodes: Nodes, listed: Mask, space: WordSpace, zipf: Vector) -> Mask:
    least = np.log10(space.known.frequency(commonest(space.known)[-1]) * 1e9)
    # A phrase of everyday words is likely to be met, and often does not mean what a dictionary says.
    return np.where(nodes.phrases, zipf >= tuning.VERY_COMMON, (zipf >= least) | ~listed)


def zipf_frequencies(nodes: Nodes, known: KnownWords) -> Vector:
    """The log of a word's uses in a billion, and for a phrase that of its rarest word. 0 for other nodes."""
    shares = np.zeros(len(nodes))
    if known.has_frequencies:
        shares[: nodes.own] = [
            min(map(known.frequency, form.replace("-", " ").split(" "))) for form in nodes.names[: nodes.own]
        ]
    return np.asarray(np.log10(np.maximum(shares * 1e9, 1)))
