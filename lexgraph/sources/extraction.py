"""From a dictionary's articles to records. Files and crawled pages go the same way."""

import re
from collections import Counter
from collections.abc import Callable, Iterable, Iterator
from typing import NamedTuple

from lexgraph import limits, progress
from lexgraph.forms import folded, normal_form
from lexgraph.languages import Language, load_language
from lexgraph.sources.headwords import Headwords
from lexgraph.sources.reader import Reading
from lexgraph.sources.records import Definition, Link, Needs, Record, Relation, Word
from lexgraph.sources.rules import SLOT, Rules

_ASIDE = re.compile(r"\([^()]*\)|\[[^][]*\]")
_SENTENCE = re.compile(r"[;:.!?\n；。]")
_QUOTES = str.maketrans("", "", '"«»“”„')
_APOSTROPHE = re.compile(r"(?<=\w['’])(?=\w)")
_WORD = re.compile(r"[^\W\d_][^\s\d<>=/\\|@#$%&*+(){}\[\]]*(?<!-)")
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


class Extractor:
    def __init__(
        self,
        language: Language,
        has_entry: Callable[[str], bool],
        definition_lang: str | None = None,
        rules_fired: Counter[str] | None = None,
        unmatched_shapes: Counter[str] | None = None,
    ) -> None:
        self.headwords = self._defining = Headwords(language, has_entry)
        defining = load_language(definition_lang) if definition_lang else language
        self.bridge_lang = defining.code if defining.code != language.code else None
        if self.bridge_lang:
            self._defining = Headwords(defining, None)
        else:
            defining = language
        self._neutral = _neutral_words(language)
        self._defining_neutral = _neutral_words(defining)
        table = defining.settings.table("extraction")
        self._elided = frozenset(map(folded, table.words("elisions")))
        self._rules = Rules(table, table.words("conjunctions"))
        self._origin_rules = Rules(language.settings.table("extraction").table("origin"))
        if not self._rules:  # a definition of one word needs no knowledge of the language
            self._rules = Rules(type(table)(table.file, {"synonym": [SLOT]}))
        self._fired = Counter() if rules_fired is None else rules_fired
        self._unmatched = Counter() if unmatched_shapes is None else unmatched_shapes

    def records(self, article: Article) -> Iterator[Record]:
        spelling = self.headwords.spelling
        head = spelling.modern(article.form)
        yield Word(head, article.pos, max(len(article.definitions), 1))
        for text in article.definitions:
            yield Definition(head, text, article.pos, self.bridge_lang)
        if folded(head) in self._neutral:
            return
        for link in self._links(head, article):
            neutral = self._defining_neutral if link.target_lang else self._neutral
            if (link.target != head or link.target_lang) and folded(link.target) not in neutral:
                self._fired[link.rule or ""] += 1
                yield link

    def _links(self, head: str, article: Article) -> Iterator[Link]:
        spelling = self.headwords.spelling
        for relation, form in article.listed:
            yield Link(head, relation, spelling.modern(form), rule=f"listed {relation.lower()}")
        for text in article.definitions:
            yield from self._defined(head, text)
        if article.origin:
            yield from self._matched(head, article.origin, self._origin_rules, self.headwords) or ()
        if head != article.form and spelling.still_in_use(article.form):
            yield Link(head, "SYNONYM", article.form, symmetric=True, rule="old spelling")
        for form in self.headwords.derived_from(head):
            yield Link(head, "SYNONYM", form, symmetric=True, rule="derived form")

    def _defined(self, head: str, text: str) -> Iterator[Link]:
        for sentence in _SENTENCE.split(_ASIDE.sub(" ", text)):
            # In "que não tem força, vigor" the last word goes on with the phrase before it.
            list_of_synonyms = True
            for phrase in sentence.split(","):
                links = self._matched(head, phrase, self._rules, self._defining)
                if links and (list_of_synonyms or links[0].rule != SLOT):
                    yield from links
                if not links or links[0].rule != SLOT:
                    list_of_synonyms = bool(links) and all(link.relation == "SYNONYM" for link in links or ())

    def _matched(self, head: str, phrase: str, rules: Rules, headwords: Headwords) -> list[Link] | None:
        phrase = normal_form(phrase.translate(_QUOTES))
        written = self._words(phrase)
        if not 0 < len(written) <= _LONGEST_PHRASE:
            return None
        modern = [headwords.spelling.modern(folded(word)) for word in written]
        match = rules.match(modern)
        if match is None:
            if rules is self._rules and 1 < len(modern) <= _LONGEST_SHAPE:
                shape = " ".join([*modern[:-1], SLOT])
                if len(self._unmatched) < _MOST_SHAPES or shape in self._unmatched:
                    self._unmatched[shape] += 1
            return None
        lang = self.bridge_lang if headwords is not self.headwords else None
        return [
            Link(head, match.relation, target, rule=match.rule, phrase=phrase, target_lang=lang)
            for place in match.places
            if len(written[place]) <= limits.WORD_LENGTH and _WORD.fullmatch(written[place])
            if (target := headwords.find(written[place], place == 0))
        ]

    def _words(self, phrase: str) -> list[str]:
        words = phrase.split()
        if not self._elided:
            return words
        parts = [_APOSTROPHE.split(word, maxsplit=1) for word in words]
        return [
            piece
            for word, pieces in zip(words, parts, strict=True)
            for piece in (pieces if folded(pieces[0]) in self._elided else [word])
        ]


def _neutral_words(language: Language) -> frozenset[str]:
    return frozenset(map(folded, language.settings.table("extraction").words("neutral_words")))


def dictionary_records(reading: Reading, articles: Iterable[Article]) -> Iterator[Record]:
    """The records of a whole dictionary, which is read first to learn its headwords."""
    entries: set[str] = set()
    extractor = Extractor(
        reading.language,
        entries.__contains__,
        reading.definition_lang,
        reading.rules_fired,
        reading.unmatched_shapes,
    )
    articles = list(articles)
    with progress.step(f"Applying the rules to {reading.name}", 2 * len(articles)) as advance:
        for article in articles:
            entries.add(extractor.headwords.spelling.modern(article.form))
            advance(1)
        if extractor.bridge_lang == "en":
            yield Needs("wordnet-3.0")
        for article in articles:
            yield from extractor.records(article)
            advance(1)
