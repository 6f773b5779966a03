"""The words and synsets of a run, numbered in the order of their names.

Every vector is indexed by these numbers, so no result depends on the order of loading.
"""

from collections.abc import Sequence
from dataclasses import dataclass
from functools import cached_property

import numpy as np
from numpy.typing import NDArray

from lexgraph.graph.held_sources import held_sources
from lexgraph.propagation.task import Task

Vector = NDArray[np.float64]
Numbers = NDArray[np.int64]
Mask = NDArray[np.bool_]

# These formats list a word's senses in no meaningful order.
_UNRANKED_FORMATS = ("omw", "mythes")


class Numbering:
    """Gives the numbers of the graph's nodes. Their ids may be of any size, so they cannot index an array."""

    def __init__(self, ids: Numbers) -> None:
        self._order = np.argsort(ids)
        self._sorted = ids[self._order]

    def __getitem__(self, ids: Sequence[int] | Numbers) -> Numbers:
        return self._order[np.searchsorted(self._sorted, np.asarray(ids, dtype=np.int64))]


@dataclass(frozen=True)
class Senses:
    edges: Numbers
    words: Numbers
    synsets: Numbers
    shares: Vector  # of the word's senses in that source


@dataclass(frozen=True)
class Nodes:
    """The language's own words come first, then bridge words, then synsets."""

    names: list[str]  # a word's form or a synset's id
    langs: list[str]  # of the words
    own: int  # how many words are the language's own
    ids: Numbers  # the graph's node for each number
    numbers: Numbering
    nouns: Mask  # the synsets that are nouns
    senses: Senses

    def __len__(self) -> int:
        return len(self.names)

    @property
    def words(self) -> int:
        return len(self.langs)

    @cached_property
    def phrases(self) -> Mask:
        return np.array(
            [" " in name or "-" in name for name in self.names[: self.words]]
            + [False] * (len(self) - self.words)
        )


def read_nodes(task: Task) -> Nodes:
    lang = task.language.code
    word_ids, langs, forms = task.graph.read("propagate/diffuse/words", sources=task.sources)[0]
    synset_ids, keys, parts = task.graph.read("propagate/diffuse/synsets", sources=task.sources)[0]
    words = sorted(zip([each != lang for each in langs], langs, forms, word_ids, strict=True))
    synsets = sorted(zip(keys, parts, synset_ids, strict=True))
    ids = np.array([node[-1] for node in (*words, *synsets)], dtype=np.int64)
    numbers = Numbering(ids)
    return Nodes(
        names=[word[2] for word in words] + [synset[0] for synset in synsets],
        langs=[word[1] for word in words],
        own=langs.count(lang),
        ids=ids,
        numbers=numbers,
        nouns=np.array([False] * len(words) + [synset[1] == "noun" for synset in synsets]),
        senses=_read_senses(task, numbers),
    )


def _read_senses(task: Task, numbers: Numbering) -> Senses:
    """Each source gives a word one unit of weight, so a word of many senses pulls little on each."""
    parts = []
    for source in held_sources(task.graph):
        if source.name in task.sources:
            lists = task.graph.read("propagate/diffuse/senses", source=source.name)[0]
            edges, words, synsets, ranks = (np.array(each, dtype=np.int64) for each in lists)
            words, synsets = numbers[words], numbers[synsets]
            # Whole numbers add up to the same total in any order.
            points = np.ones_like(ranks) if source.format in _UNRANKED_FORMATS else 2**30 // (1 + ranks)
            parts.append((edges, words, synsets, points / np.bincount(words, points)[words]))
    return Senses(*map(np.concatenate, zip(*parts, strict=True)))
