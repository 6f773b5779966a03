"""Stage 4: what a word's use says of it. The dictionary teaches the encoder which direction is good."""

from dataclasses import dataclass
from typing import Any

import numpy as np
from numpy.typing import NDArray

from lexgraph.errors import Arg, LexgraphError
from lexgraph.propagation.diffuse import tuning
from lexgraph.propagation.diffuse.encoded_words import EncodedWords, UsedLike
from lexgraph.propagation.diffuse.nodes import Mask, Vector
from lexgraph.text.encoder import Vectors
from lexgraph.text.usage_axes import UsageAxes, WordSpace, near_groups, shipped_axes


@dataclass(frozen=True)
class UsageWitness:
    """Every vector has a place for each node, and 0 where `heard` is false."""

    heard: Mask
    polarity: Vector
    strength: Vector
    familiarity: Vector  # the log of the vector's length: below 0 for a word that the encoder hardly knows
    near_groups: Mask
    used_like: UsedLike
    axes: UsageAxes | None

    @classmethod
    def unheard(cls, size: int) -> "UsageWitness":
        nobody, nothing = np.zeros(size, dtype=bool), np.zeros(size)
        return cls(nobody, nothing, nothing, nothing, nobody, {}, None)


@dataclass(frozen=True)
class Teaching:
    """What the dictionary has to teach, for each node."""

    polarity: Vector
    strength: Vector
    teachers: Mask
    seeds: Vector


def hear_usage(words: EncodedWords, used_like: UsedLike, lesson: Teaching) -> UsageWitness:
    space, nodes, numbers, vectors = words.space, words.nodes, words.numbers, words.vectors
    teaching = numbers[lesson.teachers[numbers]]
    axes = _axes(
        space, vectors[lesson.teachers[numbers]], lesson.polarity[teaching], lesson.strength[teaching]
    )

    if _are_reversed(lesson.seeds[numbers], space.along(axes.polarity, vectors)):
        axes = axes._replace(polarity=-axes.polarity)

    def placed(values: NDArray[Any]) -> Vector:
        return np.bincount(numbers, values, len(nodes)).astype(float)

    zero_at = 0.5 if space.lang == "en" else tuning.ZERO_AT
    return UsageWitness(
        placed(np.ones(len(numbers))) > 0,
        placed(np.clip(space.along(axes.polarity, vectors, zero_at), -1, 1)),
        placed(space.along(axes.strength, vectors)),
        placed(np.log(np.linalg.norm(vectors, axis=1))),
        placed(near_groups(space.encoder, vectors) & ~nodes.phrases[numbers]) > 0,
        used_like,
        axes,
    )


def _are_reversed(seeds: Vector, polarity: Vector) -> bool:
    """Whether the seeds of both signs go against the axis, which English gave with no regard to them."""
    return all(side.any() and np.median(seeds[side] * polarity[side]) < 0 for side in (seeds > 0, seeds < 0))


def _axes(space: WordSpace, vectors: Vectors, polarity: Vector, strength: Vector) -> UsageAxes:
    """The dictionary's own where it holds enough words, and for other languages English's as well."""
    if len(vectors) < tuning.FEWEST_TEACHERS:
        if space.encoder.is_default:
            return shipped_axes()
        cause = f"The seeds reach {len(vectors):,} common words, too few to teach another encoder."
        raise LexgraphError(cause, "Add a dictionary, or leave out {}.", Arg("encoder"))
    own = _taught(vectors, polarity, strength)
    if space.lang == "en" or not space.encoder.is_default:
        return own
    english = shipped_axes()
    # Seeds may mean something else by good and bad, and then English has nothing to add.
    likeness = np.corrcoef(vectors @ own.polarity, vectors @ english.polarity)[0, 1]
    share = np.float32(tuning.ENGLISH_SHARE * max(likeness, 0))
    return UsageAxes(
        *((1 - share) * ours + share * theirs for ours, theirs in zip(own, english, strict=True))
    )


def _taught(vectors: Vectors, polarity: Vector, strength: Vector) -> UsageAxes:
    rows = vectors - vectors.mean(axis=0, dtype=np.float64)
    moments = rows.T @ rows + tuning.USAGE_PENALTY * np.eye(rows.shape[1])
    good = np.linalg.solve(moments, rows.T @ polarity)
    good *= polarity.std() / max((rows @ good).std(), 1e-9)  # a regression shrinks; give back the spread
    size = abs(polarity + rows @ good) / 2 + tuning.STRENGTH_TAUGHT * strength
    return UsageAxes(good.astype(np.float32), np.linalg.solve(moments, rows.T @ size).astype(np.float32))
