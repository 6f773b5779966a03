"""Trying a language file out, with no graph: what it lacks, and what its rules make of a text."""

from typing import NamedTuple

from lexgraph.files.languages import RULE_KEYS, Language, LanguageName, load_language
from lexgraph.files.languages.rewriting import rewrites
from lexgraph.model.records import Link
from lexgraph.scoring.grammar import Grammar
from lexgraph.sources.extraction import Article, Extractor
from lexgraph.text.known_words import KnownWords

_OTHER_EXTRACTION_KEYS = (
    *("conjunctions", "neutral_words", "elisions", "capital_nouns"),
    *("origin", "inflections", "derivations"),
)
_REWRITES = {
    "scoring": ("negated_forms",),
    "extraction": ("inflections", "derivations"),
    "spelling": ("always", "sometimes", "reformed"),
}


class Part(NamedTuple):
    name: str
    present: bool
    if_missing: str


def refuse_faults(language: Language) -> None:
    """Read every part of a user's file, so that a slip shows before any long work."""
    language.settings.allow_only(
        "code",
        "name",
        "sources",
        "determiners",
        "demonstratives",
        "carrier",
        "false_friends",  # not read, but held by the language files in stored workspaces and backups
        "seeds",
        "letters",
        "extraction",
        "spelling",
        "scoring",
    )
    language.extraction.allow_only(*RULE_KEYS, *_OTHER_EXTRACTION_KEYS)
    language.extraction.table("origin").allow_only(*RULE_KEYS)
    _ = (
        language.name,
        language.seeds,
        language.sources,
        language.letters,
        language.carrier,
        language.determiners,
        language.demonstratives,
    )
    Extractor(language, lambda form: False)
    Grammar.of(language)
    for part, keys in _REWRITES.items():
        for rule in (rule for key in keys for rule in rewrites(language.settings.table(part), key)):
            rule.try_long_words()


def check_language(lang: LanguageName) -> list[Part]:
    """Each part that a language can have."""
    refuse_faults(language := load_language(lang))
    vocabulary = KnownWords(language.code)
    signs = {polarity > 0 for polarity in language.seeds.values() if polarity}
    neutral_words = language.extraction.words("neutral_words")
    inflects = vocabulary.has_lemmas or language.extraction.table("inflections").values
    parts = [
        ("seeds of both signs", len(signs) == 2, "Every run needs a file of seeds."),
        ("sources", language.sources, "A build needs a dictionary of your own."),
        ("extraction rules", language.has_rules, "Only definitions of one word give edges."),
        ("neutral words", neutral_words, 'Words such as "thing" join unrelated words.'),
        ("lemmas or inflections", inflects, "An inflected word does not find its headword."),
        ("word frequencies", vocabulary.has_frequencies, "Common and rare words are treated alike."),
        ("negators", language.negators, '"not good" scores as "good", in texts and in glosses.'),
        ("intensifiers", language.intensifiers, '"very good" scores as "good".'),
        ("function words", language.function_words, "Articles and pronouns can count as opinions."),
    ]
    return [Part(name, bool(present), if_missing) for name, present, if_missing in parts]


def try_rules(lang: LanguageName, definition: str) -> tuple[list[Link], list[str]]:
    """The edges that a definition gives, and the shapes of its phrases that no rule matched."""
    refuse_faults(language := load_language(lang))
    extractor = Extractor(language, KnownWords(language.code).is_lemma)
    records = extractor.records(Article("…", definitions=(definition,)))
    return [record for record in records if isinstance(record, Link)], list(extractor.unmatched_shapes)
