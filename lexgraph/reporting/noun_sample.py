"""What a sample tells of each word form: its class, its lemma, and whether it can be a subject."""

from collections.abc import Sequence
from functools import cached_property

import numpy as np
from numpy.typing import NDArray

from lexgraph.reporting.label_shares import Codes
from lexgraph.reporting.nouns import ADJECTIVE, NOUN, VERB, word_classes
from lexgraph.scoring import roles
from lexgraph.scoring.scoring_lexicon import ScoringLexicon
from lexgraph.scoring.text_token import Token
from lexgraph.text.known_words import KnownWords
from lexgraph.text.lemmas import dictionary_test

LEAST_KEYNESS = 2.5  # how many times commoner than in the language at large
MISHAP_KEYNESS = 20.0
LEAST_AFTER_THIS, _FEWEST_AFTER_THIS = 0.1, 3
MOST_AFTER_NUMBERS = 0.25
LEAST_GOVERNED = 0.4  # of what is usual for a noun

Mask = NDArray[np.bool_]

_LEADS_TO_NOUNS = 0.5  # the share of nouns among the words after an article or preposition
_SHORTEST_STEM, _LONGEST_ENDING = 5, 3


class NounSample:
    """`tokens` are numbers of `forms`, and every other array has a value for each form."""

    def __init__(self, forms: Sequence[Token], tokens: Codes, lexicon: ScoringLexicon) -> None:
        self.forms, self.tokens, self.lang = forms, tokens, lexicon.lang
        self.uses = np.bincount(tokens, minlength=len(forms))
        grammar, language = lexicon.scorer().look_up.grammar, lexicon.language
        determiners = set(map(grammar.fold, language.determiners if language else ()))
        is_content = np.array([_is_content(form) and not grammar.is_closed(form.lemma) for form in forms])
        self.is_determiner = np.array([form.key in determiners for form in forms])
        self.classes = word_classes(forms, tokens, is_content, lexicon.values(), self.is_determiner)
        demonstratives = set(map(grammar.fold, language.demonstratives if language else ()))
        self._after_this = (
            np.flatnonzero(np.array([form.key in demonstratives for form in forms])[tokens[:-3]]) + 1
        )
        self.lemma_names: list[str] = []
        self.lemma = self._lemmas()
        self.lemma_uses = self._by_lemma(self.uses)

    def is_the_whole(self, lemmas: Sequence[int], uses: int) -> bool:
        """People say "this laptop" and "this product", but "the screen"."""
        found = self._after_this
        for step, lemma in enumerate(lemmas):
            found = found[self.lemma[self.tokens[found + step]] == lemma]
        return len(found) >= max(_FEWEST_AFTER_THIS, LEAST_AFTER_THIS * uses)

    def units(self) -> Mask:
        """Nouns that follow numbers, as "hour" does."""
        is_number = np.array([form.key[:1].isdigit() for form in self.forms])
        return self._by_lemma(self._uses_after(is_number)) > MOST_AFTER_NUMBERS * self.lemma_uses + 1

    def mishaps(self) -> Mask:
        """Bad things that keep happening in this field.

        They mostly stand as participles, as "cancelled" does, or are a noun's participle: "delayed".
        """
        is_bad = np.array([form.match.polarity < 0 and form.match.entry is not None for form in self.forms])
        is_inflected = np.array([form.key != form.lemma for form in self.forms])
        is_participle = is_bad & is_inflected & np.isin(self.classes, (VERB, ADJECTIVE))
        mostly = 2 * self._by_lemma(self.uses * is_participle) > self.lemma_uses
        of_a_noun = is_participle & (self._by_lemma(self.classes == NOUN) > 0)
        return np.asarray((mostly | of_a_noun) & self.of_the_field(MISHAP_KEYNESS) & (self.classes >= 0))

    def of_the_field(self, keyness: float = LEAST_KEYNESS) -> Mask:
        """Not "thing" or "time", which all texts hold alike."""
        return self.lemma_uses >= keyness * len(self.tokens) * self._general_frequencies

    @cached_property
    def _general_frequencies(self) -> NDArray[np.float64]:
        """Of each form's lemma, in the language at large."""
        known, frequencies = KnownWords(self.lang or ""), np.zeros(len(self.forms))
        by_key = {self.forms[form].key: form for form in np.flatnonzero(self.uses).tolist()}
        frequencies[list(by_key.values())] = list(map(known.frequency, by_key))
        return self._by_lemma(frequencies)

    def governed(self) -> Mask:
        """Not "today", which stands where nouns do, but seldom after an article, preposition or adjective."""
        is_word, is_noun = np.array([form.key[:1].isalpha() for form in self.forms]), self.classes == NOUN
        before_nouns = np.bincount(self.tokens[:-1][is_noun[self.tokens[1:]]], minlength=len(self.forms))
        leads = is_word & (self.classes < 0) & (before_nouns > _LEADS_TO_NOUNS * self.uses)
        governed, inside = self._uses_after(leads | (self.classes == ADJECTIVE)), self._uses_after(is_word)
        usual = governed[is_noun].sum() / (inside[is_noun].sum() or 1)
        return np.asarray(self._by_lemma(governed) + 1 >= LEAST_GOVERNED * usual * self._by_lemma(inside))

    def _uses_after(self, before: Mask) -> Codes:
        return np.bincount(self.tokens[1:][before[self.tokens[:-1]]], minlength=len(self.forms))

    def _by_lemma(self, values: NDArray[np.number]) -> NDArray[np.float64]:
        return np.bincount(self.lemma, values).astype(float)[self.lemma]

    def _lemmas(self) -> Codes:
        """A noun whose lemma is unknown, or not in the texts, is a form of one that it starts with."""
        numbers: dict[str, int] = {}
        lemmas = [numbers.setdefault(form.lemma or form.key, len(numbers)) for form in self.forms]
        nouns = np.flatnonzero(self.classes == NOUN).tolist()
        stems = {self.forms[form].key: lemmas[form] for form in nouns}
        is_known = dictionary_test(self.lang)
        for form in nouns:
            key, lemma = self.forms[form].key, self.forms[form].lemma
            if key != lemma or not is_known(key):
                lengths = range(max(_SHORTEST_STEM, len(key) - _LONGEST_ENDING), len(key))
                starts = [lemma] * (key != lemma) + [key[:length] for length in lengths]
                lemmas[form] = next((stems[start] for start in starts if start in stems), lemmas[form])
        self.lemma_names = list(numbers)
        return np.array(lemmas)


def _is_content(form: Token) -> bool:
    is_letter = len(form.key) < 2 and form.key.isascii()
    is_idiom = form.match.term and not form.match.entry
    is_plain = form.role & roles.CONTENT and form.multiplier == 1 and not is_idiom
    return bool(is_plain) and form.key[:1].isalpha() and not is_letter
