"""From a word as it stands in a text to the forms under which a lexicon may list it."""

import re
from collections.abc import Callable, Iterator
from functools import cache, partial

from lexgraph.forms import folded
from lexgraph.lexicon.scoring.grammar import Grammar

_STRETCHED = re.compile(r"([^\W\d])\1{2,}")
_SHORTEST_STEM, _SHORTEST_OPPOSITE = 3, 4
_CAPITAL_NOUNS = ("de", "lb")


@cache
def _dictionary(lang: str | None) -> Callable[[str], str | None] | None:
    """Look-up only: guessing by rule is slower and turns names into opinion words."""
    if lang is None:
        return None
    from simplemma.strategies import DictionaryLookupStrategy

    lemma_of = partial(DictionaryLookupStrategy().get_lemma, lang=lang.partition("-")[0])
    try:
        lemma_of("a")
    except ValueError:  # it has no dictionary of this language
        return None
    return lemma_of


def lemmatiser(lang: str | None) -> Callable[[str], str]:
    lemma_of = _dictionary(lang)
    return (lambda word: folded(lemma_of(word) or word)) if lemma_of else folded


def dictionary_test(lang: str | None) -> Callable[[str], bool]:
    """Whether a folded word is a common word and no name. Without a dictionary, every word is."""
    lemma_of = _dictionary(lang)
    if lemma_of is None:
        return lambda word: True
    if lang and lang.partition("-")[0] in _CAPITAL_NOUNS:
        return lambda word: bool(lemma_of(word))
    return lambda word: (lemma_of(word) or "").islower()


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
