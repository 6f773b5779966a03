"""A lexicon's words, for look-up. A person's value goes first, then the language's, then a computed one."""

from collections.abc import Iterable

import regex

from lexgraph.model import Entry, folded
from lexgraph.model.entry import BY_LEXGRAPH, BY_PEOPLE, BY_USER
from lexgraph.model.stems import Stems, is_stem
from lexgraph.scoring.grammar import Grammar
from lexgraph.scoring.text_token import UNLISTED, WordMatch, stock_match
from lexgraph.text.cutting import Cutter
from lexgraph.text.symbols import plain_symbol
from lexgraph.text.tokens import is_one_word

Keys = tuple[str, ...]

TOPIC_WEIGHT = 0.5  # a bad noun or verb names what a text is about (war, kill) as often as it judges
STOCK_VALUE = 0.5  # of a failure, and of a wish or limit whose own words have none

_WORDS = regex.compile(r"[\p{L}\p{N}]\w*+(?:[-'’·]\w++)*+|'?[\p{L}\p{N}]\S*+ .++")
_REVERSING = ("negating prefix", "negated form")


def value_of(entry: Entry) -> float:
    """What a word is worth before its context counts."""
    reliability = 1.0 if entry.reliability is None else entry.reliability
    return entry.polarity * reliability * (TOPIC_WEIGHT if may_be_topic(entry) else 1.0)


def may_be_topic(entry: Entry) -> bool:
    """Not where a person or a field's own texts gave the value, which then tells how the word is used."""
    is_event = entry.pos[:1] in (("noun",), ("verb",)) and "adj" not in entry.pos
    return entry.polarity < 0 and is_event and entry.origin == "computed"


class Index:
    def __init__(
        self, entries: Iterable[Entry], idioms: Iterable[Entry] | None, grammar: Grammar, cutter: Cutter
    ) -> None:
        """With `idioms` come the language's other values: its failures, courtesies and wordless rules."""
        self._grammar, self._cutter, self.has_idioms = grammar, cutter, idioms is not None
        self.written: dict[str, Entry] = {}
        self.folded: dict[str, Entry] = {}
        self.phrases: dict[Keys, Entry] = {}
        self.stock: dict[Keys, tuple[str, float, str]] = {}  # the language's words, values and rules
        is_plain = grammar.fold is folded
        for entry in entries:
            if (word := entry.word) in cutter.contractions and word.isalnum() and entry.origin in BY_PEOPLE:
                del cutter.contractions[word]  # a person's value for "thx" is not that of "thanks"
            if is_plain and word.isascii() and word.isalpha() and word.islower() and entry.label != "neutral":
                self.written[word] = self.folded[word] = entry  # as `_add` would, but sooner
            elif _takes_part(entry):
                self._add(entry)
        self.stems = Stems(self.folded)
        if idioms is not None:
            self._add_stock(idioms)

    def match(self, entry: Entry, found_by: str = "") -> WordMatch:
        value = -value_of(entry) if found_by in _REVERSING else value_of(entry)
        subjectivity = abs(entry.polarity) if entry.subjectivity is None else entry.subjectivity
        return WordMatch(entry.word, entry.polarity, value, subjectivity, found_by, entry)

    def as_listed(self, word: str, keys: Keys) -> WordMatch:
        """The word or phrase itself, and not as a form of another."""
        entry = self.written.get(word) or (self.phrases.get(keys) if keys[1:] else self.folded.get(keys[0]))
        if self.stems and not keys[1:] and (not entry or entry.origin in BY_LEXGRAPH):
            entry = self.stems.longest(keys[0]) or entry
        if entry and entry.origin not in BY_LEXGRAPH:
            return self.match(entry)
        if keys in self.stock:
            return stock_match(*self.stock[keys])
        return self.match(entry) if entry else UNLISTED

    def unknown(self, key: str, lemma: str) -> WordMatch:
        """For a content word that look-up did not find."""
        return UNLISTED

    def _add(self, entry: Entry) -> None:
        word, keys = self._spelling(entry.word)
        if keys[1:]:
            if entry.origin != "computed" or not all(key in self._grammar.roles for key in keys):
                self.phrases[keys] = entry
            if not self._cutter.segmenter:  # which may keep whole in a sentence what it cuts up alone
                return
        self.written[word] = entry
        key = self._grammar.fold(word)
        if key == word or key not in self.folded:
            self.folded[key] = entry

    def _add_stock(self, idioms: Iterable[Entry]) -> None:
        grammar = self._grammar
        values = [
            *((phrase, -STOCK_VALUE, "failure") for phrase in grammar.failures),
            *((phrase, 0.0, "politeness") for phrase in sorted(grammar.formulas)),
            *((each.word, each.polarity, _kind_of_idiom(each.word)) for each in idioms),
        ]
        for listed in values:
            keys = self._spelling(listed[0])[1]
            # "is trash" only tells which sense is meant, so it yields to the user's value for "trash".
            own = self.folded.get(keys[-1])
            if not (own and own.origin in BY_USER and all(key in grammar.roles for key in keys[:-1])):
                self.stock[keys] = listed

    def _spelling(self, word: str) -> tuple[str, Keys]:
        """A word as texts have it, and its keys. The cutter is told of one that is a symbol."""
        if "*" in word and any(map(is_stem, parts := self._grammar.fold(word).split())):
            return word, self._cutter.keys_with_stems(parts)
        if not (is_one_word(word.replace(" ", "")) or _WORDS.fullmatch(word)):
            word = plain_symbol(word)
            self._cutter.symbols.add(self._grammar.fold(word))
        elif not is_one_word(word) and (keys := self._cutter.keys(word))[1:]:
            return word, keys
        return word, (self._grammar.fold(word),)


def _kind_of_idiom(word: str) -> str:
    return "idiom" if " " in word else "interjection" if word.isalpha() else "symbol"


def _takes_part(entry: Entry) -> bool:
    """A word that was computed to be neutral is as good as absent. A zero that somebody gave is not."""
    if entry.origin == "computed":
        return entry.label != "neutral" and not entry.word[0].isdigit()  # a number, a date or a title
    return entry.label != "neutral" or not entry.polarity
