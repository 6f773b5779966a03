"""From a dictionary's articles to records. Files and crawled pages go the same way."""

import re
from collections import Counter
from collections.abc import Callable, Iterator
from typing import NamedTuple

from lexgraph import limits
from lexgraph.files.languages import Language, load_language
from lexgraph.files.toml_tables import TomlTable
from lexgraph.model import folded, normal_form
from lexgraph.model.records import Definition, Link, Record, Relation, Word
from lexgraph.sources.extraction_rules import SLOT, Rules
from lexgraph.sources.headwords import Headwords
from lexgraph.text.tokens import tokens_in

_ASIDE = re.compile(r"\([^()]*\)|\[[^][]*\]|(?<!\S)\d+\)")
_SENTENCE_END = re.compile(r"[;:!?\n；。]|\.(?! *[a-zà-ÿ])")  # "abrev. de" goes on
_QUOTES = str.maketrans("", "", '"«»“”„')
_ELISION = re.compile(r"(\w+['’])(\w.*)")
_WORD = re.compile(r"(?![a-z]$)[^\W\d_]\D*(?<!-)")
_LONGEST_PHRASE = 16  # words
_LONGEST_SHAPE = 6
_MOST_SHAPES = 500_000


class Article(NamedTuple):
    """What a dictionary says of one word in one part of speech. Forms are as the dictionary spells them."""

    form: str
    pos: str | None = None
    definitions: tuple[str, ...] = ()
    listed: tuple[tuple[Relation, str], ...] = ()  # the synonyms and antonyms that it names outright
    origin: str = ""  # the etymology
    marginal: bool = False  # a dated, regional or technical use beside the main one: a gloss, but no edges


class _Phrase(NamedTuple):
    text: str
    words: list[str]
    rule: str | None = None
    relation: Relation = "SYNONYM"
    places: range = range(0)


class Extractor:
    """Applies a language's rules. `has_entry` says whether the dictionary has a headword."""

    def __init__(
        self,
        language: Language,
        has_entry: Callable[[str], bool],
        definition_lang: str | None = None,
        historical: bool = False,
    ) -> None:
        defining = load_language(definition_lang) if definition_lang else language
        self.bridge_lang = None if defining.base_code == language.base_code else defining.code
        self.headwords = self._defining = Headwords(language, has_entry, historical)
        if self.bridge_lang:
            self._defining = Headwords(defining, None)
        else:
            defining = language
        self.rules_fired: Counter[str] = Counter()
        self.unmatched_shapes: Counter[str] = Counter()
        self._neutral = {self.bridge_lang: _words(defining, "neutral_words")}
        self._neutral[None] = _words(language, "neutral_words")
        self._elisions = _words(defining, "elisions")
        self.has_rules = defining.has_rules
        # A definition of one word needs no knowledge of the language.
        self._rules = Rules(defining.extraction) or Rules(TomlTable("", {"synonym": [SLOT]}))
        self._origin_rules = Rules(language.extraction.table("origin"))

    def records(self, article: Article) -> Iterator[Record]:
        head = self.headwords.spelling.modern(article.form)
        yield Word(head, article.pos, max(len(article.definitions), 1))
        for text in article.definitions:
            yield Definition(head, text, article.pos, self.bridge_lang)
        if folded(head) in self._neutral[None]:
            return
        for link in dict.fromkeys(self._links(head, article)):
            is_loop = link.target == head and not link.target_lang
            if not is_loop and folded(link.target) not in self._neutral[link.target_lang]:
                self.rules_fired[link.rule or ""] += 1
                yield link

    def _links(self, head: str, article: Article) -> Iterator[Link]:
        if not article.marginal:
            for relation, form in article.listed:
                yield Link(head, relation, self.headwords.listed(form), rule=f"listed {relation.lower()}")
            for text in article.definitions:
                for phrase in self._telling_phrases(text, article.pos):
                    yield from self._linked(head, phrase, self._defining, self.bridge_lang)
        if article.origin:
            phrase = self._parsed(article.origin, self._origin_rules, self.headwords)
            yield from self._linked(head, phrase, self.headwords, None)
        if head != article.form and self.headwords.spelling.still_in_use(article.form):
            yield Link(head, "SYNONYM", article.form, symmetric=True, rule="old spelling")
        for form in self.headwords.derived_from(head):
            yield Link(head, "SYNONYM", form, symmetric=True, rule="derived form")

    def _telling_phrases(self, text: str, pos: str | None) -> Iterator[_Phrase]:
        for sentence in _SENTENCE_END.split(_ASIDE.sub(" ", text)):
            parts = (part for part in sentence.split(",") if part.strip())
            phrases = [self._parsed(part, self._rules, self._defining) for part in parts]
            carries: Relation | None = "SYNONYM"
            for place, phrase in enumerate(phrases, 1):
                if phrase.rule is None:
                    self._count_unmatched(phrase)
                    carries = None
                elif phrase.rule != SLOT:
                    # A lone word after "que não tem força," may go on with it or start afresh.
                    carries = "SYNONYM" if phrase.relation == "SYNONYM" else None
                    yield phrase
                elif carries and not (pos == "noun" and _is_clause(phrases[place : place + 1])):
                    yield phrase

    def _parsed(self, text: str, rules: Rules, headwords: Headwords) -> _Phrase:
        text = normal_form(text.translate(_QUOTES))
        words = tokens_in(text)
        if self._elisions:
            words = [piece for word in words for piece in self._unelided(word)]
        if 0 < len(words) <= _LONGEST_PHRASE:
            modern = headwords.spelling.modern
            if match := rules.match([modern(folded(word)) for word in words]):
                return _Phrase(text, words, *match)
        return _Phrase(text, words)

    def _unelided(self, word: str) -> tuple[str, ...]:
        parts = _ELISION.match(word)
        return parts.groups() if parts and folded(parts[1]) in self._elisions else (word,)

    def _linked(self, head: str, phrase: _Phrase, headwords: Headwords, lang: str | None) -> Iterator[Link]:
        for place in phrase.places:
            word = phrase.words[place]
            is_word = len(word) <= limits.WORD_LENGTH and _WORD.fullmatch(word)
            if is_word and (target := headwords.find(word, phrase.rule == SLOT and place == 0)):
                both_ways = lang is not None  # votes follow arrows, and must come back over a bridge
                yield Link(head, phrase.relation, target, both_ways, False, phrase.rule, phrase.text, lang)

    def _count_unmatched(self, phrase: _Phrase) -> None:
        if 1 < len(phrase.words) <= _LONGEST_SHAPE:
            opening = (self._defining.spelling.modern(folded(word)) for word in phrase.words[:-1])
            shape = " ".join([*opening, SLOT])
            if len(self.unmatched_shapes) < _MOST_SHAPES or shape in self.unmatched_shapes:
                self.unmatched_shapes[shape] += 1


def _is_clause(following: list[_Phrase]) -> bool:
    """In "Instrumento, com que se corta" the noun is a class that the clause narrows, and no synonym."""
    return any(len(phrase.words) > 2 and phrase.rule is None for phrase in following)


def _words(language: Language, key: str) -> frozenset[str]:
    return frozenset(map(folded, language.extraction.words(key)))
