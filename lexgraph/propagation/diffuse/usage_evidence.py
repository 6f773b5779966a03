"""What a word's use says of it. The dictionary teaches the encoder which direction is good."""

from dataclasses import dataclass

import numpy as np

from lexgraph.embeddings.encoder import Vectors
from lexgraph.embeddings.usage_axes import UsageAxes, near_groups
from lexgraph.propagation.diffuse import tuning
from lexgraph.propagation.diffuse.encoded_words import EncodedWords
from lexgraph.propagation.diffuse.nodes import Mask, Vector


@dataclass(frozen=True)
class UsageEvidence:
    """Every vector has a place for each node, and 0 where `encoded` is false."""

    encoded: Mask
    polarity: Vector
    feeling: Vector
    familiarity: Vector  # the log of the vector's length: below 0 for a word that the encoder knows little of
    near_groups: Mask

    @classmethod
    def absent(cls, size: int) -> "UsageEvidence":
        nobody, nothing = np.zeros(size, dtype=bool), np.zeros(size)
        return cls(nobody, nothing, nothing, nothing, nobody)


def usage_evidence(words: EncodedWords, polarity: Vector, feeling: Vector, seeds: Vector) -> UsageEvidence:
    """`polarity` and `feeling` are the dictionary's, for each node."""
    space, vectors = words.space, words.vectors
    axes = _axes(words, polarity, feeling, tuning.ENGLISH_SHARE)
    values = np.clip(space.along(axes.polarity, vectors), -1, 1)
    return UsageEvidence(
        words.placed(np.ones(len(vectors))) > 0,
        words.placed(-values if _are_reversed(seeds[words.numbers], values) else values),
        words.placed(space.along(axes.strength, vectors)),
        words.placed(np.log(np.linalg.norm(vectors, axis=1))),
        words.placed(near_groups(space.encoder, vectors)) * ~words.nodes.phrases > 0,
    )


def find_core(words: EncodedWords, polarity: Vector, feeling: Vector, listed: Mask) -> Vector | None:
    """The dictionary's strongest words of each sign by usage, each weighted by its lead over the rest.

    Ten seeds lean towards their own neighbourhoods. These hundreds hardly depend on which ten were given.
    """
    if _teachers(words, polarity).sum() < tuning.VOCABULARY:
        return None
    good, strong = (words.space.along(axis, words.vectors) for axis in _axes(words, polarity, feeling, 1))
    chosen = listed[words.numbers]
    values = good * np.exp(tuning.BY_FEELING * strong) * chosen
    low, high = np.quantile(values[chosen], [tuning.CORE_SHARE, 1 - tuning.CORE_SHARE])
    return words.placed(values - np.clip(values, low, high))


def _teachers(words: EncodedWords, polarity: Vector) -> Mask:
    return np.asarray(((polarity != 0) & ~words.nodes.phrases)[words.numbers])


def _are_reversed(seeds: Vector, polarity: Vector) -> bool:
    """Whether the seeds of both signs go against the axis, which English gave with no regard to them."""
    return all(side.any() and np.median(seeds[side] * polarity[side]) < 0 for side in (seeds > 0, seeds < 0))


def _axes(words: EncodedWords, polarity: Vector, feeling: Vector, english_share: float) -> UsageAxes:
    """The dictionary's own where it holds enough words, mixed with the shipped ones of English."""
    teachers = _teachers(words, polarity)
    vectors, numbers = words.vectors[teachers], words.numbers[teachers]
    if len(vectors) < tuning.VOCABULARY:
        return words.space.english_axes
    own = taught_axes(vectors, polarity[numbers], feeling[numbers])
    if not words.space.has_axes:
        return own
    english = words.space.english_axes
    # Seeds may mean something else by good and bad, and then English has nothing to add.
    likeness = np.corrcoef(vectors @ own.polarity, vectors @ english.polarity)[0, 1]
    share = np.float32(english_share * max(likeness, 0))
    return UsageAxes(
        *((1 - share) * ours + share * theirs for ours, theirs in zip(own, english, strict=True))
    )


def taught_axes(vectors: Vectors, polarity: Vector, feeling: Vector) -> UsageAxes:
    """Two ridge regressions from these words' vectors."""
    rows = vectors - vectors.mean(axis=0, dtype=np.float64)
    moments = rows.T @ rows + tuning.PENALTY * np.eye(rows.shape[1])
    good = np.linalg.solve(moments, rows.T @ polarity)
    good *= polarity.std() / max((rows @ good).std(), 1e-9)  # a regression shrinks; give back the spread
    size = abs(polarity + rows @ good) / 2 + tuning.FEELING_TAUGHT * feeling
    return UsageAxes(good.astype(np.float32), np.linalg.solve(moments, rows.T @ size).astype(np.float32))
