"""The nouns and noun phrases that the texts are about, and where each is mentioned."""

from collections import Counter, defaultdict
from collections.abc import Sequence

import numpy as np

from lexgraph.reporting.label_shares import Codes
from lexgraph.reporting.noun_sample import Mask, NounSample
from lexgraph.reporting.nouns import ADJECTIVE, NOUN, VERB
from lexgraph.scoring.scoring_lexicon import ScoringLexicon
from lexgraph.scoring.text_token import Token
from lexgraph.shipped import noun_synonyms
from lexgraph.text.collocations import collocations

MOST_SUBJECTS = 300
STRONG_OPINION = 0.6  # a word of this polarity is the opinion, and not what it is about
LEAST_BOND = 0.2  # the share of its rarer word's uses that are in a phrase
FEWEST_USES_OF_A_PHRASE = 3

_USUAL_FORM = 0.2  # the dictionary form names a subject if it has this share of the uses

Lemmas = tuple[int, ...]
Spellings = defaultdict[Lemmas, Counter[tuple[int, ...]]]  # from lemmas to the uses of their forms


class SubjectList:
    """`names` are the subjects, the commonest first, with the forms of a word merged."""

    def __init__(self, forms: Sequence[Token], tokens: Codes, lexicon: ScoringLexicon) -> None:
        sample = NounSample(forms, tokens, lexicon)
        is_mild = np.array(
            [not form.match.entry or abs(form.match.polarity) < STRONG_OPINION for form in forms]
        )
        is_noun = (sample.classes == NOUN) & is_mild & ~sample.units()
        governed, mishaps = sample.governed(), sample.mishaps() & is_mild
        spellings = _phrases(sample, is_noun & ~mishaps, is_mild & ~mishaps, governed)
        is_noun = is_noun & sample.of_the_field() & governed | mishaps
        for form in np.flatnonzero(is_noun).tolist():
            spellings[int(sample.lemma[form]),][form,] = int(sample.uses[form])
        ranked = sorted(spellings, key=lambda lemmas: (-spellings[lemmas].total(), lemmas))[:MOST_SUBJECTS]
        named = {lemmas: _name(spellings[lemmas], sample) for lemmas in ranked}
        wholes = [lemmas for lemmas in ranked if sample.is_the_whole(lemmas, spellings[lemmas].total())]
        things = _things(named, spellings, wholes, sample)
        self.names = [named[own[0]] for own in things]
        self.other_names = [tuple(named[lemmas] for lemmas in own[1:]) for own in things]
        numbers = {lemmas: number for number, own in enumerate(things) for lemmas in own}
        self.whole = numbers[wholes[0]] if wholes else -1  # what the texts are about as such: "this laptop"
        self._phrases = {lemmas: numbers[lemmas] for lemmas in ranked if len(lemmas) > 1}
        by_lemma = np.full(len(forms), len(things))  # a rarer noun is no subject, but keeps its opinions
        for lemmas in ranked:
            if len(lemmas) == 1:
                by_lemma[lemmas[0]] = numbers[lemmas]
        self._lemma, self._subject = sample.lemma, np.where(is_noun, by_lemma[sample.lemma], -1)
        self._starts_phrase = np.isin(self._lemma, [lemmas[0] for lemmas in self._phrases])

    def mentions(self, forms: Codes) -> tuple[Codes, Codes, Codes]:
        """Each mention's subject, first token and last token. A phrase goes before its words."""
        subjects, lengths = self._subject[forms], np.ones(len(forms), dtype=int)
        covered = np.zeros(len(forms) + 2, dtype=bool)
        lemmas = np.append(self._lemma[forms], [-1, -1])
        starts = np.flatnonzero(self._starts_phrase[forms])
        firsts = lemmas[starts]
        for phrase, number in self._phrases.items():
            at = starts[firsts == phrase[0]]
            for step, lemma in enumerate(phrase):
                at = at[(lemmas[at + step] == lemma) & ~covered[at + step]]
            for step in range(len(phrase)):
                covered[at + step], subjects[at + step] = True, -1
            subjects[at], lengths[at] = number, len(phrase)
        at = np.flatnonzero(subjects >= 0)
        return subjects[at], at, at + lengths[at] - 1


