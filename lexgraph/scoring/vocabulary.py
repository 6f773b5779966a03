"""A text as tokens, each of which knows its part in the rules and its entry in the lexicon."""

import re
from collections.abc import Callable, Iterable, Iterator
from dataclasses import replace
from functools import reduce
from operator import iadd
from typing import TypeVar

from lexgraph.model import Entry, folded, label_of
from lexgraph.model.forms import unmarked
from lexgraph.scoring import grammar as kinds
from lexgraph.scoring import inflection
from lexgraph.scoring.grammar import Construction, Grammar, SetPhrase
from lexgraph.scoring.index import MEANING, OPENS, Index
from lexgraph.scoring.neighbourhood import is_completed
from lexgraph.scoring.text_token import Token, stock_token
from lexgraph.text.lemmas import lemmatiser, listing_test, misspelling_test
from lexgraph.text.symbols import symbol_polarity
from lexgraph.text.tokens import Piece
from lexgraph.text.web_text import web_pieces, without_tags

__all__ = ["Token", "Vocabulary"]

_RUN = re.compile(r"\S+")
_Analysis = TypeVar("_Analysis")
# Runs of text are analysed once and remembered. The bounds keep memory constant on an endless input.
_MOST_REMEMBERED, _LONGEST_REMEMBERED = 150_000, 40
_LONGEST_YEAR = 4


_COVERED = Token(kinds.FUNCTION)  # stands for each word of a phrase after the first
_END, _ADDRESS = Token(kinds.STOP), Token(kinds.ADDRESS)


def _stop(text: str) -> Token:
    is_question = any(mark in text for mark in "?？؟")
    kind = kinds.EXCLAMATION if "!" in text or "！" in text else kinds.QUESTION if is_question else kinds.STOP
    return Token(kind, text, continues=True)


class _Memo(dict[str, _Analysis]):
    """Threads may share it: at worst two of them analyse the same text."""

    def __init__(self, analyse: Callable[[str], _Analysis]) -> None:
        self._analyse = analyse

    def __missing__(self, text: str) -> _Analysis:
        analysis = self._analyse(text)
        if len(text) <= _LONGEST_REMEMBERED:
            if len(self) >= _MOST_REMEMBERED:
                self.clear()
            self[text] = analysis
        return analysis


class _Runs(_Memo[tuple[Token, ...]]):
    """Ids and other long numbers seldom recur, and would crowd out the words."""

    def __init__(self, analyse: Callable[[str], tuple[Token, ...]], index: Index) -> None:
        super().__init__(analyse)
        self._index = index

    def __missing__(self, text: str) -> tuple[Token, ...]:
        if text.isdecimal() and len(text) > _LONGEST_YEAR and text not in self._index.folded:
            return (Token(kinds.PLAIN, text, text, phrases=self._index.phrases.get(text), continues=True),)
        return super().__missing__(text)


