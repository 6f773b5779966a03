"""A lexicon arranged for look-up from text: words, phrases and symbols."""

from collections import defaultdict
from collections.abc import Iterable, Iterator
from functools import cached_property
from itertools import accumulate, chain
from unicodedata import is_normalized

import regex

from lexgraph.language_data import base_code
from lexgraph.model import Entry, folded
from lexgraph.model.entry import is_entered
from lexgraph.model.forms import without_accents
from lexgraph.scoring.grammar import Grammar, SetPhrase
from lexgraph.scoring.text_token import Branch
from lexgraph.text.segmenters import segmenter_of
from lexgraph.text.symbols import may_be_symbol, plain_symbol
from lexgraph.text.tokens import Piece, is_one_word, pieces, segmented_pieces

_WORDS = regex.compile(r"[\p{L}\p{N}]\w*+(?:[-'’·]\w++)*+|[\p{L}\p{N}]\S*+ .++")

# Phrases are a tree of their folded words. Where one ends, MEANING holds its entry, set phrase or grammar
# word. OPENS holds the constructions that start so, and MEANING is then there too, if only as None.
MEANING, OPENS = " ", "  "
_MARKS = {".": "stop", "!": "stop", "?": "stop", ",": "pause"}
_CLOSING = ".,;:!?\"'”’"


def takes_part(entry: Entry) -> bool:
    """A word that was computed to be neutral is as good as absent. A zero that somebody gave is not."""
    if entry.origin == "computed" and entry.word[0].isdigit():  # a number, a date or a title
        return False
    return entry.label != "neutral" or (not entry.polarity and (not entry.distance or entry.reliability == 1))


def _is_given(entry: Entry | None) -> bool:
    """By a person, and so before a set phrase of the language file, as a computed value is not."""
    return entry is not None and (entry.reliability is None or is_entered(entry))


class Index:
    def __init__(self, entries: Iterable[Entry], grammar: Grammar) -> None:
        self._grammar, self._fold = grammar, grammar.fold
        self._segmenter = segmenter_of(base_code(grammar.lang)) if grammar.lang else None
        self._contractions = grammar.contractions | grammar.short_forms
        self._unsplit = {word for word in grammar.kinds if "'" in word}
        self._symbols: set[str] = set()  # entries such as C++ or (-: which match before a run is cut up
        self.written: dict[str, Entry] = {}
        self.folded: dict[str, Entry] = {}
        self.phrases: dict[str, Branch] = {}  # by their first word
        is_plain = self._fold is folded
        for entry in entries:
            word = entry.word
            if is_plain and word.isascii() and word.isalpha() and word.islower() and entry.label != "neutral":
                self.written[word] = self.folded[word] = entry  # as `_add` would, but sooner
            elif takes_part(entry):
                self._add(entry)
        self.set_words: dict[str, SetPhrase] = {}  # set phrases of one word
        self._add_grammar(grammar)
        self.second_words = {key for branch in self.phrases.values() for key in branch}

    def entry(self, word: str, key: str) -> Entry | None:
        return self.written.get(word) or self.folded.get(key)

    @cached_property
    def accented(self) -> dict[str, str]:
        """Keys by their spelling without accents, unless that could mean two with different roles."""
        spellings = defaultdict(list)
        for key in chain(self.folded, self._grammar.kinds, self.set_words):
            if not key.isascii() and (bare := without_accents(key)) != key:
                spellings[bare].append(key)
        return {bare: min(keys) for bare, keys in spellings.items() if len(set(map(self._role, keys))) == 1}

    def _role(self, key: str) -> object:
        return self._grammar.kinds.get(key) or (key in self.folded and self.folded[key].label)

    def pieces(self, run: str) -> Iterable[Piece]:
        if self.is_plain_word(run):
            return (Piece("word", run, 0, len(run)),)
        word = run[:-1]
        if run[-1:] in _MARKS and self.is_plain_word(word) and not self._is_symbol(run):
            return Piece("word", word, 0, len(word)), Piece(_MARKS[run[-1]], run[-1], len(word), len(run))
        if "-" in run and all(map(self.is_plain_word, parts := run.split("-"))) and not self._is_symbol(run):
            ends = accumulate(len(part) + 1 for part in parts)
            return [
                Piece("word", part, end - len(part) - 1, end - 1)
                for part, end in zip(parts, ends, strict=True)
            ]
        return self._cut(run)

    def _is_symbol(self, run: str) -> bool:
        return self._fold(run) in self._symbols

    def is_plain_word(self, run: str) -> bool:
        """True of most runs, which spares them the tokeniser's pattern."""
        if run.isalpha():
            return (
                (run.isascii() or (not self._segmenter and is_one_word(run) and is_normalized("NFC", run)))
                and run.lower() not in self._contractions
                and not may_be_symbol(run)
            )
        return run.isdecimal()

    def _cut(self, run: str) -> Iterator[Piece]:
        start = 0
        for end in (len(run), len(run.rstrip(_CLOSING))):
            if self._fold(symbol := plain_symbol(run[:end])) in self._symbols:
                yield Piece("symbol", symbol, 0, start := end)
                break
        if self._segmenter:
            yield from segmented_pieces(run, self._segmenter, start)
        else:
            yield from pieces(run, self._contractions, self._unsplit, start)

    def _add(self, entry: Entry) -> None:
        word = entry.word
        if not is_one_word(word):
            if not (is_one_word(word.replace(" ", "")) or _WORDS.fullmatch(word)):
                word = plain_symbol(word)
                self._symbols.add(self._fold(word))
            elif len(keys := self._keys(word)) > 1:
                if not all(key in self._grammar.kinds for key in keys):  # function words never score
                    self._branch(keys)[MEANING] = entry
                if not self._segmenter:  # which may keep whole in a sentence what it cuts up alone
                    return
        self.written[word] = entry
        key = self._fold(word)
        if key == word or key not in self.folded:
            self.folded[key] = entry

    def _add_grammar(self, grammar: Grammar) -> None:
        for phrase in grammar.workings:
            if len(keys := self._keys(phrase)) > 1:
                self._branch(keys).setdefault(MEANING, phrase)
        for phrase, meaning in grammar.set_phrases.items():
            if len(keys := self._keys(phrase)) == 1:
                if not _is_given(self.folded.get(phrase)):
                    self.set_words[phrase] = meaning
            elif not (isinstance(own := (end := self._branch(keys)).get(MEANING), Entry) and _is_given(own)):
                end[MEANING] = meaning
        for word in grammar.kinds:
            if word not in grammar.short_forms and len(keys := self._keys(word)) > 1:
                self._branch(keys)[MEANING] = word
        for construction in grammar.constructions:
            (end := self._branch(self._keys(construction.opening))).setdefault(MEANING, None)
            end.setdefault(OPENS, []).append(construction)

    def _keys(self, phrase: str) -> tuple[str, ...]:
        words = self._fold(phrase).replace("-", " ").split()
        contractions = self._contractions
        if self._segmenter:
            return tuple(piece.text for word in words for piece in segmented_pieces(word, self._segmenter))
        if is_one_word("".join(words)) and contractions.keys().isdisjoint(words):
            return tuple(words)
        return tuple(piece.text for word in words for piece in pieces(word, contractions, self._unsplit))

    def _branch(self, keys: tuple[str, ...]) -> Branch:
        branch: Branch = self.phrases
        for key in keys:
            branch = branch.setdefault(key, {})
        return branch
