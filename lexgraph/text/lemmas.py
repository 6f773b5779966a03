"""A word's dictionary form, as simplemma lists it."""

from collections.abc import Callable, Mapping
from functools import cache, partial
from importlib import import_module
from typing import Any, cast

from lexgraph import progress
from lexgraph.files.languages import base_code
from lexgraph.folders import cache_folder
from lexgraph.model import folded

_CAPITAL_NOUNS = ("de", "lb")


@cache
def _tries() -> Any:
    """Packed as a trie on first use, a dictionary loads in milliseconds and takes a tenth of the memory."""
    import simplemma

    folder = cache_folder() / "lemmas" / simplemma.__version__
    return simplemma.strategies.TrieDictionaryFactory(disk_cache_dir=str(folder))


@cache
def listed_forms(lang: str) -> Mapping[str, str]:
    """Each form with its lemma. It is empty for a language that simplemma lacks."""
    try:
        with progress.step("Loading the word forms"):
            return cast(Mapping[str, str], _tries().get_dictionary(base_code(lang)))
    except ValueError:
        return {}


@cache
def _dictionary(lang: str | None) -> Callable[[str], str | None] | None:
    """Look-up only: guessing by rule is slower and turns names into opinion words."""
    if lang is None or not listed_forms(lang):
        return None
    return partial(
        import_module("simplemma.strategies").DictionaryLookupStrategy(_tries()).get_lemma,
        lang=base_code(lang),
    )


def joined(lemma: str) -> str:
    """simplemma marks where a Dutch verb may part, as in `teleur_stellen`."""
    return lemma.replace("_", "")


def lemmatiser(lang: str | None) -> Callable[[str], str]:
    lemma_of = _dictionary(lang)
    return (lambda word: folded(joined(lemma_of(word) or word))) if lemma_of else folded


def listing_test(lang: str | None) -> Callable[[str], bool]:
    """Whether the dictionary lists this very form."""
    lemma_of = _dictionary(lang)
    return lambda word: bool(lemma_of and lemma_of(word))


def misspelling_test(lang: str | None) -> Callable[[str], bool]:
    """Whether the dictionary lacks this form. Without a dictionary, nothing can be called misspelt."""
    lemma_of = _dictionary(lang)
    return lambda word: bool(lemma_of and not lemma_of(word))


def dictionary_test(lang: str | None) -> Callable[[str], bool]:
    """Whether a folded word is a common word and no name. Without a dictionary, every word is."""
    lemma_of = _dictionary(lang)
    if lemma_of is None:
        return lambda word: True
    if lang and base_code(lang) in _CAPITAL_NOUNS:
        return lambda word: bool(lemma_of(word))
    return lambda word: (lemma := lemma_of(word)) is not None and lemma == lemma.lower()
