"""The words that the encoder takes for near synonyms, which link a graph that has no dictionary."""

from collections.abc import Sequence

import numpy as np
from threadpoolctl import threadpool_limits

from lexgraph.embeddings.usage_axes import WordSpace, nearest

_NEIGHBOURS = 4
_LEAST_COSINE = 0.6
_LEAST_LENGTH = 0.6  # of a vector; shorter ones lie near each other by their spelling
_WIDEST_GAP, _CLEAR, _STRONG = 0.45, 0.15, 0.7  # on the axis from bad to good


def near_synonyms(space: WordSpace, words: Sequence[str]) -> list[tuple[str, str]]:
    """Each word with its nearest ones. Antonyms are among those, and only the axis tells them apart."""
    vectors = space.vectors(words)
    known = np.flatnonzero(np.linalg.norm(vectors, axis=1) >= _LEAST_LENGTH)
    vectors = vectors[known]
    with threadpool_limits(1):  # the last digits of a product depend on the number of threads
        rows, cosines = nearest(vectors, vectors, min(_NEIGHBOURS + 1, len(known)))  # one is the word itself
        polarity = np.clip(space.along(space.english_axes.polarity, vectors), -_STRONG, _STRONG)
    own, other = polarity[:, None], polarity[rows]
    opposed = (own * other < 0) & (np.minimum(abs(own), abs(other)) >= _CLEAR)
    starts, places = np.nonzero((cosines >= _LEAST_COSINE) & (abs(own - other) <= _WIDEST_GAP) & ~opposed)
    pairs = np.sort(np.column_stack([known[starts], known[rows[starts, places]]]), axis=1)
    return [(words[a], words[b]) for a, b in np.unique(pairs, axis=0).tolist() if a != b]
