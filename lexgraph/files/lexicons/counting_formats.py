"""The dictionaries of VADER, LIWC and quanteda. Their words are lower case and inflected already.

Each writer leaves out what its tool cannot match, and returns how many words it wrote.
"""

import json
from collections import defaultdict
from collections.abc import Callable, Mapping, Sequence
from typing import TextIO

import regex

from lexgraph.files.lexicons.numbers import decimal
from lexgraph.files.lexicons.word_lists import VADER_SCALE
from lexgraph.model import Entry
from lexgraph.model.stems import is_stem

Categories = Mapping[str, Sequence[str]]  # the words of each

# LIWC and quanteda know a final * too, and take other signs for wildcards, conditions or comments.
_is_plain = regex.compile(r"[\p{L}\p{N}][\p{L}\p{N}\p{M}\u200c\u200d' -]*+\*?").fullmatch


def write_vader(entries: Sequence[Entry], stream: TextIO) -> int:
    """The last two columns describe raters, of which there are none. NLTK refuses a final line end."""
    words = [entry for entry in entries if " " not in entry.word and entry.word.isprintable()]
    words = [entry for entry in words if not is_stem(entry.word)]
    stream.write("\n".join(f"{each.word}\t{decimal(each.polarity * VADER_SCALE)}\t0.0\t[]" for each in words))
    return len(words)


def write_liwc(categories: Categories, stream: TextIO) -> int:
    numbers: defaultdict[str, list[str]] = defaultdict(list)
    for number, words in enumerate(categories.values(), 1):
        for word in filter(_is_plain, words):
            numbers[word].append(f"\t{number}")
    stream.writelines(["%\n", *(f"{number}\t{name}\n" for number, name in enumerate(categories, 1)), "%\n"])
    stream.writelines(f"{word}{''.join(numbers[word])}\n" for word in sorted(numbers))
    return len(numbers)


def write_quanteda(categories: Categories, stream: TextIO) -> int:
    """YAML, in which a word such as `no` needs its quotes. A JSON string is a YAML string too."""
    plain = {name: list(filter(_is_plain, words)) for name, words in categories.items()}
    for name, words in plain.items():
        if words:
            stream.write(f"{json.dumps(name, ensure_ascii=False)}:\n")
            stream.writelines(f"  - {json.dumps(word, ensure_ascii=False)}\n" for word in words)
    return sum(map(len, plain.values()))


CATEGORY_FORMATS: dict[str, Callable[[Categories, TextIO], int]] = {
    "liwc": write_liwc,
    "quanteda": write_quanteda,
}
COUNTING_FORMATS = ("vader", *CATEGORY_FORMATS)
