"""Finds the headword behind a word as a definition writes it: capitalised, inflected or in an old spelling."""

from collections.abc import Callable
from functools import cache

from lexgraph.languages import Language
from lexgraph.sources.spelling import Spelling, rewrites
from lexgraph.sources.vocabulary import Vocabulary


class Headwords:
    """`has_entry` is asked only where the answer matters, because for a crawl it costs a request."""

    def __init__(self, language: Language, has_entry: Callable[[str], bool] | None) -> None:
        """Without `has_entry`, as for the defining language of a bilingual dictionary, lemmas are entries."""
        table = language.settings.table("extraction")
        self.spelling = Spelling(language)
        self._vocabulary = Vocabulary(language.code)
        self._has_entry = has_entry or self._vocabulary.is_lemma
        self._capital_nouns = table.flag("capital_nouns")
        self._inflections = rewrites(table, "inflections")
        self._derivations = rewrites(table, "derivations")
        self.find = cache(self._find)

    def derived_from(self, form: str) -> list[str]:
        """The words in use that follow from this one and that dictionaries leave out, such as participles."""
        made = {pattern.sub(replacement, form) for pattern, replacement in self._derivations} - {form}
        lemma = self._vocabulary.lemma
        return sorted(word for word in made if self._vocabulary.frequency(word) and lemma(word) == form)

    def base_of(self, form: str) -> str | None:
        lemma = self._vocabulary.lemma(form)
        return lemma if lemma != form and form in self.derived_from(lemma) else None

    def _find(self, written: str, opens_phrase: bool) -> str | None:
        """The word to link to; None for a name."""
        if written == written.lower():
            return self._uninflected(self.spelling.modern(written))
        lowered = self.spelling.modern(written.lower())
        if self._capital_nouns and not (opens_phrase and not self._has_entry(written)):
            return self._uninflected(written)
        if self._capital_nouns and not self._has_entry(lowered) and self._vocabulary.is_known(written):
            return self._uninflected(written)
        if opens_phrase:
            return self._uninflected(lowered)
        return written if self._has_entry(written) else lowered if self._has_entry(lowered) else None

    def _uninflected(self, form: str) -> str:
        lemma = self._vocabulary.lemma(form)
        guesses = [lemma, *(pattern.sub(replacement, form) for pattern, replacement in self._inflections)]
        guesses = [guess for guess in dict.fromkeys(guesses) if guess and guess != form]
        if not guesses or self.base_of(form) or self._has_entry(form):
            return form
        return next((guess for guess in guesses if self.base_of(guess) or self._has_entry(guess)), form)
