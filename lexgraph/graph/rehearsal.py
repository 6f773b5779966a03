"""A graph whose every change is undone at the end, and is seen by nobody else meanwhile."""

from collections.abc import Iterator, Sequence
from contextlib import contextmanager
from typing import Any

import neo4j

from lexgraph.graph.gateway import Graph, Job, Transaction
from lexgraph.progress import Advance


class _Rehearsal(Graph):
    """All statements share one transaction."""

    def __init__(self, transaction: Transaction) -> None:
        self._transaction = transaction

    def read(self, name: str, /, **parameters: Any) -> list[neo4j.Record]:
        return self._transaction.run(name, **parameters)

    write = read

    def write_in_lanes(self, lanes: Sequence[Sequence[Job]], advance: Advance) -> list[list[Any]]:
        return [[each for job in lane for each in self.write_batches(job, advance)] for lane in lanes]

    @contextmanager
    def transaction(self, *, commit: bool = True, read_only: bool = False) -> Iterator[Transaction]:
        yield self._transaction


@contextmanager
def rehearsal(graph: Graph) -> Iterator[Graph]:
    with graph.transaction(commit=False) as transaction:
        yield _Rehearsal(transaction)
