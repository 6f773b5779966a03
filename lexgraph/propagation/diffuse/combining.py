"""Stage 4: from the evidence to the numbers that people read: polarity, subjectivity and reliability."""

from dataclasses import dataclass

import numpy as np

from lexgraph.propagation.diffuse import tuning
from lexgraph.propagation.diffuse.classes import WordClasses
from lexgraph.propagation.diffuse.connotation_evidence import ConnotationEvidence
from lexgraph.propagation.diffuse.nodes import Vector
from lexgraph.propagation.diffuse.usage_evidence import UsageEvidence


@dataclass(frozen=True)
class DictionaryEvidence:
    """What the dictionary says of each node's usual reading."""

    polarity: Vector  # 0 where it says nothing
    charge: Vector  # how much is said around the node, for either sign
    feeling: Vector  # from intensifiers in glosses, and from being an emotion
    topical: Vector  # the share of its senses that name a thing, act or amount, and no quality or feeling


@dataclass(frozen=True)
class Scores:
    polarity: Vector
    subjectivity: Vector
    reliability: Vector
    surest: Vector  # what the surest kind of evidence says
    dissent: Vector  # how sure any evidence of the other sign is, or 0


def score(
    dictionary: DictionaryEvidence,
    usage: UsageEvidence,
    connotation: ConnotationEvidence,
    classes: WordClasses,
    zipf: Vector,
) -> Scores:
    said = np.array([dictionary.polarity, usage.polarity, connotation.polarity])
    presence = np.array([np.ones(len(zipf)), usage.encoded, connotation.share])
    weights = presence * [[tuning.DICTIONARY_WEIGHT], [1], [1]]
    # Squared before they are averaged, sure evidence outweighs faint, and only sure evidence cancels it.
    evidence = np.average(said * abs(said), axis=0, weights=weights)
    strength = tuning.SIZE * np.exp(tuning.BY_FEELING * (usage.feeling + dictionary.feeling))
    size = _levelled(abs(evidence) * strength)

    # The evidence tells what is desirable. A thing that people want is no praise, nor is an everyday word.
    bar = tuning.BAR * (dictionary.topical + np.maximum(zipf - tuning.VERY_COMMON, 0)) * (evidence > 0)
    kept = np.where(classes.muted, tuning.MUTED, 1)
    polarity = np.sign(evidence) * size / (1 + (bar / np.maximum(size, 1e-30)) ** 2) * kept

    accord = np.maximum(np.sign(evidence) * np.average(said, axis=0, weights=weights), 0)
    voiced = said * presence
    surest = np.take_along_axis(voiced, abs(voiced).argmax(axis=0)[None], axis=0)[0]
    return Scores(
        np.where(classes.slur, np.minimum(polarity, tuning.SLUR), polarity),
        _levelled(dictionary.charge * strength) * kept,
        1 / (1 + np.exp(-tuning.RELIABILITY * np.where(classes.slur, -tuning.SLUR, accord))),
        surest,
        np.maximum(-np.sign(surest) * voiced, 0).max(axis=0),
    )


def _levelled(size: Vector) -> Vector:
    return np.asarray(size / (1 + size))
