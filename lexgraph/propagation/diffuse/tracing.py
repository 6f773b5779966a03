"""Packs a run's workings into its trace."""

from collections.abc import Iterator
from dataclasses import dataclass
from itertools import pairwise
from typing import Any

import numpy as np

from lexgraph.propagation.diffuse.network import Network
from lexgraph.propagation.diffuse.nodes import Mask, Nodes, Numbers, Vector
from lexgraph.propagation.diffuse.scale import Scores
from lexgraph.propagation.diffuse.spreading import Spread
from lexgraph.propagation.diffuse.trace_format import REVIEW, SCALE, WITH_GLOSSES, Reference, key_of

_BLOCK = 20_000


@dataclass(frozen=True)
class Workings:
    spread: Spread
    scores: Scores
    shift: Vector  # from corrections
    polarity: Vector
    distance: Numbers
    nearer: Numbers
    entered: Mask  # seeds, rated words and corrected words
    with_glosses: bool


class Trace:
    """Rows with the fields of `NodeTrace`, and for own words those of `WordTrace` after them.

    They are made a block at a time, since all at once would take more memory than the run itself.
    """

    def __init__(
        self,
        nodes: Nodes,
        network: Network,
        workings: Workings,
        links: tuple[Numbers, Vector],
        review: list[str],
    ) -> None:
        self._nodes, self._workings, self._review = nodes, workings, review
        self._inflow = network.inflow(workings.spread.flow)
        self._shift_from = network.inflow(workings.shift) if workings.shift.any() else np.full(len(nodes), -1)
        self._shift_from[workings.entered] = -1
        self._largest_flow = max(abs(workings.spread.flow).max(), 1e-300)
        degrees = network.degrees[: nodes.own]
        self._starts = np.concatenate([[0], np.cumsum(degrees)])
        self._neighbours, self._shares = links[0], links[1] / np.repeat(network.totals[: nodes.own], degrees)

    def __len__(self) -> int:
        return len(self._nodes)

    def items(self) -> Iterator[tuple[str, Any]]:
        yield WITH_GLOSSES, self._workings.with_glosses
        yield REVIEW, self._review
        own = self._nodes.own
        for start, end in pairwise(sorted({*range(0, len(self), _BLOCK), own, len(self)})):
            columns = self._of_nodes(slice(start, end)) + (
                self._of_words(slice(start, end)) if start < own else []
            )
            keys = (
                key_of(self._nodes.names[number] if number < own else number) for number in range(start, end)
            )
            yield from zip(keys, zip(*columns, strict=True), strict=True)

    def _of_nodes(self, block: slice) -> list[list[Any]]:
        nodes, workings = self._nodes, self._workings
        return [
            [
                None if number < nodes.own else [nodes.langs[number], name] if number < nodes.words else name
                for number, name in enumerate(nodes.names[block], block.start)
            ],
            _whole(workings.spread.flow[block] / self._largest_flow * 1e5),
            _whole(workings.spread.values[block]),
            _whole(workings.polarity[block]),
            self._referred(self._inflow[block]),
            self._referred(workings.nearer[block]),
            _whole(workings.shift[block]),
            self._referred(self._shift_from[block]),
        ]

    def _of_words(self, block: slice) -> list[list[Any]]:
        scores, starts = self._workings.scores, self._starts[block.start : block.stop + 1]
        links = slice(starts[0], starts[-1])
        neighbours, shares = self._referred(self._neighbours[links]), _whole(self._shares[links])
        spans = [slice(*ends) for ends in pairwise((starts - starts[0]).tolist())]
        muted = np.where(scores.grammar[block], 1, 2 * scores.names[block])
        return [
            _whole(self._workings.spread.from_links[block]),
            _whole(scores.polarity[block]),
            _whole(scores.strength[block]),
            [(None, "grammar", "name")[reason] for reason in muted.tolist()],
            [neighbours[span] for span in spans],
            [shares[span] for span in spans],
        ]

    def _referred(self, numbers: Numbers) -> list[Reference | None]:
        names, own = self._nodes.names, self._nodes.own
        return [
            None if number < 0 else names[number] if number < own else number for number in numbers.tolist()
        ]


def _whole(values: Vector) -> list[int]:
    return list((values * SCALE).round().astype(int).tolist())
