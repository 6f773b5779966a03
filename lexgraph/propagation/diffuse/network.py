"""The weighted graph inside Neo4j, and each Cypher statement that carries values across its edges."""

from collections.abc import Iterator
from contextlib import contextmanager
from itertools import chain
from typing import Any

import numpy as np
from numpy.typing import NDArray
from scipy.sparse import csr_array

from lexgraph.graph.gateway import Transaction
from lexgraph.propagation.diffuse.nodes import Nodes, Numbers, Vector
from lexgraph.propagation.diffuse.weighing import Links, read_links
from lexgraph.propagation.task import Task

_BLOCK_SIZE = 8192
_MOST_STEPS = 200


class Network:
    def __init__(self, transaction: Transaction, nodes: Nodes, links: Links) -> None:
        self._transaction, self._nodes, self.links = transaction, nodes, links
        self._blocks = [self._pack(first) for first in range(0, len(nodes), _BLOCK_SIZE)]
        self.degrees = np.diff(self.links.starts)
        # The weights without their signs, for what is no polarity and so is not reversed by an antonym.
        self.closeness = csr_array(
            (abs(self.links.weights), self.links.neighbours, self.links.starts), shape=(len(nodes),) * 2
        )
        self.totals = self.closeness @ np.ones(len(nodes))

    def sweep(self, values: Vector) -> Vector:
        """For every node, the weighted sum of its neighbours' values."""
        return _joined(self._run("sweep", blocks=self._blocks, values=values), 0, float)

    def count_neighbours(self, signs: Numbers) -> tuple[Numbers, Numbers]:
        """How many neighbours of each node speak for positive, and for negative."""
        owners, votes = self.links.owners, self.links.weights * signs[self.links.neighbours]
        return (
            np.bincount(owners[votes > 0], minlength=len(signs)),
            np.bincount(owners[votes < 0], minlength=len(signs)),
        )

    def distances(self, anchors: Numbers) -> tuple[Numbers, Numbers]:
        """Each node's steps from the nearest origin, and the node before it on that way; -1 for none."""
        distance, came_from = np.full((2, len(self._nodes)), -1)
        distance[anchors] = 0

        def reach(frontier: Numbers, step: int, below: int) -> Numbers:
            found, sources = self._step_outward(frontier)
            new = (distance[found] < 0) & (found < below)
            distance[found[new]], came_from[found[new]] = step, sources[new]
            return np.asarray(found[new])

        frontier, words = anchors, self._nodes.words
        for step in range(1, _MOST_STEPS + 1):
            frontier = reach(frontier, step, len(self._nodes))
            # From a synset to its words is no further step.
            frontier = np.concatenate([frontier, reach(frontier[frontier >= words], step, words)])
            if not len(frontier):
                break
        return distance, came_from

    def _step_outward(self, frontier: Numbers) -> tuple[Numbers, Numbers]:
        frontier = np.sort(frontier)
        blocks, starts = np.unique(frontier // _BLOCK_SIZE, return_index=True)
        parts = zip(blocks, np.split(frontier, starts)[1:], strict=True)
        records = self._run(
            "step_outward", frontier=[(self._blocks[at], part.tolist()) for at, part in parts]
        )
        return _joined(records, 0, int), _joined(records, 1, int)

    def _pack(self, first: int) -> int:
        starts = self.links.starts[first : first + _BLOCK_SIZE + 1]
        own = slice(starts[0], starts[-1])
        lists = {"neighbours": self.links.neighbours[own], "weights": self.links.weights[own]}
        return int(self._run("pack", first=first, starts=starts - starts[0], **lists)[0][0])

    def _run(self, name: str, /, **parameters: Any) -> list[Any]:
        return self._transaction.run(f"propagate/diffuse/{name}", **parameters)


@contextmanager
def open_network(task: Task, nodes: Nodes) -> Iterator[Network]:
    """The transaction is rolled back, so its scratch nodes never reach the database."""
    links = read_links(task, nodes)
    with task.graph.transaction(commit=False) as transaction:
        yield Network(transaction, nodes, links)


def _joined(records: list[Any], column: int, kind: type) -> NDArray[Any]:
    return np.fromiter(chain.from_iterable(record[column] for record in records), kind)
