"""A text as tokens, each of which knows its part in the rules and its entry in the lexicon."""

import re
from collections.abc import Callable, Iterable
from dataclasses import dataclass
from itertools import chain, pairwise

from lexgraph.forms import folded
from lexgraph.lexicon.entry import Entry, label_of
from lexgraph.lexicon.scoring import grammar as kinds
from lexgraph.lexicon.scoring import inflection
from lexgraph.lexicon.scoring.grammar import Grammar
from lexgraph.lexicon.scoring.index import Index
from lexgraph.lexicon.scoring.pieces import Piece
from lexgraph.lexicon.scoring.symbols import symbol_polarity

_RUN = re.compile(r"\S+")
_NOTHING: frozenset[str] = frozenset()
# Runs of text are analysed once and remembered. The bounds keep memory constant on an endless input.
_MOST_REMEMBERED, _LONGEST_REMEMBERED = 150_000, 40


@dataclass(slots=True, eq=False)
class Token:
    kind: int
    key: str = ""  # the folded form
    lemma: str = ""
    shouted: bool = False
    multiplier: float = 1.0
    length: int = 1  # how many tokens a phrase covers
    followers: frozenset[str] | set[str] = _NOTHING  # second words of the phrases that this word starts
    entry: Entry | None = None
    found_by: str = ""  # the rule that led to the entry, if the lexicon lacks the word as written
    term: str = ""  # the entry's word, under which repeats are counted
    value: float = 0.0
    subjectivity: float = 0.0
    gradable: bool = False  # a degree word before it is an intensifier


_COVERED = Token(kinds.FUNCTION)  # stands for each word of a phrase after the first
_END = Token(kinds.STOP)


class _Runs(dict[str, tuple[Token, ...]]):
    """Threads may share it: at worst two of them analyse the same run."""

    def __init__(self, analyse: Callable[[str], tuple[Token, ...]]) -> None:
        self._analyse = analyse

    def __missing__(self, run: str) -> tuple[Token, ...]:
        tokens = self._analyse(run)
        if len(run) <= _LONGEST_REMEMBERED:
            if len(self) >= _MOST_REMEMBERED:
                self.clear()
            self[run] = tokens
        return tokens


