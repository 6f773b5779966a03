"""The data that comes with the package. The scripts ship_english and ship_connotation build most of it."""

import tomllib
from functools import cache
from pathlib import Path

from lexgraph.files.languages import base_code

SHIPPED = Path(__file__).parent
SHIPPED_LEXICON, SHIPPED_EMOTIONS = SHIPPED / "en-lexicon.tsv.gz", SHIPPED / "en-emotions.tsv.gz"
EMOTION_SEEDS = SHIPPED / "en-emotion-seeds.csv"
SHIPPED_SYNONYMS, SHIPPED_AXES = SHIPPED / "en-noun-synonyms.txt", SHIPPED / "usage-axes.json"


def noun_synonyms(lang: str | None) -> dict[str, str]:
    """Common nouns that mostly mean the same, each with the first of them. Only English has such a list."""
    lines = SHIPPED_SYNONYMS.read_text("utf-8").splitlines() if lang and base_code(lang) == "en" else []
    return {word: words[0] for words in map(str.split, lines) for word in words}


@cache
def month_numbers(lang: str | None) -> dict[str, str]:
    """By each month's names in English and in this language."""
    listed = tomllib.loads((SHIPPED / "months.toml").read_text("utf-8"))
    own = (listed.get(code, ()) for code in ("en", base_code(lang or "en")))
    return {
        name: str(number)
        for months in own
        for number, names in enumerate(months, 1)
        for name in names.split()
    }
