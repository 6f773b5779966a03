"""The words × scales matrix, and the tokens of a batch that have a row in it."""

from collections import ChainMap
from collections.abc import Collection, Iterator, Mapping
from threading import Lock
from typing import NamedTuple

import numpy as np

from lexgraph.model import Entry
from lexgraph.model.entry import BY_USER
from lexgraph.model.stems import Stems
from lexgraph.scoring import roles
from lexgraph.scoring.grammar import Construction, Grammar
from lexgraph.scoring.index import Index, Keys
from lexgraph.scoring.inflection import Inflection
from lexgraph.scoring.look_up import LookUp, TokenBatch
from lexgraph.scoring.neighbourhood import is_completed
from lexgraph.scoring.phrases import Ints, PhraseFinder
from lexgraph.scoring.scopes import Mask, Scopes
from lexgraph.scoring.summing import negation
from lexgraph.scoring.text_token import Token, Tokens

_SHORT_PHRASE = 3  # words, as in "without a doubt"
_NEGATORS = roles.NEGATOR | roles.LATE_NEGATOR
_FOR_NEGATION = _NEGATORS | roles.DENIAL | roles.CLAUSE_END | roles.HASH | roles.STANDARD


class ScaleHits(NamedTuple):
    """The matches of one scale in a batch, by place among its words and marks."""

    places: Ints
    lengths: Ints  # in words
    entries: Ints  # their numbers in the scale
    counts: Mask  # false where it is negated


