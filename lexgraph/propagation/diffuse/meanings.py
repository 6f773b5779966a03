"""What the dictionary says of nodes, besides their links."""

import tomllib
from dataclasses import dataclass
from pathlib import Path
from typing import Any

import numpy as np
from scipy.sparse import csr_array

from lexgraph.graph.held_sources import held_sources
from lexgraph.model.records import GOES_WITH, INFLECTION
from lexgraph.model.source import USAGE
from lexgraph.propagation.diffuse.nodes import Mask, Nodes
from lexgraph.propagation.task import Task

_CLASSES = tomllib.loads(Path(__file__).with_name("classes.toml").read_text(encoding="utf-8"))


@dataclass(frozen=True)
class Meanings:
    listed: Mask  # the nodes that a dictionary holds, and not only the source `usage`
    tagged: csr_array  # by word and synset, how often a wordnet's corpus uses the word in that sense
    lemmas: csr_array  # 1 from an inflected form to its lemma
    goes_with: csr_array  # 1 from an adjective to each word of its connotation
    feelings: Mask  # this and the rest are synsets
    topics: Mask  # things, acts and amounts: all that is not known to be a quality or a feeling
    adjectives: Mask
    persons: Mask
    groups: Mask
    slurs: Mask


def read_meanings(task: Task, nodes: Nodes) -> Meanings:
    def read(name: str, /, **parameters: Any) -> Any:
        return task.graph.read(f"propagate/diffuse/{name}", sources=task.sources, **parameters)[0]

    def mask(ids: list[int]) -> Mask:
        return np.asarray(np.bincount(nodes.numbers[ids], minlength=len(nodes)) > 0)

    def table(starts: list[int], ends: list[int], values: Any) -> csr_array:
        cells = nodes.numbers[starts], nodes.numbers[ends]
        return csr_array((np.array(values, dtype=float), cells), shape=(len(nodes), len(nodes)))

    usage = [
        each.name for each in held_sources(task.graph) if each.format == USAGE and each.name in task.sources
    ]
    unlisted, forms, lemmas = read("forms", lang=task.language.code, usage=usage, rule=INFLECTION)
    words, company = read("goes_with", lang=task.language.code, rule=GOES_WITH, cuts=task.cut_nodes)
    heads = [
        (word, topic, key)
        for key, topics in _CLASSES["groups"].items()
        for topic, words in topics.items()
        for word in words
    ]
    return Meanings(
        ~mask(unlisted),
        table(*read("tagged")),
        table(forms, lemmas, np.ones(len(forms))),
        table(words, company, np.ones(len(words))),
        *map(mask, read("classes", **_CLASSES | {"groups": heads})),
    )
