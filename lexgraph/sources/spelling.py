"""The modern word behind an old spelling, by the rules under `[spelling]` in a language file."""

import re
from functools import cache, cached_property

from lexgraph.files.languages import Language
from lexgraph.files.languages.rewriting import Rewrite, rewrites
from lexgraph.text.known_words import KnownWords

_MOST_CHANGES = 3
_MOST_CANDIDATES = 100
_COMMON = 1e-6  # share of running text
_CLEARLY_MORE = 5  # times as frequent
_LONGEST = 40  # letters; what is longer is no old spelling, and candidates multiply with length


class Spelling:
    """A `historical` dictionary is respelled throughout; any other only where a known word results."""

    def __init__(self, language: Language, historical: bool = False) -> None:
        table = language.settings.table("spelling")
        table.allow_only("always", "sometimes", "reformed", "keep")
        self._always = rewrites(table, "always")
        self._sometimes = rewrites(table, "sometimes")
        self._reformed = rewrites(table, "reformed")
        self._keep = frozenset(table.words("keep"))
        self._historical = historical
        self._vocabulary = KnownWords(language.code)
        self._seen: dict[str, set[str]] = {}
        self.modern = cache(self._noted)

    def still_in_use(self, old: str) -> bool:
        """Whether texts of today hold this spelling too, as they do after a recent reform."""
        return self._vocabulary.frequency(old) > 0 and self._reform(old) == self.modern(old)

    def older(self, form: str) -> list[str]:
        """Other spellings to look a word up under: those met so far, and that before the last reform."""
        return sorted({*self._seen.get(form, ()), *self._before_reform.get(form, ())})

    @cached_property
    def _before_reform(self) -> dict[str, list[str]]:
        found: dict[str, list[str]] = {}
        for rule in self._reformed:
            for old in filter(rule.matches, self._vocabulary.words_in_use()):
                if (form := self._reform(old)) != old:
                    found.setdefault(form, []).append(old)
        return found

    def _noted(self, written: str) -> str:
        if (form := self._modern(written)) != written:
            self._seen.setdefault(form, set()).add(written)
        return form

    def _modern(self, written: str) -> str:
        if not (self._always or self._sometimes or self._reformed):
            return written
        if len(written) > _LONGEST or not written.islower() or written in self._keep:
            return written
        known, frequency = self._vocabulary.is_known, self._vocabulary.frequency
        if known(written):
            return self._reform(written)
        if len(parts := re.split("([- ])", written)) > 1:
            return "".join(map(self.modern, parts))
        form = written
        for rule in self._always:
            form = rule.apply(form) or form
        if frequency(written) > max(frequency(form), _COMMON):  # a loan, such as "bullying"
            form = written
        form = self._reform(form if known(form) else self._nearest_in_use(form))
        return form if self._historical or known(form) else written

    def _reform(self, form: str) -> str:
        if form in self._keep:
            return form
        return max([form, *sorted(self._changed({form}, self._reformed))], key=self._vocabulary.frequency)

    def _nearest_in_use(self, form: str) -> str:
        """The form with the fewest changes that is clearly more in use than this one."""
        frequency, candidates = self._vocabulary.frequency, {form}
        least = _CLEARLY_MORE * frequency(form)
        for _ in range(_MOST_CHANGES):
            candidates = self._changed(candidates, self._sometimes + self._reformed)
            found = sorted(
                word
                for word in candidates
                if frequency(word) > least or (not least and self._vocabulary.is_known(word))
            )
            if found or len(candidates) > _MOST_CANDIDATES:
                return max(found, key=frequency, default=form)
        return form

    @staticmethod
    def _changed(forms: set[str], rules: list[Rewrite]) -> set[str]:
        """Every form that one rule makes at one place."""
        return {made for form in forms for rule in rules for made in rule.at_each_place(form)} - {""}
