"""The values that come with a language: those of its idioms and interjections, and of emoji.

Each file here is an ordinary lexicon file.
"""

from pathlib import Path

from lexgraph.files.languages import Language
from lexgraph.files.languages.phrase_patterns import spelled_out
from lexgraph.model import Entry, label_of

IDIOMS = Path(__file__).parent


def idioms_of(language: Language | None) -> list[Entry]:
    """Those in a user's language file come last, and so go before the shipped ones."""
    names = ["symbols", language.base_code] if language else ["symbols"]
    files = [IDIOMS / f"{name}.tsv" for name in names]
    lines = (line for file in files if file.is_file() for line in file.read_text("utf-8").splitlines()[2:])
    rows = (line.split("\t") for line in lines)  # telling their format would slow every start
    entries = [
        Entry(word, float(value), label=label_of(float(value)), origin="model") for word, value, _ in rows
    ]
    if language:
        table = language.settings.table("scoring")
        entries += [
            Entry(phrase, value, label=label_of(value), origin="given")
            for key in ("idioms", "interjections")
            for pattern, value in table.numbers(key, -1, 1).items()
            for phrase in spelled_out(pattern, table, key)
        ]
    return entries
