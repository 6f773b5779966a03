"""Stage 5: from the two witnesses to the numbers that people read: polarity, subjectivity and reliability."""

from dataclasses import dataclass

import numpy as np

from lexgraph.propagation.diffuse import tuning
from lexgraph.propagation.diffuse.classes import WordClasses
from lexgraph.propagation.diffuse.nodes import Mask, Vector
from lexgraph.propagation.diffuse.usage_evidence import UsageWitness


@dataclass(frozen=True)
class DictionaryWitness:
    """What the dictionary says of each node's usual reading."""

    polarity: Vector  # 0 where it says nothing
    charge: Vector  # how much is said around the node, for either sign
    strength: Vector  # from intensifiers in glosses, and from being an emotion
    personal: Vector  # the share of its senses that are nouns for persons
    firm: Mask  # it stands unless usage says much the same


@dataclass(frozen=True)
class Scores:
    polarity: Vector
    subjectivity: Vector
    reliability: Vector
    conflict: Vector  # above 0 where the witnesses give opposite signs

    def mixed_with(self, others: "Scores", share: Vector) -> "Scores":
        return Scores(*(own + share * (vars(others)[name] - own) for name, own in vars(self).items()))


def score(dictionary: DictionaryWitness, usage: UsageWitness, classes: WordClasses, zipf: Vector) -> Scores:
    product = dictionary.polarity * usage.polarity
    conflict = np.maximum(-product, 0)
    commonness = np.clip(zipf, *tuning.ZIPF_RANGE) - tuning.ZIPF_RANGE[0]
    trust = tuning.TRUST + tuning.TRUST_BY_GAP * abs(usage.polarity - dictionary.polarity) * commonness
    heard = usage.heard & ~(dictionary.firm & (product < dictionary.polarity**2 / 2))
    trust = np.where(dictionary.polarity == 0, 1, np.minimum(trust, 1)) * heard
    value = (1 - trust) * dictionary.polarity + trust * usage.polarity

    # Where usage is not heard, the value's size stands in for the feeling that usage would have found.
    feeling = np.where(heard, usage.strength, tuning.UNHEARD_FEELING * abs(value))
    strength = np.exp(
        tuning.SIZE
        + tuning.IF_POSITIVE * (value > 0)
        + tuning.BY_GLOSSES * dictionary.strength
        + tuning.BY_USAGE * feeling
        + tuning.BY_LENGTH * usage.familiarity * heard
    )
    kept = np.where(classes.muted, tuning.MUTED, 1)
    # The commonest words, and people's roles, are often pleasant without being opinions.
    bar = tuning.BAR * np.clip(zipf - tuning.VERY_COMMON, dictionary.personal, 1) * (value > 0)
    size = _levelled(abs(value) ** tuning.STEEPNESS * strength)
    polarity = np.sign(value) * size * (1 + bar**2) / (1 + (bar / np.maximum(size, 1e-30)) ** 2) * kept
    subjectivity = _levelled(dictionary.charge * strength) * kept

    # With one witness, agreement is that of the node's neighbourhood.
    alone = np.minimum(abs(value), value**2 / np.maximum(dictionary.charge, 1e-9)) / 2
    agreement = np.where(product != 0, np.sign(product) * np.sqrt(abs(product)), alone)
    odds = np.maximum(
        tuning.RELIABILITY[0] * np.sqrt(abs(value)) + tuning.RELIABILITY[1] * agreement, np.sqrt(abs(value))
    )
    return Scores(
        np.where(classes.slur, np.minimum(polarity, tuning.SLUR), polarity),
        subjectivity,
        1 / (1 + np.exp(-np.where(classes.slur, sum(tuning.RELIABILITY), odds))),
        conflict,
    )


def _levelled(size: Vector) -> Vector:
    return np.asarray(size / (1 + size))