class Vocabulary:
    def __init__(
        self, entries: Iterable[Entry], grammar: Grammar, value_of: Callable[[Entry], float]
    ) -> None:
        self.grammar, self._value_of = grammar, value_of
        self._index = Index(entries, grammar)
        self._lemma_of = inflection.lemmatiser(grammar.lang)
        self._runs = _Runs(lambda run: tuple(map(self._token, self._index.pieces(run))))

    def tokens(self, text: str) -> list[Token]:
        """Ends with a full stop of its own, so that every word has a token after it."""
        tokens = list(chain.from_iterable(map(self._runs.__getitem__, text.split())))
        starts = [
            at
            for at, (first, second) in enumerate(pairwise(tokens))
            if first.followers and (second.key in first.followers or second.lemma in first.followers)
        ]
        for at in starts:
            if tokens[at] is not _COVERED and (phrase := self._phrase_at(tokens, at)):
                tokens[at : at + phrase.length] = [phrase, *[_COVERED] * (phrase.length - 1)]
        tokens.append(_END)
        return tokens

    def spans(self, text: str) -> list[tuple[int, int]]:
        """Where each token stands in the text."""
        return [
            (run.start() + piece.start, run.start() + piece.end)
            for run in _RUN.finditer(text)
            for piece in self._index.pieces(run[0])
        ]

    def _phrase_at(self, tokens: list[Token], at: int) -> Token | None:
        """The longest phrase that starts here. An entry's first and last words may be inflected."""
        first, second = tokens[at], tokens[at + 1]
        phrases, lengths = self._index.phrases, self._index.lengths
        for head in (first.key, first.lemma):
            for length in lengths.get((head, second.key)) or lengths.get((head, second.lemma)) or ():
                if at + length > len(tokens):
                    continue
                last = tokens[at + length - 1]
                start = (head, *[token.key for token in tokens[at + 1 : at + length - 1]])
                meaning = phrases.get((*start, last.key))
                if isinstance(meaning, str):
                    if head == first.key:
                        multiplier = self.grammar.multipliers.get(meaning, 1.0)
                        return Token(
                            self.grammar.kinds[meaning], meaning, multiplier=multiplier, length=length
                        )
                elif isinstance(entry := meaning or phrases.get((*start, last.lemma)), Entry):
                    phrase = Token(kinds.OPINION, folded(entry.word), shouted=first.shouted, length=length)
                    return self._with_entry(phrase, entry)
        return None

    def _token(self, piece: Piece) -> Token:
        text = piece.text
        match piece.sort:
            case "word":
                return self._word(text)
            case "symbol":
                return self._symbol(text)
            case "stop" if "!" in text or "！" in text:
                return Token(kinds.EXCLAMATION, text)
            case "stop":
                return Token(kinds.QUESTION if any(mark in text for mark in "?？؟") else kinds.STOP, text)
            case "pause":
                return Token(kinds.PAUSE, text)
        return Token(kinds.FUNCTION)

    def _symbol(self, text: str) -> Token:
        if entry := self._index.entry(text, folded(text)):
            return self._with_entry(Token(kinds.SYMBOL, text), entry)
        if polarity := symbol_polarity(text):
            entry = Entry(text, polarity, subjectivity=1.0, label=label_of(polarity))
            return self._with_entry(Token(kinds.SYMBOL, text, found_by="symbol"), entry)
        return Token(kinds.FUNCTION, text)

    def _word(self, word: str) -> Token:
        grammar, index, key = self.grammar, self._index, folded(word)
        if key not in index.folded:
            for form in inflection.unstretched(key):
                if form in index.folded or form in grammar.kinds:
                    key = form
                    break
        kind = grammar.kinds.get(key, kinds.FUNCTION if key[0] == "'" else kinds.PLAIN)
        token = Token(kind, key, self._lemma_of(key), len(word) > 2 and word.isupper())
        token.multiplier = grammar.multipliers.get(key, 1.0)
        token.followers = index.followers.get(key, _NOTHING)
        if token.lemma != key and (more := index.followers.get(token.lemma)):
            token.followers = token.followers | more if token.followers else more
        if kind not in (kinds.PLAIN, kinds.DEGREE, kinds.HOMOGRAPH):
            return token
        entry, token.found_by = self._look_up(word, key, token.lemma)
        if entry is None:
            token.kind = kinds.INTENSIFIER if kind == kinds.DEGREE else kinds.PLAIN
            return token
        if kind == kinds.PLAIN:
            token.multiplier = 1.0 if token.found_by else entry.intensity or 1.0
            token.kind = kinds.OPINION if token.multiplier == 1 else kinds.DEGREE
        return self._with_entry(token, entry)

    def _look_up(self, word: str, key: str, lemma: str) -> tuple[Entry | None, str]:
        if entry := self._index.entry(word, key):
            return entry, ""
        if self.grammar.kinds.get(lemma) == kinds.FUNCTION:
            return None, ""
        if entry := self._index.folded.get(lemma):
            return entry, "inflection"
        for stem in inflection.stems(key, self.grammar):
            if entry := self._adjective(stem):
                return entry, "inflection"
        for stem in inflection.opposites(lemma, self.grammar):
            if entry := self._adjective(stem):
                return entry, "negating prefix"
        return None, ""

    def _adjective(self, key: str) -> Entry | None:
        entry = None if key in self.grammar.kinds else self._index.written.get(key)
        return entry if entry and (not entry.pos or "adj" in entry.pos) else None

    def _with_entry(self, token: Token, entry: Entry) -> Token:
        token.entry, token.term = entry, entry.word
        token.value = self._value_of(entry) * (-1 if token.found_by == "negating prefix" else 1)
        token.subjectivity = abs(entry.polarity) if entry.subjectivity is None else entry.subjectivity
        token.gradable = bool(token.value) and (not entry.pos or "adj" in entry.pos or "adv" in entry.pos)
        return token
