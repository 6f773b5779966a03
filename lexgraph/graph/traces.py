"""Format 1 packed a run's reasons into `(:Trace)` pages. This turns them into the properties of format 2."""

import json
import zlib
from collections import defaultdict
from collections.abc import Iterator
from itertools import pairwise
from typing import Any

from lexgraph.graph.gateway import Graph, Job
from lexgraph.graph.results import ROUTE, node_name
from lexgraph.model import Run

Trace = dict[str, Any]
_Node = tuple[str | None, str]  # a language and a form, or None and a synset's id
_Changes = Iterator[tuple[_Node, dict[str, Any]]]
_THOUSANDTHS = 1000
_MOST_PULLS = 40


def unpack_trace(graph: Graph, run: Run) -> None:
    trace: Trace = {}
    for page in graph.value("migrate/read_trace", lang=run.lang):
        trace |= json.loads(zlib.decompress(page))
    if not trace:
        return
    unpack = {"votes": _votes, "inherit": _inherit, "diffuse": _diffuse}[run.method]
    changes = list(unpack(graph, run, trace))
    words = [(lang, name, values) for (lang, name), values in changes if lang]
    graph.write_batches(Job("migrate/set_on_words", words))
    graph.write_batches(
        Job("migrate/set_on_synsets", [(id, values) for (lang, id), values in changes if not lang])
    )


def _relayed(run: Run, via: str | None, value: float | None) -> dict[str, Any]:
    return {f"via_{run.lang}": via, f"value_{run.lang}": value if via else None}


def _votes(graph: Graph, run: Run, trace: Trace) -> _Changes:
    """The trace has [the sign cast, turn, level] for each word that had a turn."""
    cuts = set(map(frozenset, trace.pop("\tcuts")))
    keys = {key: key.rpartition("\t") for key in trace}  # a bridge word has its language in front
    turns = {(lang or run.lang, form): trace[key] for key, (lang, _, form) in keys.items()}
    undirected, votes = run.settings["undirected"], defaultdict(list)
    for *ends, reverses in graph.value(
        "migrate/voting_edges",
        sources=run.source_names,
        undirected=undirected,
        first_edge_wins=run.settings["order"] == "queue",
    ):
        voter, word = (ends[0], ends[1]), (ends[2], ends[3])
        cast, turn, level = turns.get(voter, (None, 0, 0))
        too_late = undirected and word in turns and turn > turns[word][1]
        if cast is not None and not too_late and {voter[1], word[1]} not in cuts:
            pull = (-cast if reverses else cast) * run.settings["decay"] ** level
            votes[word].append((turn, voter[1], node_name(*voter, reverses), pull))
    for word in votes.keys() | turns.keys():
        (cast, own_turn, level), got = turns.get(word, (None, 0, 0)), sorted(votes[word])
        earlier = (name for turn, _, name, pull in got if turn < own_turn and (pull > 0) - (pull < 0) == cast)
        via = next(earlier, None) if level else None
        reasons = {"because": [vote[2] for vote in got], "pulls": [vote[3] for vote in got], "cast": cast}
        yield word, {**reasons, "via": via} if word[0] == run.lang else _relayed(run, via, cast)


def _inherit(graph: Graph, run: Run, trace: Trace) -> _Changes:
    """The trace has each word's parents, and the first few routes as [name, is a synset, _, relation, _]."""
    for form, word in trace.items():
        because = [node_name(run.lang, parent, False) for parent, *_ in word["parents"]]
        for at, route in enumerate(word["routes"]):
            names = [because[at]] if route[0][1] else []
            for (name, is_synset, *_), after in pairwise(route):
                names.append(node_name(None if is_synset else run.lang, name, after[3] == "ANTONYM"))
            because[at] = ROUTE.join(reversed(names))
        pulls = [polarity / len(because) for _, polarity, _ in word["parents"]]
        yield (run.lang, form), {"because": because, "pulls": pulls}


def _diffuse(graph: Graph, run: Run, trace: Trace) -> _Changes:
    """A row is [name, flow, value, polarity, inflow, nearer, _, _], and then for an own word
    [from links, computed, _, why it is muted, neighbours, shares].

    An own word is referred to by its form, under the key `=form`, and any other node by a number.
    """
    graph.write("propagate/set_review_order", lang=run.lang, number=run.number, forms=trace.pop("review"))
    del trace["glosses"]
    rows = {key[1:] if key[0] == "=" else int(key): row for key, row in trace.items()}

    def node(key: str | int) -> _Node:
        name = rows[key][0]
        return (
            (run.lang, key)
            if isinstance(key, str)
            else (None, name)
            if isinstance(name, str)
            else tuple(name)
        )

    antonyms = {
        frozenset(line.split("\t"))
        for source in run.source_names
        for line in graph.read("edits/read_edges", source=source, type="ANTONYM", derived=False)[0][1]
    }

    def name_from(key: str | int, other: str | int) -> str:
        ends = {node_name(*node(key), False), node_name(*node(other), False)}
        return node_name(*node(other), ends in antonyms)

    # As its `inspect` did: against the flow, and the shortest way from where that ends.
    way = {key: row[4] if row[5] is not None else None for key, row in rows.items()}
    for key in [key for key, row in rows.items() if way[key] is None]:
        while (nearer := rows[key][5]) is not None and way[key] != nearer:
            way[key], key = nearer, nearer
    for key, row in rows.items():
        via = None if (before := way[key]) is None else name_from(key, before)
        if isinstance(key, int):
            yield node(key), _relayed(run, via, row[3] / _THOUSANDTHS)
            continue
        pulls = [
            (share * rows[other][2] / _THOUSANDTHS**2, other) for other, share in zip(*row[-2:], strict=True)
        ]
        pulls = sorted(pulls, key=lambda pull: -abs(pull[0]))[:_MOST_PULLS]
        because = [name_from(key, other) for _, other in pulls]
        yield node(key), {"because": because, "pulls": [pull for pull, _ in pulls], "via": via}
