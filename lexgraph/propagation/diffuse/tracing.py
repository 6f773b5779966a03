"""The reasons that a run leaves on the nodes."""

import numpy as np

from lexgraph.graph.results import Reasons, Relay, node_name
from lexgraph.propagation.diffuse.network import Network
from lexgraph.propagation.diffuse.nodes import Mask, Numbers, Vector
from lexgraph.propagation.diffuse.paths import VISIBLE
from lexgraph.propagation.diffuse.stages import DiffusionInputs, StageResults

_MOST_PULLS = 40
_TELLING_SHIFT = 0.1  # a node that corrections moved this far owes its value to them


def trace(
    inputs: DiffusionInputs, results: StageResults, shown: Mask
) -> tuple[dict[str, Reasons], dict[int, Relay]]:
    """The reasons of the `shown` words, and what the synsets and bridge words on their paths relayed."""
    nodes, network = inputs.nodes, inputs.network
    links = network.links
    langs = [*nodes.langs, *[None] * (len(nodes) - nodes.words)]
    names = [node_name(lang, name, False) for lang, name in zip(langs, nodes.names, strict=True)]

    def named(link: int) -> str | None:
        return None if link < 0 else node_name(None, names[neighbours[link]], reversing[link])

    neighbours, reversing = links.neighbours.tolist(), (links.weights < 0).tolist()
    way = _way_back(inputs, results)
    pulls = (links.weights / network.totals[links.owners] * results.polarity[links.neighbours]).round(4)
    strongest, amounts = np.lexsort((-abs(pulls), links.owners)).tolist(), pulls.tolist()
    starts, stages, muted = links.starts.tolist(), _stages(results), _muted(results)
    evidence = (results.dictionary, results.usage, results.connotation)
    dictionary, usage, connotation = (each.polarity.round(3).tolist() for each in evidence)
    # Half of all words are neutral among neutral neighbours, and their lists would only slow the writing.
    pulled = np.bincount(links.owners[abs(pulls) >= VISIBLE], minlength=len(nodes)) > 0
    idle = (~pulled & (abs(results.polarity) < VISIBLE)).tolist()
    used_like = results.used_like
    reasons = {}
    for word in np.flatnonzero(shown).tolist():
        own = strongest[starts[word] : starts[word + 1]][:_MOST_PULLS]
        if idle[word]:
            own = []
        reasons[nodes.names[word]] = Reasons(
            [named(link) or "" for link in own] or None,
            [amounts[link] for link in own] or None,
            named(way[word]),
            stages[word].tolist(),
            muted[word],
            dictionary[word] if results.dictionary.polarity[word] else None,
            usage[word] if results.usage.encoded[word] else None,
            used_like.get(word),
            connotation[word] if results.connotation.share[word] else None,
        )
    relaying = np.flatnonzero(
        _on_paths(network, way, shown) & (way >= 0) & (np.arange(len(nodes)) >= nodes.own)
    )
    relays = map(Relay, map(named, way[relaying].tolist()), results.polarity[relaying].round(4).tolist())
    return reasons, dict(zip(nodes.ids[relaying].tolist(), relays, strict=True))


def _way_back(inputs: DiffusionInputs, results: StageResults) -> Numbers:
    """For each node the link by which most of the first diffusion flowed in, or -1 where a path ends."""
    network, links = inputs.network, inputs.network.links
    way = np.where(inputs.distance > 0, _inflow(network, results.spread.flow), -1)
    shortest = _first(network, links.neighbours == inputs.nearer[links.owners])
    # Where the flow ends short of a seed, the shortest way is taken to the end, so that no path is a ring.
    lost = np.flatnonzero((way < 0) & (shortest >= 0))
    while len(lost):
        way[lost] = shortest[lost]
        lost = np.unique(inputs.nearer[lost])
        lost = lost[(shortest[lost] >= 0) & (way[lost] != shortest[lost])]
    shifted = _inflow(network, results.shift)
    way = np.where((abs(results.shift) >= _TELLING_SHIFT) & (shifted >= 0), shifted, way)
    return np.where(results.entered, -1, way)


def _inflow(network: Network, values: Vector) -> Numbers:
    """For each node the link by which most of its value flows in, or -1 if no neighbour is above it."""
    links = network.links
    own = values[links.owners]
    flows = links.weights * values[links.neighbours] * np.sign(own) - abs(links.weights * own)
    most = np.zeros(len(values))
    np.maximum.at(most, links.owners, flows)
    return _first(network, (flows > 0) & (flows == most[links.owners]))


def _first(network: Network, chosen: Mask) -> Numbers:
    """Each node's first link among the chosen, or -1."""
    first, found = np.full(len(network.degrees), -1), np.flatnonzero(chosen)
    owners, places = np.unique(network.links.owners[found], return_index=True)
    first[owners] = found[places]
    return first


def _on_paths(network: Network, way: Numbers, shown: Mask) -> Mask:
    links, met = network.links, np.zeros(len(way), dtype=bool)
    reached = np.unique(links.neighbours[shown[links.owners]])
    while len(reached):
        met[reached] = True
        reached = np.unique(links.neighbours[way[reached][way[reached] >= 0]])
        reached = reached[~met[reached]]
    return met


def _stages(results: StageResults) -> Vector:
    """By the links, after the rounds, as a polarity, and how far seeds and corrections nearby moved that."""
    spread, scaled = results.spread, results.scores.polarity
    return np.column_stack(
        [
            spread.from_links,
            spread.values,
            scaled,
            results.polarity - scaled - results.shift,
            results.shift,
        ]
    ).round(3)


def _muted(results: StageResults) -> list[str | None]:
    """The name of each word's class, if it has one."""
    classes = vars(results.classes)
    names = [None, *classes]
    return [names[at] for at in np.select(list(classes.values()), range(1, len(names))).tolist()]
