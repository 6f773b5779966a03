"""Packs a run's workings into its trace."""

from dataclasses import dataclass
from typing import Any

import numpy as np

from lexgraph.propagation.diffuse.network import Network
from lexgraph.propagation.diffuse.nodes import Mask, Nodes, Numbers, Vector
from lexgraph.propagation.diffuse.scale import Scores
from lexgraph.propagation.diffuse.spreading import Spread
from lexgraph.propagation.diffuse.trace_format import SCALE, WITH_GLOSSES, Reference, key_of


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


def pack_trace(
    nodes: Nodes, network: Network, workings: Workings, links: tuple[Numbers, Vector]
) -> dict[str, Any]:
    """Rows with the fields of `NodeTrace`, and for own words those of `WordTrace` after them."""
    spread, scores, own = workings.spread, workings.scores, nodes.own
    references: list[Reference | None] = [*nodes.names[:own], *range(own, len(nodes)), None]

    def referred(numbers: Numbers) -> list[Reference | None]:
        return [references[number] for number in numbers.tolist()]  # -1 is the last: None

    def whole(values: Vector) -> list[int]:
        return list((values * SCALE).round().astype(int).tolist())

    bridges = [[lang, form] for lang, form in zip(nodes.langs[own:], nodes.names[own:], strict=False)]
    shift_from = network.inflow(workings.shift) if workings.shift.any() else np.full(len(nodes), -1)
    shift_from[workings.entered] = -1
    of_nodes: list[list[Any]] = [
        [*[None] * own, *bridges, *nodes.names[nodes.words :]],
        whole(spread.flow / max(abs(spread.flow).max(), 1e-300) * 1e5),
        whole(spread.values),
        whole(workings.polarity),
        referred(network.inflow(spread.flow)),
        referred(workings.nearer),
        whole(workings.shift),
        referred(shift_from),
    ]
    degrees = network.degrees[:own]
    neighbours, shares = referred(links[0]), whole(links[1] / np.repeat(network.totals[:own], degrees))
    ends = np.cumsum(degrees).tolist()
    spans = list(map(slice, [0, *ends], ends))
    muted = np.where(scores.grammar[:own], 1, 2 * scores.names[:own])
    of_words: list[list[Any]] = [
        whole(spread.from_links[:own]),
        whole(scores.polarity[:own]),
        whole(scores.strength[:own]),
        [(None, "grammar", "name")[reason] for reason in muted.tolist()],
        [neighbours[span] for span in spans],
        [shares[span] for span in spans],
    ]
    rows = [
        *zip(*of_nodes, *of_words, strict=False),
        *zip(*(column[own:] for column in of_nodes), strict=True),
    ]
    trace: dict[str, Any] = {
        key_of(node): row for node, row in zip(references, rows, strict=False) if node is not None
    }
    trace[WITH_GLOSSES] = workings.with_glosses
    return trace
