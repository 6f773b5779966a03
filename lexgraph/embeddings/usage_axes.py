"""What a word's vector says of it: how good or bad it is, how strong, and whether it names a group.

English's graph taught these. scripts/ship_english.py writes what it taught, so that any language that the
encoder knows can use it with no dictionary.
"""

import json
from collections.abc import Sequence
from functools import cache, cached_property
from multiprocessing.pool import ThreadPool
from typing import Any, NamedTuple

import numpy as np
from numpy.typing import NDArray
from threadpoolctl import threadpool_limits

from lexgraph.embeddings.encoder import Encoder, Vectors
from lexgraph.embeddings.word_vectors import word_vectors
from lexgraph.errors import Arg, LexgraphError
from lexgraph.files.languages import Language, shipped_language
from lexgraph.files.lexicons import read_entries
from lexgraph.shipped import SHIPPED_AXES, SHIPPED_LEXICON
from lexgraph.text.common_words import commonest
from lexgraph.text.known_words import KnownWords

_EVERY = 30  # of the commonest words, to find the middle of a language
_TEACHING, _TEACHING_EVERY = 20_000, 4  # of the commonest English words, to teach another encoder
_SPREAD = 0.33  # of those words along the shipped axis
_SEEDS_RIGHT = 0.8
_NEAR_A_GROUP = 0.62  # cosine
WELL_KNOWN = 0.75  # the length of a vector; shorter ones are near others by their spelling
_ROWS_AT_ONCE, _THREADS = 512, 4


class UsageAxes(NamedTuple):
    """Directions in a `WordSpace`. Only those of the default encoder are shipped."""

    polarity: Vectors
    strength: Vectors  # how much feeling a word carries, of either sign


class WordSpace:
    """A language's word vectors less their mean, with a mean length of 1.

    A word that the encoder hardly knows lies near the mean, so its vector is short.
    """

    def __init__(self, encoder: Encoder, language: Language) -> None:
        self.encoder, self.known, self._language = encoder, KnownWords(language.code), language
        self.has_axes = encoder.is_default  # the shipped ones
        sample = word_vectors(encoder, language, commonest(self.known)[::_EVERY])
        self._centre = sample.mean(axis=0)
        self._length = np.linalg.norm(sample - self._centre, axis=1).mean()
        self._sample = (sample - self._centre) / self._length

    def vectors(self, words: Sequence[str]) -> Vectors:
        return np.asarray((word_vectors(self.encoder, self._language, words) - self._centre) / self._length)

    @cached_property
    def english_axes(self) -> UsageAxes:
        """Another encoder learns them from the package's English lexicon, and must know both languages."""
        if self.encoder.is_default:
            return shipped_axes()
        english = WordSpace(self.encoder, shipped_language("en"))
        polarities = {entry.word: entry.polarity for entry in read_entries(SHIPPED_LEXICON)}
        words = commonest(english.known)[:_TEACHING:_TEACHING_EVERY]
        vectors, values = english.vectors(words), np.array([polarities.get(word, 0) for word in words])
        good, strong = np.linalg.solve(
            vectors.T @ vectors + np.eye(vectors.shape[1]), vectors.T @ np.column_stack([values, abs(values)])
        ).T.astype(np.float32)
        axes = UsageAxes(good * (_SPREAD / (vectors @ good).std()), strong)
        seeds = self._language.seeds
        agreeing = (
            self.along(axes.polarity, self.vectors(list(seeds))) * list(seeds.values()) > 0 if seeds else ()
        )
        if sum(agreeing) < _SEEDS_RIGHT * len(seeds):
            cause = f"The encoder {self.encoder.name} does not relate {self._language.name} to English."
            raise LexgraphError(
                cause, "Add a dictionary for it to learn from, or leave out {}.", Arg("encoder")
            )
        return axes

    def along(self, axis: Vectors, vectors: Vectors) -> NDArray[np.float64]:
        """Each vector's place on an axis, where the language's middle word is at 0."""
        return np.asarray(vectors @ axis - np.median(self._sample @ axis), dtype=np.float64)


def shipped_axes() -> UsageAxes:
    return UsageAxes(*(np.array(shipped_file()[name], dtype=np.float32) for name in UsageAxes._fields))


def unit(vectors: Vectors) -> Vectors:
    return np.asarray(vectors / np.maximum(np.linalg.norm(vectors, axis=1, keepdims=True), 1e-9))


def nearest(vectors: Vectors, among: Vectors, count: int) -> tuple[NDArray[np.int64], Vectors]:
    """For each vector the rows of `among` with the highest cosines, and those cosines."""
    among = unit(among)
    rows = np.zeros((len(vectors), count), dtype=np.int64)
    cosines = np.zeros(rows.shape, dtype=np.float32)

    def search(start: int) -> None:
        block = slice(start, start + _ROWS_AT_ONCE)
        table = unit(vectors[block]) @ among.T
        for place in range(count):
            best = np.arange(len(table)), table.argmax(axis=1)
            rows[block, place], cosines[block, place] = best[1], table[best]
            table[best] = -1

    # One thread a block, since the last digits of a product depend on how many share it.
    with threadpool_limits(1), ThreadPool(_THREADS) as pool:
        pool.map(search, range(0, len(vectors), _ROWS_AT_ONCE))
    return rows, cosines


def near_groups(encoder: Encoder, vectors: Vectors) -> NDArray[np.bool_]:
    """Which vectors lie close to an English word for a group of people, and closer than to any opinion.

    The opinions are those that lie near such words, as *racist* does to *racial*.
    """
    groups, opinions = shipped_file()["groups"], shipped_file()["opinions"]
    rows, cosines = nearest(
        vectors, WordSpace(encoder, shipped_language("en")).vectors([*groups, *opinions]), 1
    )
    well_known = np.linalg.norm(vectors, axis=1) >= WELL_KNOWN
    return np.asarray((rows[:, 0] < len(groups)) & (cosines[:, 0] >= _NEAR_A_GROUP) & well_known)


@cache
def shipped_file() -> Any:
    return json.loads(SHIPPED_AXES.read_bytes())
