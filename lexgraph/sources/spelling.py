"""The modern word behind an old spelling, by the rules under `[spelling]` in a language file."""

import re
from functools import cache

from lexgraph.errors import quoted
from lexgraph.files.settings import Settings
from lexgraph.languages import Language
from lexgraph.sources.vocabulary import Vocabulary

Rewrite = tuple[re.Pattern[str], str]

_MOST_CHANGES = 3
_LONGEST = 40  # letters; what is longer is no old spelling, and candidates multiply with length


def rewrites(table: Settings, key: str) -> list[Rewrite]:
    """A table from regular expressions to their replacements."""
    rules, found = table.table(key), []
    for pattern in rules.values:
        try:
            found.append((re.compile(pattern), rules.text(pattern)))
            found[-1][0].sub(found[-1][1], "")  # a faulty replacement shows only when it is used
        except (re.error, IndexError, OverflowError, RecursionError) as error:
            raise table.error(key, f"holds {quoted(pattern)}, which is no valid rule ({error}).") from None
    return found


class Spelling:
    def __init__(self, language: Language) -> None:
        table = language.settings.table("spelling")
        table.allow_only("always", "sometimes", "reformed", "keep")
        self._always = rewrites(table, "always")
        self._sometimes = rewrites(table, "sometimes")
        self._reformed = rewrites(table, "reformed")
        self._keep = frozenset(table.words("keep"))
        self._vocabulary = Vocabulary(language.code)
        self.modern = cache(self._modern)

    def still_in_use(self, old: str) -> bool:
        """Whether texts of today hold this spelling too, as they do after a recent reform."""
        return self._vocabulary.is_known(old) and self._vocabulary.frequency(old) > 0

    def _modern(self, form: str) -> str:
        if not (self._always or self._sometimes or self._reformed):
            return form
        if len(form) > _LONGEST or not form.islower() or form in self._keep:
            return form
        known = self._vocabulary.is_known
        if not known(form) and re.search("[- ]", form):
            return "".join(self.modern(part) for part in re.split("([- ])", form))
        if not known(form):
            for pattern, replacement in self._always:
                form = pattern.sub(replacement, form) or form
        if not known(form):
            form = self._nearest_known(form, self._sometimes + self._reformed)
        if form not in self._keep and known(form):
            form = max(self._changed({form}, self._reformed) | {form}, key=self._standing)
        return form

    def _nearest_known(self, form: str, rules: list[Rewrite]) -> str:
        candidates = {form}
        for _ in range(_MOST_CHANGES):
            candidates = self._changed(candidates, rules)
            if known := [word for word in candidates if self._vocabulary.is_known(word)]:
                return max(known, key=self._standing)
        return form

    def _standing(self, form: str) -> tuple[bool, float, str]:
        return self._vocabulary.is_known(form), self._vocabulary.frequency(form), form

    @staticmethod
    def _changed(forms: set[str], rules: list[Rewrite]) -> set[str]:
        """Every form that one rule makes at one place."""
        return {
            form[: found.start()] + found.expand(replacement) + form[found.end() :]
            for form in forms
            for pattern, replacement in rules
            for found in pattern.finditer(form)
        } - {""}
