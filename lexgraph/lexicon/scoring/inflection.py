"""From a word as it stands in a text to the forms under which a lexicon may list it."""

import re
from collections.abc import Callable, Iterator
from functools import cache

from lexgraph.forms import folded
from lexgraph.lexicon.scoring.grammar import Grammar

_STRETCHED = re.compile(r"([^\W\d])\1{2,}")
_SHORTEST_STEM, _SHORTEST_OPPOSITE = 3, 4


@cache
def lemmatiser(lang: str | None) -> Callable[[str], str]:
    """Dictionary look-up only: guessing by rule is slower and turns names into opinion words."""
    if lang is None:
        return folded
    from simplemma.strategies import DictionaryLookupStrategy

    lookup, code = DictionaryLookupStrategy(), lang.partition("-")[0]
    try:
        lookup.get_lemma("a", code)
    except ValueError:  # it has no dictionary of this language
        return folded
    return lambda word: folded(lookup.get_lemma(word, code) or word)


def unstretched(key: str) -> list[str]:
    """`goood` may be `good` or `god`."""
    return [_STRETCHED.sub(r"\1\1", key), _STRETCHED.sub(r"\1", key)] if _STRETCHED.search(key) else []


def stems(key: str, grammar: Grammar) -> Iterator[str]:
    """The adjectives that a word's ending may derive it from, as `nicely` from `nice`."""
    for ending, replacement in grammar.endings.items():
        if key.endswith(ending) and len(stem := key.removesuffix(ending) + replacement) >= _SHORTEST_STEM:
            yield stem


def opposites(key: str, grammar: Grammar) -> Iterator[str]:
    """The adjectives that a word's prefix may negate, as `unfunny` does `funny`."""
    for prefix in grammar.negating_prefixes:
        if key.startswith(prefix) and len(key) - len(prefix) >= _SHORTEST_OPPOSITE:
            yield key.removeprefix(prefix)
