"""The dictionaries of LIWC and quanteda, as categories of words."""

import re
from collections.abc import Iterator, Sequence
from itertools import dropwhile
from typing import Any

import yaml

from lexgraph import progress
from lexgraph.errors import InputError, first_few, quoted
from lexgraph.files.inputs import File, read_lines
from lexgraph.files.lexicons.category_tables import Categories, category_name
from lexgraph.files.tables import checked_word
from lexgraph.model import Entry, label_of
from lexgraph.model.stems import Stems

_CATEGORY = re.compile(r"(\d+)\s+(.+)")
_CONDITION = re.compile(r"\([^()]*\w[^()]*\)|<[^<>]*\w[^<>]*>")  # as in "(quite) fond" and "<of>131/125"


def is_liwc(start: Sequence[str]) -> bool:
    return any(map(_is_divider, start[:10])) and any(_CATEGORY.match(line.strip()) for line in start[:20])


def read_liwc(file: File, encoding: str | None) -> Categories:
    """Between two lines of `%` the categories with their numbers, and then each word with its numbers."""
    body = dropwhile(lambda line: not _is_divider(line[1]), read_lines(file, encoding))
    lines, names = ((line, text.strip()) for line, text in body if text.strip()), {}
    next(lines)
    for line, text in lines:
        if _is_divider(text):
            break
        if not (found := _CATEGORY.fullmatch(text)):
            cause = f"{quoted(text)} is no category."
            raise InputError(file, line, cause, "Write its number and its name, and end the list with %.")
        names[found[1].lstrip("0")] = category_name(found[2])
    words, conditional = dict[str, set[str]](), []
    for line, text in lines:
        word, _, rest = text.partition("\t" if "\t" in text else " ")
        if _CONDITION.search(text) or "/" in rest:
            conditional.append(str(line))
            continue
        numbers = [number.lstrip("0") for number in rest.replace(",", " ").split()]
        if unknown := [number for number in numbers if number not in names]:
            cause = f"{quoted(unknown[0])} is not the number of a category."
            raise InputError(file, line, cause, "List it between the two lines of %, or take it out.")
        words.setdefault(checked_word(word.lower(), file, line), set()).update(
            map(names.__getitem__, numbers)
        )
    if conditional:
        named = f"line{'s' * (len(conditional) > 1)} {first_few(conditional)}"
        progress.warn(f"Left out {named} of {file}: entries that depend on their neighbours are not read.")
    return _by_category(list(names.values()), words)


def _is_divider(line: str) -> bool:
    return line.strip() == "%"


def _by_category(names: Sequence[str], words: dict[str, set[str]]) -> Categories:
    """In LIWC only a word's nearest entry counts, so it gets a 0 in the categories of a shorter stem."""
    categories: Categories = {name: [] for name in names}
    stems = Stems(words)
    for word, own in words.items():
        for name in own.union(*stems.matching(word.removesuffix("*"))):
            categories[name].append(Entry(word, value := float(name in own), label=label_of(value)))
    return categories


def read_quanteda(file: File, encoding: str | None) -> Categories:
    """YAML. A category inside another is named `outer.inner`."""
    text, categories = "".join(line for _, line in read_lines(file, encoding)), Categories()
    cure = "Write each category's name and a colon, and under it a list of words."
    try:
        if any(isinstance(event, yaml.AliasEvent) for event in yaml.parse(text, yaml.BaseLoader)):
            raise InputError(file, None, "repeats a part by a YAML alias.", "Write its words out.")
        for path, word in _leaves(yaml.load(text, yaml.BaseLoader) or {}, ()):  # in which `no` is a word
            if not path:
                raise InputError(file, None, "is no dictionary of quanteda.", cure)
            entry = Entry(checked_word(word.lower(), file, None), 1.0, label="positive")
            categories.setdefault(category_name(".".join(path)), []).append(entry)
    except (yaml.YAMLError, RecursionError) as error:
        mark = getattr(error, "problem_mark", None)
        raise InputError(file, mark and mark.line + 1, "is no valid YAML.", cure) from None
    return categories


def _leaves(node: Any, path: tuple[str, ...]) -> Iterator[tuple[tuple[str, ...], str]]:
    if isinstance(node, dict):
        for name, inner in node.items():
            yield from _leaves(inner, (*path, name))
    elif isinstance(node, list):
        for inner in node:
            yield from _leaves(inner, path)
    elif node:
        yield path, node