class Vocabulary:
    def __init__(
        self,
        entries: Iterable[Entry],
        grammar: Grammar,
        value_of: Callable[[Entry], float],
        web_text: bool = True,
    ) -> None:
        """With `web_text`, tags, entities and hashtags are read as a browser and a person would."""
        self.grammar, self._value_of, self._web_text = grammar, value_of, web_text
        self._index = Index(entries, grammar)
        self._lemma_of, self._is_known = lemmatiser(grammar.lang), listing_test(grammar.lang)
        self._is_misspelt = misspelling_test(grammar.lang)
        self._phrases: dict[int, Token] = {}  # by the identity of a meaning in the index
        self._words = _Memo(self._word)
        self._stops = _Memo(_stop)
        self._pauses = _Memo(lambda text: Token(kinds.PAUSE, text, ordinary=True, continues=True))
        self._runs = _Runs(self._run, self._index)

    def words(self, text: str) -> list[Token]:
        """Ends with a full stop of its own, so that every word has a token after it."""
        if "<" in text and self._web_text:
            text = without_tags(text)
        tokens: list[Token] = reduce(iadd, map(self._runs.__getitem__, text.split()), [])
        tokens.append(_END)
        return tokens

    def tokens(self, text: str) -> list[Token]:
        """The words, with phrases joined."""
        tokens = self.words(text)
        for at, token in enumerate(tokens):
            if token.phrases:
                self.join_phrase(tokens, at)
        return tokens

    def spans(self, text: str) -> list[tuple[int, int]]:
        """Where each token stands in the text."""
        return [
            (run.start() + piece.start, run.start() + piece.end)
            for run in _RUN.finditer(without_tags(text) if self._web_text else text)
            for piece in self._pieces(run[0])
        ]

    def join_phrase(self, tokens: list[Token], start: int) -> Token:
        """Put the longest phrase that starts here in its words' place, and give the token now at `start`."""
        first, meaning, end = tokens[start], None, start
        branch, at = first.phrases or {}, start
        while branch:
            at += 1
            if MEANING in branch:
                if branch[MEANING]:
                    meaning, end = branch[MEANING], at
                for construction in branch.get(OPENS, ()):
                    if is_completed(construction, tokens, at, self.grammar):
                        meaning, end = construction, at
            branch = branch.get(tokens[at].key) or branch.get(tokens[at].lemma) or {}
        if meaning is None:
            return first
        if (phrase := self._phrases.get(id(meaning))) is None:
            phrase = self._phrases[id(meaning)] = replace(self._phrase(meaning), length=end - start)
        is_title = first.capitalised and tokens[end - 1].capitalised
        if is_title or first.shouted or first.in_hashtag:
            phrase = replace(
                phrase,
                shouted=first.shouted,
                capitalised=is_title,
                in_hashtag=first.in_hashtag,
                ordinary=False,
            )
        tokens[start:end] = [phrase] + [_COVERED] * (phrase.length - 1)
        return phrase

    def _phrase(self, meaning: Entry | SetPhrase | Construction | str) -> Token:
        if isinstance(meaning, Entry):
            return self._with_entry(Token(kinds.OPINION, meaning.word, ordinary=True), meaning)
        if isinstance(meaning, SetPhrase):
            return stock_token(kinds.OPINION, meaning.phrase, meaning.rule, meaning.value)
        if isinstance(meaning, Construction):
            sign = 1 if meaning.kind == kinds.LIMIT else -1
            return stock_token(meaning.kind, meaning.opening, meaning.rule, sign * kinds.STOCK_VALUE)
        kind = self.grammar.kinds.get(meaning, kinds.PLAIN)
        phrase = Token(kinds.INTENSIFIER if kind == kinds.DEGREE else kind, meaning, meaning)
        phrase.multiplier = self.grammar.multipliers.get(meaning, 1.0)
        return phrase

    def _run(self, run: str) -> tuple[Token, ...]:
        if self._index.is_plain_word(run):
            return (self._words[run],)
        return tuple(map(self._token, self._pieces(run)))

    def _pieces(self, run: str) -> Iterable[Piece]:
        if self._web_text and ("&" in run or "#" in run or "™" in run):
            return web_pieces(run, self._index.pieces, self._is_listed, self.grammar.lang)
        return self._index.pieces(run)

    def _is_listed(self, word: str) -> bool:
        return self._words[word].kind != kinds.PLAIN

    def _token(self, piece: Piece) -> Token:
        text = piece.text
        match piece.sort:
            case "word":
                return self._words[text]
            case "tagged":  # where a capital only parts the words
                return replace(self._words[text if text.isupper() else text.lower()], in_hashtag=True)
            case "hash":
                return Token(kinds.HASH, text)
            case "symbol":
                return self._symbol(text)
            case "stop":
                return self._stops[text]
            case "pause":
                return self._pauses[text]
        return _ADDRESS

    def _symbol(self, text: str) -> Token:
        if entry := self._index.entry(text, folded(text)):
            return self._with_entry(Token(kinds.SYMBOL, text), entry)
        if polarity := symbol_polarity(text):
            entry = Entry(text, polarity, subjectivity=1.0, label=label_of(polarity))
            return self._with_entry(Token(kinds.SYMBOL, text, found_by="symbol"), entry)
        return Token(kinds.FUNCTION, text)

    def _word(self, word: str) -> Token:
        grammar, index, key = self.grammar, self._index, self.grammar.fold(word)
        if key not in index.folded and key not in grammar.kinds:
            key = self._respelled(word, key)
        kind = grammar.kinds.get(key, kinds.FUNCTION if key[0] == "'" else kinds.PLAIN)
        token = Token(kind, key, self._lemma(word, key), len(word) > 2 and word.isupper())
        token.capitalised, token.multiplier = word.istitle(), grammar.multipliers.get(key, 1.0)
        token.phrases = index.phrases.get(key)
        token.continues = key in index.second_words or token.lemma in index.second_words
        if token.lemma != key and kind == kinds.PLAIN and (more := index.phrases.get(token.lemma)):
            token.phrases = more | token.phrases if token.phrases else more
        if kind not in (kinds.PLAIN, kinds.DEGREE, kinds.HOMOGRAPH):
            token.ordinary = kind == kinds.PAUSE
            return token
        if stock := index.set_words.get(key):
            return replace(
                self._phrase(stock), lemma=token.lemma, phrases=token.phrases, continues=token.continues
            )
        entry, token.found_by = self._look_up(word, key, token.lemma)
        if entry is None:
            token.kind = kinds.INTENSIFIER if kind == kinds.DEGREE else kinds.PLAIN
            return token
        if kind == kinds.PLAIN:
            token.multiplier = 1.0 if token.found_by else entry.intensity or 1.0
            token.kind = kinds.OPINION if token.multiplier == 1 else kinds.DEGREE
        token.ordinary = token.kind == kinds.OPINION and not (
            token.shouted or token.capitalised or key in grammar.magnifiers or key in grammar.openers
        )
        return self._with_entry(token, entry)

    def _respelled(self, word: str, key: str) -> str:
        """The listed word that was typed with a letter stretched, or without its accents."""
        for form in inflection.unstretched(key):
            if form in self._index.folded or form in self.grammar.kinds:
                return form
        accented = self._index.accented.get(key)
        return accented if accented and self._is_misspelt(word.lower()) else key

    def _lemma(self, word: str, key: str) -> str:
        if word.isascii() and self.grammar.fold is folded:
            return self._lemma_of(key)
        fold = self.grammar.fold  # the dictionary lists spellings, and a key such as `καλοσ` is none
        spelling = unmarked(word).lower()
        lemma = fold(self._lemma_of(spelling)) if fold(spelling) == key else key
        return fold(self._lemma_of(key)) if lemma == key else lemma

    def _look_up(self, word: str, key: str, lemma: str) -> tuple[Entry | None, str]:
        if entry := self._index.entry(word, key):
            return entry, ""
        if self.grammar.kinds.get(lemma) == kinds.FUNCTION:
            return None, ""
        # Before the lemma, which may have lost the negation.
        for stem in inflection.affirmatives(key, self.grammar) if self.grammar.negated_forms else ():
            if entry := self._as_inflected(stem):
                return entry, "negated form"
        if entry := self._index.folded.get(lemma):
            if (
                entry.origin == "correction"
                and entry.pos
                and not self.grammar.form_endings.allow(key, entry.pos[0])
            ):
                return None, ""
            is_opposite = lemma in self._opposite_lemmas(key)
            return entry, "negating prefix" if is_opposite else "inflection"
        has_particles = (self.grammar.attached_before or self.grammar.attached_after) and not self._is_known(
            word
        )
        for stem in inflection.detached(key, self.grammar) if has_particles else ():
            if entry := self._as_inflected(stem):
                return entry, "attached particle"
        for stem in inflection.stems(key, self.grammar):
            if entry := self._adjective(stem):
                return entry, "inflection"
        for stem in inflection.opposites(lemma, self.grammar):
            if entry := self._adjective(stem):
                return entry, "negating prefix"
        return None, ""

    def _as_inflected(self, key: str) -> Entry | None:
        if key in self.grammar.kinds:
            return None
        return self._index.folded.get(key) or self._index.folded.get(self._lemma(key, key))

    def _opposite_lemmas(self, key: str) -> Iterator[str]:
        return (self._lemma(stem, stem) for stem in inflection.opposites(key, self.grammar))

    def _adjective(self, key: str) -> Entry | None:
        entry = None if key in self.grammar.kinds else self._index.folded.get(key)
        if entry and entry.word.istitle():
            return None
        return entry if entry and (not entry.pos or "adj" in entry.pos) else None

    def _with_entry(self, token: Token, entry: Entry) -> Token:
        token.entry, token.term = entry, entry.word
        token.value = self._value_of(entry) * (
            -1 if token.found_by in ("negating prefix", "negated form") else 1
        )
        token.subjectivity = abs(entry.polarity) if entry.subjectivity is None else entry.subjectivity
        token.gradable = bool(token.value) and (not entry.pos or "adj" in entry.pos or "adv" in entry.pos)
        return token
