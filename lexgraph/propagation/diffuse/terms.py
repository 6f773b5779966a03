"""Glosses and definitions as a table of the terms that each node's text holds."""

import re
from array import array
from collections import defaultdict
from collections.abc import Iterable, Iterator
from dataclasses import dataclass
from itertools import count
from typing import NamedTuple

import numpy as np
import regex
from scipy.sparse import csr_array

from lexgraph.files.languages import Language, load_language
from lexgraph.propagation.diffuse.nodes import Nodes
from lexgraph.propagation.task import Task
from lexgraph.text.tokens import words_in

_CLAUSE_END = re.compile(r"[;:.()\n]")


class GlossTerm(NamedTuple):
    lang: str
    word: str
    negated: bool  # it stands after a negator in its clause


@dataclass(frozen=True)
class TermTables:
    terms: list[GlossTerm]  # sorted; the columns of the table, whose rows are nodes
    definitions: csr_array
    languages: dict[str, Language]


class _Vocabulary:
    """Gives one language's terms their columns."""

    def __init__(self, language: Language, columns: Iterator[int]) -> None:
        self.language = language
        self.plain: dict[str, int] = defaultdict(columns.__next__)
        self.negated: dict[str, int] = defaultdict(columns.__next__)
        negators = sorted(language.negators + language.settings.table("glosses").words("negators"))
        phrases = "|".join(map(re.escape, sorted(negators, key=len, reverse=True))) or "(?!)"
        self._negator = regex.compile(rf"\b(?:{phrases})\b")  # to `re`, a vowel mark ends a word
        self._first_words = frozenset(word for each in negators for word in words_in(each)[:1])

    def columns(self, text: str) -> Iterable[int]:
        text = text.lower()
        words = words_in(text)
        if self._first_words.isdisjoint(words):
            return map(self.plain.__getitem__, words)
        columns: list[int] = []
        for clause in _CLAUSE_END.split(text):
            negator = self._negator.search(clause)
            end = negator.end() if negator else len(clause)
            columns += map(self.plain.__getitem__, words_in(clause[:end]))
            columns += map(self.negated.__getitem__, words_in(clause[end:]))
        return columns


class _Table:
    def __init__(self) -> None:
        self._rows, self._sizes, self._columns = array("i"), array("i"), array("i")

    def add(self, row: int, columns: Iterable[int]) -> None:
        before = len(self._columns)
        self._columns.extend(columns)
        self._rows.append(row)
        self._sizes.append(len(self._columns) - before)

    def finished(self, rows: int, new_columns: np.ndarray) -> csr_array:
        cells = np.repeat(self._rows, self._sizes), new_columns[np.array(self._columns)]
        table = csr_array((np.ones(len(self._columns)), cells), shape=(rows, len(new_columns)))
        table.data[:] = 1  # a term counts once
        return table


def read_texts(task: Task, nodes: Nodes) -> TermTables:
    own, columns = task.language.code, count()
    vocabularies = {own: _Vocabulary(task.language, columns)}
    definitions = _Table()
    numbers = {node: number for number, node in enumerate(nodes.ids.tolist())}
    for node, lang, text in task.graph.value("propagate/diffuse/texts", sources=task.sources):
        if (lang := lang or own) not in vocabularies:
            vocabularies[lang] = _Vocabulary(load_language(lang), columns)
        definitions.add(numbers[node], vocabularies[lang].columns(text))
    met = sorted(
        (lang, word, negated, column)
        for lang, vocabulary in vocabularies.items()
        for negated, words in ((False, vocabulary.plain), (True, vocabulary.negated))
        for word, column in words.items()
    )
    new_columns = np.argsort([term[-1] for term in met]).astype(np.int32)
    return TermTables(
        [GlossTerm(*term[:-1]) for term in met],
        definitions.finished(len(nodes), new_columns),
        {lang: vocabulary.language for lang, vocabulary in vocabularies.items()},
    )