class ScaleMatrix:
    """What a scale finds depends neither on the others nor on the sentiment lexicon."""

    def __init__(
        self, scales: Mapping[str, Collection[Entry]], look_up: LookUp, idioms: Collection[Entry], exact: bool
    ) -> None:
        grammar, cutter = look_up.grammar, look_up.cutter
        self._grammar, self._lock = grammar, Lock()
        self.entries = [list(entries) for entries in scales.values()]
        self.values = [np.array([entry.polarity for entry in entries]) for entries in self.entries]
        self._words: dict[str, dict[int, int]] = {}  # by key and scale, the number of an entry
        self._phrases: dict[Keys, dict[int, int]] = {}
        for scale, entries in enumerate(self.entries):
            numbers, index = (
                {entry.word: number for number, entry in enumerate(entries)},
                Index(entries, None, Grammar(grammar.lang, grammar.fold), cutter),
            )
            for key, entry in index.folded.items():
                self._words.setdefault(key, {})[scale] = numbers[entry.word]
            for keys, entry in index.phrases.items():
                self._phrases.setdefault(keys, {})[scale] = numbers[entry.word]
        self._stems = Stems(self._words)
        self._inflection = None if exact else Inflection(grammar, dict.fromkeys(self._words, 0))
        # Only the phrases that negate, or that hold a negator which does not: "no doubt", "can't wait".
        listed = {cutter.keys(entry.word): roles.FUNCTION for entry in idioms if " " in entry.word}
        listed |= {cutter.keys(phrase): role for phrase, role in grammar.roles.items()}
        self._negating = {
            keys: role
            for keys, role in listed.items()
            if keys[1:]
            and any(each & _NEGATORS for each in (role, *(grammar.roles.get(key, 0) for key in keys)))
        }
        self._limits: dict[Keys, list[Construction]] = {}  # "could not be happier" negates nothing
        for each in grammar.constructions:
            if each.role == roles.LIMIT:
                self._limits.setdefault(cutter.keys(each.opening), []).append(each)
        self._finder = PhraseFinder([*self._phrases, *self._negating, *self._limits])
        self._tokens: list[Token] = []
        self._rows = np.zeros((0, 3 + len(scales)), np.int32)

    def hits(self, batch: TokenBatch) -> Iterator[ScaleHits]:
        """For each scale in turn. Negation is marked once for them all."""
        rows, words = self._rows_of(batch.tokens.table), batch.words
        found, keys, lemmas = (rows[:, column][words].astype(np.intp) for column in range(3))
        phrases = list(self._finder.find(keys, lemmas, (found & roles.CONTENT) != 0))
        denied = self._join_negators(found, phrases, Tokens(batch.tokens.table, words.data))
        scopes = Scopes(found, np.ones(1), words, self._grammar.negator_may_follow)
        listed = (rows[:, 3:].max(axis=1, initial=-1) >= 0)[words].nonzero()[0]
        matrix = rows[words[listed], 3:]
        own_phrases = [(start, phrase) for start, phrase in phrases if phrase in self._phrases]
        for scale, numbers in enumerate(matrix.T):
            places, numbers = listed[numbers >= 0], numbers[numbers >= 0].astype(np.intp)
            columns = self._with_phrases(
                scale, np.array([places, np.ones_like(places), numbers]), own_phrases
            )
            places, lengths, numbers = columns[:, self.values[scale][columns[2]] != 0]
            yield ScaleHits(places, lengths, numbers, ~(negation(places, scopes)[0] | denied)[places])

    def _join_negators(self, found: Ints, phrases: list[tuple[int, Keys]], tokens: Tokens) -> Mask:
        """Give a phrase with a negator one role. Returns the words it denies, as in "no doubt"."""
        denied, end = np.zeros(len(found), bool), 0
        for start, phrase in phrases:
            limits, stop = self._limits.get(phrase, ()), start + len(phrase)
            if start >= end and (
                phrase in self._negating
                or any(is_completed(each, tokens, stop, self._grammar) for each in limits)
            ):
                denied[stop - 1] = len(phrase) <= _SHORT_PHRASE and found[start] & roles.NEGATOR
                found[start : (end := stop)] = roles.FUNCTION
                found[end - 1] = self._negating.get(phrase, 0) & _FOR_NEGATION
        return denied

    def _with_phrases(self, scale: int, columns: Ints, phrases: list[tuple[int, Keys]]) -> Ints:
        """A phrase takes the place of its words."""
        taken, end = [], 0
        for start, phrase in phrases:
            if start >= end and scale in self._phrases[phrase]:
                taken.append((start, len(phrase), self._phrases[phrase][scale]))
                end = start + len(phrase)
        if not taken:
            return columns
        starts, lengths, _ = added = np.array(taken).T
        last = starts.searchsorted(columns[0], "right") - 1
        joined = np.hstack((columns[:, (last < 0) | (columns[0] >= (starts + lengths)[last])], added))
        return np.asarray(joined[:, joined[0].argsort()])

    def _rows_of(self, tokens: list[Token]) -> np.ndarray:
        """For each token that is known: its roles, its numbers in phrases, and its entry on each scale."""
        with self._lock:
            if tokens is not self._tokens:  # the vocabulary has started afresh
                self._tokens, self._rows = tokens, self._rows[:0]
            if new := tokens[len(self._rows) :]:
                rows = np.full((len(new), self._rows.shape[1]), -1, np.int32)
                rows[:, 0] = [token.role & (_FOR_NEGATION | roles.CONTENT) for token in new]
                rows[:, 1:3] = [self._finder.numbers(token.key, token.lemma) for token in new]
                for row, token in enumerate(new):
                    for scale, number in self._entries_of(token).items():
                        rows[row, 3 + scale] = number
                self._rows = np.concatenate((self._rows, rows))
            return self._rows

    def _by_stems(self, key: str) -> dict[int, int]:
        return dict(ChainMap(*self._stems.matching(key))) if self._stems else {}

    def _entries_of(self, token: Token) -> dict[int, int]:
        """The word as it is listed, or else the word that it is a form of. An opposite gets nothing."""
        if self._inflection is None or not token.lemma:
            return self._by_stems(key := self._grammar.fold(token.key)) | self._words.get(key, {})
        key, found = self._inflection.respelled(token.key, token.key), dict[int, int]()
        bases = self._inflection.bases(key, key, token.lemma) if key not in self._grammar.roles else ()
        for stem, rule, _ in bases:
            if rule in ("negated form", "negating prefix") and stem in self._words:
                break
            found = self._words.get(stem, {}) | found
        found |= self._by_stems(key)
        for scale, number in self._words.get(key, {}).items():
            origins = [self.entries[scale][each].origin for each in (number, found.get(scale, number))]
            if origins[0] != "computed" or origins[1] not in BY_USER:  # or it follows a person's word
                found[scale] = number
        return found
