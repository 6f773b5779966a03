"""The notation in which a language file lists phrases: `a|b` is either word, `[a]` may be left out."""

from collections.abc import Mapping, Sequence
from itertools import product
from math import prod

from lexgraph.errors import quoted
from lexgraph.files.toml_tables import TomlTable

_MOST_PHRASES = 5_000  # from one pattern


def spelled_out(
    pattern: str, table: TomlTable, key: str, slots: Mapping[str, Sequence[str]] | None = None
) -> list[str]:
    """Every phrase that the pattern at `key` stands for. A slot stands for each of its phrases."""
    choices = []
    for part in pattern.split():
        optional = part[0] == "[" and part[-1] == "]"
        words = (part[1:-1] if optional else part).split("|")
        choices.append(
            [each for word in words for each in (slots or {}).get(word, (word,))] + [""] * optional
        )
    if prod(map(len, choices)) > _MOST_PHRASES:
        raise table.error(key, f"has {quoted(pattern)}, which is over {_MOST_PHRASES:,} phrases. Split it.")
    return [phrase for words in product(*choices) if (phrase := " ".join(filter(None, words)))]
