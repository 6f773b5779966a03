"""From a word as it stands in a text to the forms under which a lexicon may list it."""

import re
from collections.abc import Iterator

from lexgraph.scoring.grammar import Grammar

_STRETCHED = re.compile(r"([^\W\d])\1{2,}")
_SHORTEST_STEM, _SHORTEST_OPPOSITE = 3, 4


def unstretched(key: str) -> list[str]:
    """`goood` may be `good` or `god`."""
    return [_STRETCHED.sub(r"\1\1", key), _STRETCHED.sub(r"\1", key)] if _STRETCHED.search(key) else []


def stems(key: str, grammar: Grammar) -> list[str]:
    """The adjectives that a word's ending may derive it from, as `nicely` from `nice`."""
    if not key.endswith(tuple(grammar.endings)):
        return []
    made = (key.removesuffix(old) + new for old, new in grammar.endings.items() if key.endswith(old))
    return [stem for stem in made if len(stem) >= _SHORTEST_STEM]


def opposites(key: str, grammar: Grammar) -> list[str]:
    """The adjectives that a word's prefix may negate, as `unfunny` does `funny`."""
    if not key.startswith(grammar.negating_prefixes):
        return []
    made = (key.removeprefix(prefix) for prefix in grammar.negating_prefixes if key.startswith(prefix))
    return [stem for stem in made if len(stem) >= _SHORTEST_OPPOSITE]


def affirmatives(key: str, grammar: Grammar) -> Iterator[str]:
    """The words that this one may be the negated form of, as Turkish `sevmedim` is of `sevmek`."""
    for rule in grammar.negated_forms:
        if (stem := rule.apply(key, count=1)) != key and _may_be_stem(stem):
            yield stem


def detached(key: str, grammar: Grammar) -> list[str]:
    """What is left without the particles that are written onto a word, the longest first."""
    heads = [key.removeprefix(particle) for particle in ("", *grammar.attached_before)]
    left = {head.removesuffix(particle) for head in set(heads) for particle in ("", *grammar.attached_after)}
    return sorted(filter(_may_be_stem, left - {key}), key=lambda stem: (-len(stem), stem))


def _may_be_stem(letters: str) -> bool:
    return len(letters) >= _SHORTEST_STEM or "\u3400" <= letters < "\ua000"  # one Chinese character is a word
