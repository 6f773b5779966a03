"""The spellings met so far, each analysed once into tokens, which are the rows of one table."""

import re
from collections.abc import Iterable
from dataclasses import replace
from struct import Struct

import numpy as np
from numpy.typing import NDArray

from lexgraph.model.entry import BY_PEOPLE, BY_USER
from lexgraph.scoring import roles
from lexgraph.scoring.grammar import Grammar
from lexgraph.scoring.index import STOCK_VALUE, Index, Keys
from lexgraph.scoring.inflection import Inflection
from lexgraph.scoring.neighbourhood import cues
from lexgraph.scoring.phrases import PhraseFinder
from lexgraph.scoring.text_token import UNLISTED, Token
from lexgraph.text.cutting import Cutter
from lexgraph.text.symbols import usual_symbol
from lexgraph.text.tokens import Piece
from lexgraph.text.web_text import web_pieces

END = 0  # the number of the full stop that closes every text
MAGNIFIED = 1.6  # by a limit, or by a good word before a bad one

_RUN = re.compile(r"\S+")
_packed = Struct("n").pack  # bytes are the quickest to join, and are an array already
_WHOLE, _REAL = ("role", "key", "lemma", "cue_before", "cue_after"), ("multiplier", "value", "subjectivity")
_COLUMNS = np.dtype([*((name, np.int64) for name in _WHOLE), *((name, float) for name in _REAL)])
_ROW = Struct("5q3d")  # which writes a row many times as fast as NumPy does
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
        index: Index,
        inflection: Inflection | None,
        finder: PhraseFinder,
    ) -> None:
        self._grammar, self._cutter, self._index, self._inflection = grammar, cutter, index, inflection
        self._finder, self._tokens = finder, dict[object, Token]()
        self.characters = 0  # of the runs that are remembered
        self.rows = np.zeros(1024, _COLUMNS)
        self.tokens, self._bytes = list[Token](), self.rows.view(np.uint8).data
        special = grammar.working_verbs | grammar.complaints | grammar.copulas | grammar.before_names
        self._special, self._listed = special.union(grammar.multipliers), {*finder.words, *index.folded}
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
            token = self._content(Token(role, key, key, self._index.as_listed("", keys), multiplier))
            if token.match.value < 0 and self._grammar.roles.get(keys[0], 0) & roles.NEGATOR:
                token.role |= roles.CONCORD
            self._add((keys, role), token)
        return self._tokens[keys, role].number

    def read_as(self, reading: str, token: Token) -> Token:
        """A grammar word leaves the explanation. The others stay in it, to tell why they do not count."""
        if (name := (token.number, reading)) in self._tokens:
            return self._tokens[name]
        if reading == "hashtag":
            return self._add(name, replace(token, in_hashtag=True, is_lower_case=False))
        if reading == "grammar":
            role = token.role & roles.NEGATOR or roles.INTENSIFIER
            return self._add(name, replace(token, role=role, match=UNLISTED))
        token = replace(token, match=token.match._replace(value=0.0, subjectivity=np.nan, found_by=reading))
        token.role &= roles.CONTENT | roles.CAPITALISED
        if reading == "magnifier":
            token.role, token.multiplier = roles.INTENSIFIER, MAGNIFIED
        return self._add(name, token)

    def _add(self, name: object, token: Token) -> Token:
        number = token.number = len(self._tokens)
        if number == len(self.rows):
            self.rows = np.tile(self.rows, 2)
            self._bytes = self.rows.view(np.uint8).data
        key, lemma = self._finder.numbers(token.key, token.lemma)
        match, near = token.match, cues(token, self._grammar) if token.match.entry else (0, 0)
        role, values = token.role | roles.AMBIGUOUS * any(near), (match.value, match.subjectivity)
        _ROW.pack_into(self._bytes, number * _ROW.size, role, key, lemma, *near, token.multiplier, *values)
        self._tokens[name] = token
        self.tokens.append(token)
        return token

    def _pieces(self, run: str) -> Iterable[Piece]:
        if self._inflection and ("&" in run or "#" in run or "™" in run):
            return web_pieces(run, self._cutter.pieces, self._is_listed, self._grammar.lang)
        return self._cutter.pieces(run)

    def _is_listed(self, word: str) -> bool:
        token = self._word(word)
        return bool(token.match.term) or not token.role & roles.CONTENT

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
            forms = (text, usual_symbol(text)) if self._inflection else (text,)  # a person's :) is :-) too
            found = (self._index.as_listed(form, (self._grammar.fold(form),)) for form in forms)
            return Token(
                roles.SYMBOL, text, "", max(found, key=lambda own: (bool(own.entry), bool(own.term)))
            )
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
            match = inflection.match(self._index, word, key, lemma)
        else:
            match = self._index.as_listed(word, (key,))
        role = role | roles.CAPITALISED if word.istitle() else role
        token = Token(role, key, lemma, match, self._grammar.multipliers.get(key, 1.0), word.islower())
        is_plain = match is UNLISTED and key not in self._special and lemma not in self._special
        return self._add(word, token if is_plain else self._content(token))

    def _content(self, token: Token) -> Token:
        """Give a word or phrase the roles that follow from its value."""
        grammar, key, match, entry = self._grammar, token.key, token.match, token.match.entry
        if not (token.role & roles.CONTENT or (entry and entry.origin in BY_PEOPLE)):
            token.match, entry = (match := UNLISTED), None  # a grammar word has only a person's value
        if match.term:
            pos = entry.pos if entry else ()
            if entry and entry.intensity and not match.found_by and token.multiplier == 1:
                token.multiplier = entry.intensity
            if token.role & roles.INTENSIFIER:  # it is one only before a word that it grades
                token.role ^= roles.INTENSIFIER | roles.CONTENT
            token.role |= roles.ADJECTIVE * (pos[:1] == ("adj",))
            token.role |= roles.BAD * (match.value < 0 and (not pos or "noun" in pos))
        elif token.multiplier != 1:
            token.role = roles.INTENSIFIER
        is_decided = match.value >= STOCK_VALUE or (entry and entry.origin in BY_USER)
        if not is_decided and (key in grammar.working_verbs or token.lemma in grammar.working_verbs):
            token.role |= roles.WORKING
        token.role |= roles.COPULA * (key in grammar.copulas) | roles.COMPLAINT * (key in grammar.complaints)
        token.role |= roles.BEFORE_NAME * (key in grammar.before_names)
        return token
