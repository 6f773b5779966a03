"""Finding listed phrases in a whole batch at once, by walking their tree a word at a time."""

from collections.abc import Collection, Iterator
from itertools import chain

import numpy as np
from numpy.typing import NDArray

from lexgraph.model.stems import Stems
from lexgraph.scoring.index import Keys

Ints = NDArray[np.intp]

_SIEVE = (1 << 20) - 1  # most pairs of words start no phrase, and a table of this size tells so at once


class PhraseFinder:
    def __init__(self, phrases: Collection[Keys]) -> None:
        self.words = {word: number for number, word in enumerate(dict.fromkeys(chain(*phrases)), 1)}
        self._stems = Stems(self.words)
        self._width = 2 * len(self.words) + 1
        self._phrases: dict[int, Keys] = {}  # by the node at which each ends; a first word is its own node
        edges: dict[int, int] = {}
        for phrase in phrases:
            node = self.words[phrase[0]]
            for word in phrase[1:]:
                node = edges.setdefault(node * self._width + self.words[word], self._width + len(edges))
            self._phrases[node] = phrase
        self._edges = np.array([*sorted(edges), np.iinfo(np.intp).max])
        self._children = np.array([*map(edges.get, sorted(edges))], dtype=np.intp)
        self._may_be_edge = np.zeros(_SIEVE + 1, dtype=bool)
        self._may_be_edge[self._edges & _SIEVE] = True
        self._is_end = np.zeros(self._width + len(edges), dtype=bool)
        self._is_end[list(self._phrases)] = True

    def numbers(self, key: str, lemma: str) -> tuple[int, int]:
        """A word's number as it is written, and that of a stem such as `treat*` or else of its lemma."""
        return self.words.get(key, 0), self._stems.longest(key) or self.words.get(lemma, 0) * (lemma != key)

    def find(self, keys: Ints, lemmas: Ints, may_start: NDArray[np.bool_]) -> Iterator[tuple[int, Keys]]:
        """Each phrase with its first word's place, in order, and of those at one place the longest first.

        `keys` and `lemmas` number the words as `self.words` does. A word matches by either, but a first
        word by its lemma only where `may_start` allows it.
        """
        as_written, inflected = keys.nonzero()[0], (lemmas * may_start).nonzero()[0]
        starts = np.concatenate((as_written, inflected))
        nodes = np.concatenate((keys[as_written], lemmas[inflected]))
        found: list[tuple[Ints, Ints]] = []
        while len(starts):
            ends = self._is_end[nodes]
            found.append((starts[ends], nodes[ends]))
            following, stems = starts + len(found), nodes * self._width
            inflected = (by_lemma := lemmas[following]).nonzero()[0]
            starts = np.concatenate((starts, starts[inflected]))
            edges = np.concatenate((stems + keys[following], stems[inflected] + by_lemma[inflected]))
            tried = self._may_be_edge[edges & _SIEVE].nonzero()[0]
            places = self._edges.searchsorted(edges := edges[tried])
            is_edge = self._edges[places] == edges
            starts, nodes = starts[tried[is_edge]], self._children[places[is_edge]]
        if found:
            starts, nodes = map(np.concatenate, zip(*reversed(found), strict=True))
            order = starts.argsort(kind="stable")
            phrases = map(self._phrases.__getitem__, nodes[order].tolist())
            yield from zip(starts[order].tolist(), phrases, strict=True)
