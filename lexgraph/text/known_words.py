"""What simplemma and wordfreq know of a language's words. Of a language they lack, nothing is known."""

from collections.abc import Container, Iterable, Mapping
from functools import cached_property

from lexgraph.files.languages import base_code
from lexgraph.model import folded
from lexgraph.text.lemmas import joined, listed_forms
from lexgraph.text.segmenters import simplifier

# What wordfreq does to a language's letters, besides folding them.
_COUNTED_AS = {"tr": str.maketrans("I", "ı"), "ro": str.maketrans("şţŞŢ", "șțșț")}


class KnownWords:
    def __init__(self, code: str, wordlist: str = "best") -> None:
        self.code, self._wordlist = base_code(code), wordlist

    @property
    def has_lemmas(self) -> bool:
        return bool(self._lemmas)

    @property
    def has_frequencies(self) -> bool:
        return bool(self._frequencies)

    def is_known(self, form: str) -> bool:
        return form in self._lemmas

    def is_lemma(self, form: str) -> bool:
        return self._lemmas.get(form) == form

    def lemma(self, form: str) -> str:
        return joined(self._lemmas.get(form, form))

    def forms_of(self, lemmas: Container[str]) -> list[str]:
        return [form for form, lemma in self._lemmas.items() if joined(lemma) in lemmas]

    def frequency(self, form: str) -> float:
        """A word's share of all running words, in any letter case."""
        return self._frequencies.get(self.frequency_key(form), 0.0)

    def frequency_key(self, form: str) -> str:
        """The spelling under which wordfreq counts a word: `grossartig` for `Großartig`."""
        if self.code in _COUNTED_AS:
            form = form.translate(_COUNTED_AS[self.code])
        if self.code == "ko" and form not in self._frequencies:  # it counts a verb's stem
            form = form.removesuffix("하다").removesuffix("다")
        return folded(simplifier()(form) if self.code == "zh" else form)

    def words_in_use(self) -> Iterable[str]:
        return self._frequencies

    @cached_property
    def _lemmas(self) -> Mapping[str, str]:
        return listed_forms(self.code)

    @cached_property
    def _frequencies(self) -> Mapping[str, float]:
        import wordfreq

        # Asked for a language that it lacks, wordfreq would answer with a related one.
        return (
            wordfreq.get_frequency_dict(self.code, self._wordlist)
            if self.code in wordfreq.available_languages()
            else {}
        )
