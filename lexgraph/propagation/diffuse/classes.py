"""Words whose class decides their score: grammar words, names, words for groups of people, and slurs."""

from collections.abc import Iterable
from dataclasses import dataclass

import numpy as np

from lexgraph.files.languages import Language
from lexgraph.model import NEUTRAL_BELOW
from lexgraph.propagation.diffuse import tuning
from lexgraph.propagation.diffuse.meanings import Meanings
from lexgraph.propagation.diffuse.nodes import Mask, Nodes, Vector
from lexgraph.propagation.diffuse.readings import Readings
from lexgraph.propagation.diffuse.usage_evidence import UsageEvidence
from lexgraph.text.folding import folding

_GRAMMAR = (
    *("contrasts", "concessions", "conditionals", "clause_openers", "excess", "lesseners"),
    *("fillers", "formulas", "requests", "negating_prefixes", "negators_after"),
)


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
    dictionary: Vector,
    usage: UsageEvidence,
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
    # A word with a slur among its senses is none if usage knows it well as some plain thing.
    cleared = (
        usage.encoded
        & (usage.familiarity > 0)
        & (usage.polarity > -NEUTRAL_BELOW)
        & (usage.polarity < tuning.FAINT)
    )
    slur = (readings.share(meanings.slurs & meanings.groups) >= tuning.CLASS_SHARE) & ~cleared
    slur = (slur | (readings.share(meanings.slurs) >= tuning.SURE)) & ~grammar & ~names
    slur &= (readings.lemmas @ ~slur) == 0
    # Vectors only tell that a word is used near those for groups, as words of blame are too.
    agreed = (dictionary * usage.polarity > 0) * np.minimum(abs(dictionary), abs(usage.polarity))
    is_opinion = (agreed >= tuning.FAINT) & (readings.share(meanings.groups) == 0)
    group = name_groups(nodes, meanings, readings, usage.polarity) | (usage.near_groups & ~is_opinion)
    # Scoring reads a neutral form as its lemma, so *disable* goes with the commoner *disabled*.
    forms, lemmas = readings.lemmas.nonzero()
    group[lemmas[group[forms] & meanings.listed[forms] & (zipf[forms] > zipf[lemmas])]] = True
    group[forms[group[lemmas] & ~meanings.listed[forms]]] = True
    return WordClasses(grammar, names & ~grammar, slur, group & ~grammar & ~names & ~slur)


def grammar_words(language: Language) -> set[str]:
    """Words that work on others and carry no sentiment themselves."""
    scoring = language.settings.table("scoring")
    others = (word for key in _GRAMMAR for word in scoring.words(key))
    return {*language.function_words, *language.negators, *language.intensifiers, *others}


def name_groups(nodes: Nodes, meanings: Meanings, readings: Readings, usage: Vector) -> Mask:
    """By their senses, or those of the same word with a capital, as *black* has in *Black*."""
    groups = meanings.groups & ~meanings.slurs
    share = readings.share(groups)

    def mostly(kind: Mask) -> Mask:
        return np.asarray(2 * readings.share(groups & kind) > readings.share(kind))

    # An adjective that mostly means something else, and that usage is sure of, is an opinion.
    is_opinion = (abs(usage) >= tuning.SURE) & ~mostly(meanings.adjectives) & ~mostly(meanings.persons)
    found = (share >= tuning.CLASS_SHARE) & ~(is_opinion & (readings.share(meanings.adjectives) > 0))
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
