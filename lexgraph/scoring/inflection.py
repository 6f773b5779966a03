"""From a word as it stands in a text to the entry under which a lexicon lists it."""

import re
from collections import defaultdict
from collections.abc import Iterable, Iterator, Mapping
from functools import cached_property
from itertools import chain

from lexgraph.model import Entry, folded
from lexgraph.model.entry import BY_PEOPLE
from lexgraph.model.forms import unmarked, without_accents
from lexgraph.scoring import roles
from lexgraph.scoring.grammar import Grammar
from lexgraph.scoring.index import Index
from lexgraph.scoring.text_token import WordMatch
from lexgraph.text.lemmas import lemmatiser, listing_test, misspelling_test

_STRETCHED = re.compile(r"([^\W\d])\1{2,}")
_SHORTEST_STEM, _SHORTEST_OPPOSITE = 3, 4


class Inflection:
    def __init__(self, grammar: Grammar, listed: Mapping[str, object], stock: Iterable[str] = ()) -> None:
        """`listed` has the keys of the words that have a value, each with what tells that value apart."""
        self._grammar, self._endings, self._stock = grammar, tuple(grammar.endings), stock
        self._lemma_of, self._is_known = lemmatiser(grammar.lang), listing_test(grammar.lang)
        self._is_misspelt = misspelling_test(grammar.lang)
        self._listed = {**listed, **grammar.roles}

    def respelled(self, word: str, key: str) -> str:
        """The listed word that was typed with a letter stretched, or without its accents."""
        if key in self._listed:
            return key
        if _STRETCHED.search(key):  # `goood` may be `good` or `god`
            for form in (_STRETCHED.sub(r"\1\1", key), _STRETCHED.sub(r"\1", key)):
                if form in self._listed:
                    return form
        accented = self._accented.get(key)
        return accented if accented and self._is_misspelt(word.lower()) else key

    def lemma(self, word: str, key: str) -> str:
        if word.isascii() and self._grammar.fold is folded:
            return self._lemma_of(key)
        fold = self._grammar.fold  # the dictionary lists spellings, and a key such as `καλοσ` is none
        spelling = unmarked(word).lower()
        lemma = fold(self._lemma_of(spelling)) if fold(spelling) == key else key
        return fold(self._lemma_of(key)) if lemma == key else lemma

    def match(self, index: Index, word: str, key: str, lemma: str) -> WordMatch:
        """What the lexicon makes of a content word."""
        match, base = index.as_listed(word, (key,)), index.folded.get(lemma)
        # A built lexicon lists common forms too, and these follow a word that the user puts on top.
        if match.term and not (
            base and base.origin == "given" and match.entry and match.entry.origin == "computed"
        ):
            return match
        for stem, rule, is_derived in self.bases(word, key, lemma):
            if (entry := index.folded.get(stem)) and self._fits(entry, key, stem, is_derived):
                return index.match(entry, rule)
        return index.unknown(key, lemma)

    def bases(self, word: str, key: str, lemma: str) -> Iterator[tuple[str, str, bool]]:
        """The words that it may be a form of, each with its rule, and whether it must be an adjective."""
        grammar = self._grammar
        for rule in grammar.negated_forms:  # before the lemma, which may have lost the negation
            if (stem := rule.apply(key, count=1)) != key and _may_be_stem(stem):
                yield from self._with_lemma(stem, "negated form")
        if lemma in self._listed:
            is_opposite = any(self.lemma(stem, stem) == lemma for stem in self._opposites(key))
            yield lemma, "negating prefix" if is_opposite else "inflection", False
        if grammar.roles.get(lemma) == roles.FUNCTION:
            return
        if (grammar.attached_before or grammar.attached_after) and not self._is_known(word):
            for stem in self._detached(key):
                yield from self._with_lemma(stem, "attached particle")
        for old, new in grammar.endings.items() if key.endswith(self._endings) else ():
            if key.endswith(old) and len(stem := key.removesuffix(old) + new) >= _SHORTEST_STEM:
                yield stem, "inflection", True  # "nicely"
        for stem in self._opposites(lemma):
            yield stem, "negating prefix", True  # "unfunny"

    def _fits(self, entry: Entry, key: str, stem: str, is_derived: bool) -> bool:
        if is_derived:
            is_adjective = not entry.pos or "adj" in entry.pos
            return is_adjective and stem not in self._grammar.roles and not entry.word.istitle()
        if entry.origin == "correction" and entry.pos:
            return self._grammar.form_endings.allow(key, entry.pos[0])
        return entry.origin in BY_PEOPLE or self._grammar.roles.get(stem) != roles.FUNCTION

    def _with_lemma(self, stem: str, rule: str) -> list[tuple[str, str, bool]]:
        forms = () if stem in self._grammar.roles else (stem, self.lemma(stem, stem))
        return [(form, rule, False) for form in forms]

    def _opposites(self, key: str) -> list[str]:
        if not key.startswith(prefixes := self._grammar.negating_prefixes):
            return []
        made = (key.removeprefix(prefix) for prefix in prefixes if key.startswith(prefix))
        return [stem for stem in made if len(stem) >= _SHORTEST_OPPOSITE]

    def _detached(self, key: str) -> list[str]:
        """What is left without the particles that are written onto a word, the longest first."""
        heads = {key.removeprefix(particle) for particle in ("", *self._grammar.attached_before)}
        left = {head.removesuffix(each) for head in heads for each in ("", *self._grammar.attached_after)}
        return sorted(filter(_may_be_stem, left - {key}), key=lambda stem: (-len(stem), stem))

    @cached_property
    def _accented(self) -> dict[str, str]:
        """Keys by their spelling without accents, unless that could mean two with different parts."""
        spellings = defaultdict(list)
        for key in chain(self._listed, self._stock):
            if not key.isascii() and (bare := without_accents(key)) != key:
                spellings[bare].append(key)
        return {
            bare: min(keys) for bare, keys in spellings.items() if len({*map(self._listed.get, keys)}) == 1
        }


def _may_be_stem(letters: str) -> bool:
    return len(letters) >= _SHORTEST_STEM or "\u3400" <= letters < "\ua000"  # one Chinese character is a word
