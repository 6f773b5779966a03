"""The spellings met so far, each analysed once into tokens, which are the rows of one table."""

import re
from collections.abc import Iterable, Sequence
from dataclasses import replace
from functools import partial
from struct import Struct

import numpy as np
from numpy.typing import NDArray

from lexgraph.model.entry import BY_PEOPLE, BY_USER
from lexgraph.scoring import roles
from lexgraph.scoring.grammar import Grammar
from lexgraph.scoring.index import STOCK_VALUE, Index, Keys
from lexgraph.scoring.inflection import Inflection
from lexgraph.scoring.neighbourhood import cues
from lexgraph.scoring.text_token import UNLISTED, ScaleMatch, Token
from lexgraph.text.cutting import Cutter
from lexgraph.text.symbols import usual_symbol
from lexgraph.text.tokens import Piece
from lexgraph.text.web_text import web_pieces

END = 0  # the number of the full stop that closes every text
MAGNIFIED = 1.6  # by a limit, or by a good word before a bad one

_RUN = re.compile(r"\S+")
_packed = Struct("n").pack  # bytes are the quickest to join, and are an array already
_LONGEST_YEAR = 4
_MARK_ROLES = {"hash": roles.HASH, "pause": roles.PAUSE, "stop": roles.STOP}


class Vocabulary(dict[str, bytes]):
    """From a run of text without spaces to the numbers of its tokens.

    Without `inflection`, a word matches only as it is written, and HTML and hashtags are not read.
    """

    def __init__(
        self,
        grammar: Grammar,
        cutter: Cutter,
        indexes: Sequence[Index],
        inflection: Inflection | None,
        phrase_words: dict[str, int],
    ) -> None:
        self._grammar, self._cutter, self._indexes, self._inflection = grammar, cutter, indexes, inflection
        self._phrase_words, self._tokens = phrase_words, dict[object, Token]()
        self.characters = 0  # of the runs that are remembered
        by_scale = [(name, float, (len(indexes),)) for name in ("value", "subjectivity")]
        columns = [(name, np.int64) for name in ("role", "key", "lemma", "cue_before", "cue_after")]
        self.rows = np.zeros(1024, np.dtype([*columns, ("multiplier", float), *by_scale]))
        self.tokens, self._bytes = list[Token](), self.rows.view(np.uint8).data
        self._row, self._unlisted = Struct(f"5q{1 + 2 * len(indexes)}d"), [np.nan] * 2 * len(indexes)
        special = grammar.workings | grammar.complaints | grammar.copulas | grammar.before_names
        self._special, self._no_matches = special.union(grammar.multipliers), [UNLISTED] * len(indexes)
        self._listed = set(phrase_words).union(*(index.folded for index in indexes))
        self._add(END, Token(roles.STOP))
        self._address = self._add("@", Token(roles.ADDRESS))
        self._number = _packed(self._add("0" * 9, Token(roles.CONTENT, "0", "0")).number)

    def __missing__(self, run: str) -> bytes:
        # Ids and other long numbers seldom recur, and would crowd out the words.
        if run.isdecimal() and len(run) > _LONGEST_YEAR and run not in self._listed:
            return self._number
        self.characters += len(run)
        if self._cutter.is_plain_word(run):
            numbers = self[run] = _packed(self._word(run).number)
        else:
            numbers = self[run] = b"".join([_packed(self._token(each).number) for each in self._pieces(run)])
        return numbers

    def numbers(self, texts: Iterable[str]) -> NDArray[np.intp]:
        """Of the tokens of all the texts."""
        join, numbers_of, end = b"".join, self.__getitem__, _packed(END)
        return np.frombuffer(end.join([join(map(numbers_of, text.split())) for text in texts]) + end, np.intp)

    def spans(self, text: str) -> list[tuple[int, int]]:
        """Where each word and mark stands in the text."""
        return [
            (run.start() + piece.start, run.start() + piece.end)
            for run in _RUN.finditer(text)
            for piece in self._pieces(run[0])
        ]

    def phrase(self, keys: Keys, role: int, multiplier: float) -> int:
        if (keys, role) not in self._tokens:
            key = " ".join(keys)
            matches = [index.as_listed("", keys) for index in self._indexes]
            self._add((keys, role), self._content(Token(role, key, key, multiplier=multiplier), matches))
        return self._tokens[keys, role].number

    def read_as(self, reading: str, token: Token) -> Token:
        """A grammar word leaves the explanation. The others stay in it, to tell why they do not count."""
        if (name := (token.number, reading)) in self._tokens:
            return self._tokens[name]
        if reading == "hashtag":
            return self._add(name, replace(token, in_hashtag=True, is_lower_case=False))
        if reading == "grammar":
            role = token.role & roles.NEGATOR or roles.INTENSIFIER
            return self._add(name, replace(token, role=role, matches=()))
        silent = partial(ScaleMatch._replace, value=0.0, subjectivity=np.nan, found_by=reading)
        token = replace(token, matches=tuple(silent(each) if each.term else each for each in token.matches))
        token.role &= roles.CONTENT | roles.CAPITALISED
        if reading == "magnifier":
            token.role, token.multiplier = roles.INTENSIFIER, MAGNIFIED
        return self._add(name, token)

    def _add(self, name: object, token: Token) -> Token:
        number = token.number = len(self._tokens)
        if number == len(self.rows):
            self.rows = np.tile(self.rows, 2)
            self._bytes = self.rows.view(np.uint8).data
        key = self._phrase_words.get(token.key, 0)
        lemma = 0 if token.lemma == token.key else self._phrase_words.get(token.lemma, 0)
        values, near = self._unlisted, (0, 0)
        if token.matches:
            values = [each.value for each in token.matches] + [each.subjectivity for each in token.matches]
            near = cues(token, self._grammar)
        row = token.role | roles.AMBIGUOUS * any(near), key, lemma, *near, token.multiplier, *values
        self._row.pack_into(self._bytes, number * self._row.size, *row)
        self._tokens[name] = token
        self.tokens.append(token)
        return token

    def _pieces(self, run: str) -> Iterable[Piece]:
        if self._inflection and ("&" in run or "#" in run or "™" in run):
            return web_pieces(run, self._cutter.pieces, self._is_listed, self._grammar.lang)
        return self._cutter.pieces(run)

    def _is_listed(self, word: str) -> bool:
        token = self._word(word)
        return bool(token.matches) or not token.role & roles.CONTENT

    def _token(self, piece: Piece) -> Token:
        sort, text = piece[:2]
        if sort == "word":
            return self._word(text)
        if sort == "tagged":  # where a capital only parts the words
            return self.read_as("hashtag", self._word(text.lower()))
        if sort == "address":
            return self._address
        return self._tokens.get((sort, text)) or self._add((sort, text), self._mark(sort, text))

    def _mark(self, sort: str, text: str) -> Token:
        if sort == "symbol":
            spellings = [(form, (self._grammar.fold(form),)) for form in (text, usual_symbol(text))]
            found = [
                [index.as_listed(*spelling) for spelling in spellings[: 2 if self._inflection else 1]]
                for index in self._indexes
            ]
            # A person's value for :) goes for :-) too.
            matches = [max(own, key=lambda match: (bool(match.entry), bool(match.term))) for own in found]
            return Token(roles.SYMBOL, text, matches=tuple(matches) * any(each.term for each in matches))
        if sort == "stop" and ("!" in text or "！" in text):
            return Token(roles.STOP | roles.EXCLAMATION, text)
        if sort == "stop" and any(mark in text for mark in "?？؟"):
            return Token(roles.STOP | roles.QUESTION, text, "?")
        return Token(_MARK_ROLES[sort], text)

    def _word(self, word: str) -> Token:
        if word in self._tokens:
            return self._tokens[word]
        key = lemma = self._grammar.fold(word)
        if inflection := self._inflection:
            lemma = inflection.lemma(word, key := inflection.respelled(word, key))
        role = self._grammar.roles.get(key, roles.FUNCTION | roles.CLITIC if key[0] == "'" else roles.CONTENT)
        if inflection and role == roles.CONTENT:
            matches = list(inflection.matches(word, key, lemma))
        else:
            matches = [index.as_listed(word, (key,)) for index in self._indexes]
        role = role | roles.CAPITALISED if word.istitle() else role
        token = Token(role, key, lemma, (), self._grammar.multipliers.get(key, 1.0), word.islower())
        is_plain = matches == self._no_matches and key not in self._special and lemma not in self._special
        return self._add(word, token if is_plain else self._content(token, matches))

    def _content(self, token: Token, matches: list[ScaleMatch]) -> Token:
        """Give a word or phrase its values, and the roles that follow from them."""
        grammar, key, match = self._grammar, token.key, UNLISTED
        if not token.role & roles.CONTENT:  # a grammar word has only the value that a person gave it
            matches = [own if own.entry and own.entry.origin in BY_PEOPLE else UNLISTED for own in matches]
        if matches != self._no_matches:
            token.matches = tuple(matches)
            pos = entry.pos if (entry := (match := token.match).entry) else ()
            if entry and entry.intensity and not match.found_by and token.multiplier == 1:
                token.multiplier = entry.intensity
            if token.role & roles.INTENSIFIER:  # it is one only before a word that it grades
                token.role ^= roles.INTENSIFIER | roles.CONTENT
            token.role |= roles.ADJECTIVE * (pos[:1] == ("adj",))
            token.role |= roles.BAD * (match.value < 0 and (not pos or "noun" in pos))
        elif token.multiplier != 1:
            token.role = roles.INTENSIFIER
        is_decided = match.value >= STOCK_VALUE or (match.entry and match.entry.origin in BY_USER)
        if not is_decided and (key in grammar.workings or token.lemma in grammar.workings):
            token.role |= roles.WORKING
        token.role |= roles.COPULA * (key in grammar.copulas) | roles.COMPLAINT * (key in grammar.complaints)
        token.role |= roles.BEFORE_NAME * (key in grammar.before_names)
        return token
