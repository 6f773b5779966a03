"""The graph's edges as weighted links between numbered nodes."""

from typing import NamedTuple

import numpy as np

from lexgraph.model.records import GOES_WITH
from lexgraph.propagation.diffuse.nodes import Nodes, Numbers, Vector
from lexgraph.propagation.task import Task

# A word's senses in one source weigh 1 together.
WEIGHTS = {
    # Between synsets, by kind.
    "antonym": -2.0,
    "also": 2.0,
    "ili": 2.0,
    "hypernym": 1.6,  # over the square root of the hypernym's number of hyponyms
    "derivation": 1.5,
    "similar": 1.0,
    "pertainym": 1.0,
    "verb_group": 0.6,
    # Between words, by type.
    "ANTONYM": -0.6,
    "SYNONYM": 0.3,
    "NEAR_SYNONYM": 0.2,
    "RELATED": 0.2,
    "inflection": 0.001,  # a form takes its lemma's value, and gives next to nothing back
    GOES_WITH: 0.0,  # these are a kind of evidence of their own
}


class Links(NamedTuple):
    """Every node's neighbours and weights, one node after another."""

    owners: Numbers
    neighbours: Numbers
    weights: Vector
    starts: Numbers  # of each node's links, and the end of the last


def read_links(task: Task, nodes: Nodes) -> Links:
    edges, starts, ends, weights = _weighed_edges(task, nodes)
    cut = task.graph.value("propagate/diffuse/cut_edges", cuts=task.cut_nodes, sources=task.sources)
    kept = (starts != ends) & (weights != 0) & ~np.isin(edges, cut)
    starts, ends, weights = starts[kept], ends[kept], np.tile(weights[kept], 2)
    pairs = np.concatenate([starts * len(nodes) + ends, ends * len(nodes) + starts])
    # A pair counts once however many edges join it: by its heaviest antonym, or else by its heaviest edge.
    order = np.lexsort((-abs(weights), weights > 0, pairs))
    pairs, first = np.unique(pairs[order], return_index=True)
    owners, neighbours = np.divmod(pairs, len(nodes))
    return Links(
        owners, neighbours, weights[order[first]], np.searchsorted(owners, np.arange(len(nodes) + 1))
    )


def _weighed_edges(task: Task, nodes: Nodes) -> tuple[Numbers, Numbers, Numbers, Vector]:
    """Each edge's id, the numbers of its two ends, and its weight."""
    columns = task.graph.read("propagate/diffuse/edges", sources=task.sources, weights=WEIGHTS)[0]
    edges, starts, ends, by_kind, upward = map(np.array, columns, (np.int64,) * 3 + (float, bool))
    inside = np.isin(starts, nodes.ids) & np.isin(ends, nodes.ids)  # one made by hand may lead anywhere
    edges, by_kind, upward = edges[inside], by_kind[inside], upward[inside]
    starts, ends = nodes.numbers[starts[inside]], nodes.numbers[ends[inside]]
    hypernyms = np.unique(starts[upward] * len(nodes) + ends[upward]) % len(nodes)
    hyponyms = np.bincount(hypernyms, minlength=len(nodes))[ends]
    weights, senses = by_kind / np.sqrt(np.where(upward, hyponyms, 1)), nodes.senses
    return (
        np.concatenate([edges, senses.edges]),
        np.concatenate([starts, senses.words]),
        np.concatenate([ends, senses.synsets]),
        np.concatenate([weights, senses.shares]),
    )
