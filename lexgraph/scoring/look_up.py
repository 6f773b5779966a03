"""Stage 1: a batch of texts as one array of tokens, with phrases joined and each word's reading chosen."""

from collections import defaultdict
from collections.abc import Iterable, Sequence
from math import nan
from threading import Lock
from typing import Any, NamedTuple

import numpy as np
from numpy.typing import NDArray

from lexgraph.model import Entry
from lexgraph.scoring import roles
from lexgraph.scoring.grammar import Construction, Grammar
from lexgraph.scoring.index import Index, Keys
from lexgraph.scoring.inflection import Inflection
from lexgraph.scoring.neighbourhood import Tokens, is_completed, other_reading
from lexgraph.scoring.phrases import Ints, PhraseFinder
from lexgraph.scoring.text_token import Token
from lexgraph.scoring.vocabulary import END, Vocabulary
from lexgraph.text.cutting import Cutter
from lexgraph.text.web_text import without_tags

MAGNIFIED = 1.6  # by a limit, or by a good word before a bad one

_NO_WORDS = roles.PAUSE | roles.STOP | roles.HASH | roles.CLITIC
# Past either bound the vocabulary starts afresh, which keeps memory constant on an endless input.
_MOST_SPELLINGS, _MOST_CHARACTERS = 150_000, 3_000_000


class ScaleWords(NamedTuple):
    entries: Iterable[Entry]
    idioms: Iterable[Entry] | None = None


class Batch(NamedTuple):
    """Texts end to end, each closed by a full stop. A token is a word, a mark or a whole phrase."""

    texts: Sequence[str]
    rows: NDArray[Any]  # the vocabulary's table
    numbers: Ints  # each token's row
    roles: Ints
    tokens: Tokens
    ends: Ints  # the place of each text's closing stop
    words: Ints  # the rows of the words and marks, before phrases were joined
    first_words: Ints  # where each token starts among those

    def texts_at(self, places: Ints) -> Ints:
        return self.ends.searchsorted(places)

    def word_counts(self) -> Ints:
        """By text, without punctuation and the 's of "it's"."""
        is_word = (self.rows["role"][self.words] & _NO_WORDS) == 0
        return np.asarray(np.diff(is_word.cumsum()[self.first_words[self.ends]], prepend=0))


class LookUp:
    """Threads may share it."""

    def __init__(
        self, scales: Sequence[ScaleWords], grammar: Grammar, exact: bool = False, index: type[Index] = Index
    ) -> None:
        """With `exact`, a word matches only as it is written, and whatever its neighbours are."""
        self.grammar, self._lock = grammar, Lock()
        whole = {word for word in grammar.roles if "'" in word}
        contractions = grammar.contractions | grammar.short_forms
        self._cutter = cutter = Cutter(grammar.lang, grammar.fold, contractions, whole)
        self.indexes = [index(*scale, grammar, cutter) for scale in scales]
        self._inflection = None if exact else Inflection(grammar, self.indexes)
        has_idioms = any(each.has_idioms for each in self.indexes)  # fillers are the language's zeros
        left_out = {*grammar.short_forms, *(() if has_idioms else grammar.fillers)}
        listed = [*sorted(grammar.workings), *grammar.multipliers, *grammar.roles]
        self._grammar_phrases = {cutter.keys(each): each for each in listed if each not in left_out}
        phrases = (each for index in self.indexes for each in (*index.phrases, *index.stock))
        self._phrases = {keys: None for keys in (*self._grammar_phrases, *phrases) if keys[1:]}
        self._openings: defaultdict[Keys, list[Construction]] = defaultdict(list)
        for construction in reversed(grammar.constructions):
            self._openings[cutter.keys(construction.opening)].append(construction)
        self._finder = PhraseFinder([keys for keys in (*self._phrases, *self._openings) if keys])
        self._vocabulary = self._new_vocabulary()

    def batch(self, texts: Sequence[str]) -> Batch:
        with self._lock:
            if len(self._vocabulary) > _MOST_SPELLINGS or self._vocabulary.characters > _MOST_CHARACTERS:
                self._vocabulary = self._new_vocabulary()
            vocabulary, end = self._vocabulary, np.intp(END).tobytes()
            numbers_of, join = vocabulary.__getitem__, b"".join
            shown = (self._shown(text) if "<" in text else text for text in texts)
            packed = end.join([join(map(numbers_of, text.split())) for text in shown]) + end
            words = np.frombuffer(packed, np.intp)
            numbers, first_words = self._with_phrases(words)
            tokens, found = vocabulary.rows["token"][numbers], vocabulary.rows["role"][numbers]
            for at in (found & roles.AMBIGUOUS).nonzero()[0].tolist() if self._inflection else ():
                if reading := other_reading(tokens, at, self.grammar):
                    token = tokens[at] = self._read_as(reading, tokens[at])
                    numbers[at], found[at] = token.number, token.role
        ends = (numbers == END).nonzero()[0]
        return Batch(texts, vocabulary.rows, numbers, found, tokens, ends, words, first_words)

    def spans(self, text: str) -> list[tuple[int, int]]:
        """Where each word and mark stands in the text."""
        with self._lock:
            return self._vocabulary.spans(self._shown(text))

    def _shown(self, text: str) -> str:
        return without_tags(text) if self._inflection else text

    def _new_vocabulary(self) -> Vocabulary:
        return Vocabulary(self.grammar, self._cutter, self.indexes, self._inflection, self._finder.words)

    def _with_phrases(self, words: Ints) -> tuple[Ints, Ints]:
        """The earliest phrase takes its words' place, and of those that start together the longest."""
        rows, numbers, stays = self._vocabulary.rows, words.copy(), bytearray(b"\1") * len(words)
        tokens, end = rows["token"][words], 0
        may_start = (rows["role"][words] & roles.CONTENT) > 0
        for start, keys in self._finder.find(rows["key"][words], rows["lemma"][words], may_start):
            if start >= end and (phrase := self._phrase(keys, tokens, start)):
                end = start + len(keys)
                numbers[start], stays[start + 1 : end] = phrase.number, bytes(len(keys) - 1)
        first_words = np.frombuffer(stays, bool).nonzero()[0]
        return numbers[first_words], first_words

    def _phrase(self, keys: Keys, tokens: Tokens, start: int) -> Token | None:
        grammar, end = self.grammar, start + len(keys)
        for construction in self._openings.get(keys, ()):
            if is_completed(construction, tokens, end, grammar):
                return self._vocabulary.phrase(keys, construction.role)
        if keys not in self._phrases:
            return None
        listed = self._grammar_phrases.get(keys, "")
        role, multiplier = grammar.roles.get(listed, roles.CONTENT), grammar.multipliers.get(listed, 1.0)
        phrase = self._vocabulary.phrase(keys, role, multiplier)
        if phrase.match.entry and tokens[start].capitalised and tokens[end - 1].capitalised:  # maybe a name
            return self._vocabulary.variant(phrase, role=role | roles.AMBIGUOUS, capitalised=True)
        return phrase

    def _read_as(self, reading: str, token: Token) -> Token:
        """A grammar word leaves the explanation. The others stay, to tell why they do not count."""
        variant = self._vocabulary.variant
        if reading == "grammar":
            return variant(token, role=token.role & roles.NEGATOR or roles.INTENSIFIER, matches=())
        silent = tuple(
            each._replace(value=0.0, subjectivity=nan, found_by=reading) if each.term else each
            for each in token.matches
        )
        if reading == "magnifier":
            return variant(token, role=roles.INTENSIFIER, matches=silent, multiplier=MAGNIFIED)
        return variant(token, role=roles.CONTENT, matches=silent)
