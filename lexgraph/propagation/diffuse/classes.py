"""Words whose class decides their score: grammar words, names, words for groups of people, and slurs."""

from collections.abc import Iterable
from dataclasses import dataclass

import numpy as np

from lexgraph.language_data import Language
from lexgraph.model import NEUTRAL_BELOW
from lexgraph.propagation.diffuse import tuning
from lexgraph.propagation.diffuse.glosses import grammar_words
from lexgraph.propagation.diffuse.meanings import Meanings
from lexgraph.propagation.diffuse.nodes import Mask, Nodes, Vector
from lexgraph.propagation.diffuse.readings import Readings
from lexgraph.propagation.diffuse.usage_evidence import UsageWitness
from lexgraph.text.folding import folding


@dataclass(frozen=True)
class WordClasses:
    """No word is in two of them."""

    grammar: Mask
    name: Mask
    slur: Mask
    group: Mask

    @property
    def muted(self) -> Mask:
        return self.grammar | self.name | self.group


def classify(
    nodes: Nodes,
    language: Language,
    meanings: Meanings,
    readings: Readings,
    usage: UsageWitness,
    names: Mask,
    zipf: Vector,
) -> WordClasses:
    fold = folding(language)
    keys = [fold(form) for form in nodes.names[: nodes.own]]

    def among(words: Iterable[str]) -> Mask:
        wanted = set(map(fold, words))
        return np.array([key in wanted for key in keys] + [False] * (len(nodes) - nodes.own))

    inflected = (readings.lemmas @ among(language.function_words) > 0) & ~meanings.listed
    grammar = among(grammar_words(language)) | inflected
    # *Taco* is a slur in one of its two senses, but usage knows it well as something else.
    cleared = usage.heard & (usage.familiarity > tuning.UNFAMILIAR) & (usage.polarity > -NEUTRAL_BELOW)
    slur = (readings.share(meanings.slurs & meanings.groups) >= tuning.CLASS_SHARE) & ~cleared
    slur = (slur | (readings.share(meanings.slurs) >= tuning.SLUR_SHARE)) & ~grammar & ~names
    slur &= (readings.lemmas @ ~slur) == 0
    # *Lame* has a sense for a disability, and is used as an opinion.
    mostly = readings.share(meanings.groups) >= tuning.MOSTLY_GROUP
    group = name_groups(nodes, meanings, readings) & (mostly | (abs(usage.polarity) < tuning.NO_GROUP_FROM))
    group |= usage.near_groups
    # Scoring reads a neutral form as its lemma, so *disable* goes with the commoner *disabled*.
    forms, lemmas = readings.lemmas.nonzero()
    group[lemmas[group[forms] & meanings.listed[forms] & (zipf[forms] > zipf[lemmas])]] = True
    group[forms[group[lemmas] & ~meanings.listed[forms]]] = True
    return WordClasses(grammar, names & ~grammar, slur, group & ~grammar & ~names & ~slur)


def name_groups(nodes: Nodes, meanings: Meanings, readings: Readings) -> Mask:
    """By their senses, or those of the same word with a capital, as *black* has in *Black*."""
    share = readings.share(meanings.groups & ~meanings.slurs)
    found = share >= tuning.CLASS_SHARE
    attested = meanings.tagged @ meanings.groups > 0  # unlike *Frank* and *Friend*
    numbers = dict(zip(nodes.names, range(nodes.own), strict=False))
    for number in np.flatnonzero(found[: nodes.own]):
        if (twin := numbers.get(nodes.names[number].lower())) is not None:
            found[twin] |= attested[number] or share[twin] > 0 or not meanings.listed[twin]
    return found


def find_names(nodes: Nodes) -> Mask:
    """Nouns with a capital; where all have one, those that another language writes as names."""
    words, synsets = nodes.senses.words, nodes.senses.synsets
    nouns, capital, telling = np.zeros((3, len(nodes)), dtype=bool)
    nouns[words[nodes.nouns[synsets]]] = True
    capital[: nodes.words] = [form[:1].isupper() for form in nodes.names[: nodes.words]]
    langs = np.array(nodes.langs)
    for lang in set(nodes.langs):
        own = np.flatnonzero(nouns[: nodes.words] & (langs == lang))
        telling[own] = capital[own].sum() < len(own) / 2
    named, common = np.zeros((2, len(nodes)), dtype=bool)
    named[synsets[(telling & capital)[words]]] = True
    named[synsets[(telling & ~capital)[words]]] = False
    common[words[~named[synsets]]] = True
    return np.asarray(nouns & capital & (telling | ~common))
