"""Trying a language file out, with no graph: what it lacks, and what its rules make of a text."""

from typing import NamedTuple

from lexgraph.languages import LanguageName, load_language
from lexgraph.lexicon.scoring.grammar import Grammar
from lexgraph.sources.extraction import Article, Extractor
from lexgraph.sources.records import Link
from lexgraph.sources.vocabulary import Vocabulary


class Part(NamedTuple):
    name: str
    present: bool
    if_missing: str


def check_language(lang: LanguageName) -> list[Part]:
    """Each part that a language can have. A fault in the file raises an error that names its key."""
    language = load_language(lang)
    vocabulary = Vocabulary(language.code)
    Extractor(language, vocabulary.is_lemma)
    Grammar.of(language)
    signs = {polarity > 0 for polarity in language.seeds.values() if polarity}
    neutral_words = language.extraction.words("neutral_words")
    inflects = vocabulary.has_lemmas or language.extraction.table("inflections").values
    parts = [
        ("seeds of both signs", len(signs) == 2, "Every run needs --seeds."),
        ("sources", language.sources, "build needs --source."),
        ("extraction rules", language.has_rules, "Only definitions of one word give edges."),
        ("neutral words", neutral_words, 'Words such as "thing" join unrelated words.'),
        ("lemmas or inflections", inflects, "An inflected word does not find its headword."),
        ("word frequencies", vocabulary.has_frequencies, "Nothing can favour the words in common use."),
        ("negators", language.negators, '"not good" scores as "good", in texts and in glosses.'),
        ("intensifiers", language.intensifiers, '"very good" scores as "good".'),
        ("function words", language.function_words, "Articles and pronouns can count as opinions."),
    ]
    return [Part(name, bool(present), if_missing) for name, present, if_missing in parts]


def try_rules(lang: LanguageName, definition: str) -> tuple[list[Link], list[str]]:
    """The edges that a definition gives, and the shapes of its phrases that no rule matched."""
    language = load_language(lang)
    extractor = Extractor(language, Vocabulary(language.code).is_lemma)
    records = extractor.records(Article("…", definitions=(definition,)))
    return [record for record in records if isinstance(record, Link)], list(extractor.unmatched_shapes)
