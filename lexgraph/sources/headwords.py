"""The headword behind a word as a definition writes it: capitalised, inflected or in an old spelling."""

from collections.abc import Callable

from lexgraph.files.languages import Language
from lexgraph.files.languages.rewriting import rewrites
from lexgraph.sources.spelling import Spelling
from lexgraph.text.known_words import KnownWords


class Headwords:
    """`has_entry` is asked only where the answer matters, because for a crawl it costs a request."""

    def __init__(
        self, language: Language, has_entry: Callable[[str], bool] | None, historical: bool = False
    ) -> None:
        """Without `has_entry`, as for the defining language of a bilingual dictionary, lemmas are entries."""
        self.spelling = Spelling(language, historical)
        self._vocabulary = KnownWords(language.code)
        self._has_entry = has_entry or self._vocabulary.is_lemma
        self._capital_nouns = language.extraction.flag("capital_nouns")
        self._inflections = rewrites(language.extraction, "inflections")
        self._derivations = rewrites(language.extraction, "derivations")

    def find(self, written: str, opens_sentence: bool) -> str | None:
        """The word to link to; None for a name."""
        lower = self.spelling.modern(written.lower())
        if written == written.lower():
            return self._uninflected(lower)
        if self._capital_nouns:
            return self._uninflected(self.listed(written) if opens_sentence else written)
        if self._has_entry(written) and not (opens_sentence and self._has_entry(lower)):
            return written
        return self._uninflected(lower) if opens_sentence or self._has_entry(lower) else None

    def listed(self, written: str) -> str:
        """A word from a list of synonyms, where a capital may be the typist's."""
        lower = self.spelling.modern(written.lower())
        if written == written.lower():
            return lower
        if self._has_entry(written):
            return written
        is_lemma = self._vocabulary.is_lemma
        return lower if self._has_entry(lower) or (is_lemma(lower) and not is_lemma(written)) else written

    def derived_from(self, form: str) -> list[str]:
        """The words in use that follow from this one and that dictionaries leave out, such as participles."""
        made = {rule.apply(form) for rule in self._derivations} - {form}
        lemma = self._vocabulary.lemma
        return sorted(word for word in made if self._vocabulary.frequency(word) and lemma(word) == form)

    def base_of(self, form: str) -> str | None:
        lemma = self._vocabulary.lemma(form)
        return lemma if lemma != form and form in self.derived_from(lemma) else None

    def _uninflected(self, form: str) -> str:
        lemma = self._vocabulary.lemma(form)
        guesses = [lemma, *(rule.apply(form) for rule in self._inflections)]
        guesses = [guess for guess in dict.fromkeys(guesses) if guess and guess != form]
        if not guesses or self.base_of(form) or self._has_entry(form):
            return form
        return next((guess for guess in guesses if self.base_of(guess) or self._has_entry(guess)), form)