def _things(
    named: dict[Lemmas, str], spellings: Spellings, wholes: list[Lemmas], sample: NounSample
) -> list[list[Lemmas]]:
    """The names that stand for one thing, the one to call it by first."""
    same: dict[object, list[Lemmas]] = {}
    short_for: dict[Lemmas, Lemmas] = {}  # "service" is mostly short for "customer service"
    for phrase in (lemmas for lemmas in named if len(lemmas) > 1):
        for word in (phrase[:1], phrase[-1:]):
            if (
                word in named
                and word not in short_for
                and 2 * spellings[phrase].total() > spellings[word].total()
            ):
                short_for[word] = phrase
    synonyms = noun_synonyms(sample.lang)
    for lemmas in sorted(named, key=lambda lemmas: lemmas in short_for):
        full = short_for.get(lemmas, lemmas)
        name = "".join(sample.lemma_names[lemma] for lemma in full)  # "wi fi" is "wifi"
        same.setdefault(None if full in wholes or lemmas in wholes else synonyms.get(name, name), []).append(
            lemmas
        )
    return list(same.values())


def _phrases(sample: NounSample, is_noun: Mask, is_mild: Mask, governed: Mask) -> Spellings:
    """A noun and a word that keeps with it, or two nouns around a function word, as in "salle de bain"."""
    tokens, lemma = sample.tokens, sample.lemma
    is_adjective = is_mild & (sample.classes == ADJECTIVE)
    is_lemma = np.array([form.key == form.lemma for form in sample.forms])
    is_participle = is_mild & (sample.classes == VERB) & ~is_lemma
    is_link = np.array([form.is_link for form in sample.forms])
    first, second, third = tokens[:-2], tokens[1:-1], tokens[2:]
    pairs = (is_noun | is_adjective | is_participle)[first] & is_noun[second]
    pairs |= is_noun[first] & is_adjective[second]
    # After "the", two words that keep together are a noun, whatever each is alone: "the hard drive".
    is_word = is_mild & (sample.classes >= 0)
    codes = lemma[first] * len(lemma) + lemma[second]
    determined = (
        np.append(False, sample.is_determiner[first[:-1]]) & is_word[first] & (is_word & is_lemma)[second]
    )
    determined &= ~(is_adjective[second] & (is_noun[first] | is_word[third]))  # but not "the big red bus"
    often, counts = np.unique(codes[determined], return_counts=True)
    pairs |= np.isin(codes, often[counts >= FEWEST_USES_OF_A_PHRASE]) & (is_adjective | is_noun)[first]
    triples = is_noun[first] & is_link[second] & is_noun[third]
    spellings: Spellings = defaultdict(Counter)
    for length, fits in ((2, pairs), (3, triples)):
        starts, counts = collocations(lemma[tokens], fits, length, FEWEST_USES_OF_A_PHRASE, LEAST_BOND)
        words, last = tokens[starts[:, None] + np.arange(length)], tokens[starts + length - 1]
        # A word that follows no article is more likely a verb, if it is inflected or follows many nouns.
        words = words[
            (governed | is_adjective)[last] | is_lemma[last] & (2 * counts > sample.lemma_uses[last])
        ]
        for lemmas, forms in zip(lemma[words].tolist(), words.tolist(), strict=True):
            spellings[tuple(lemmas)][tuple(forms)] += 1
    return spellings


def _name(spellings: Counter[tuple[int, ...]], sample: NounSample) -> str:
    """The dictionary form where the texts use it too, and else their commonest spelling."""

    def fitness(forms: tuple[int, ...]) -> tuple[bool, int]:
        is_lemma = all(sample.forms[form].key == sample.forms[form].lemma for form in forms)
        return is_lemma and spellings[forms] >= _USUAL_FORM * spellings.total(), spellings[forms]

    return " ".join(sample.forms[form].key for form in max(spellings, key=fitness))
