"""Scales in the graph: a `(:Scale)` for each, and its values on the words, as `anger_value` and the like."""

import json
from collections.abc import Mapping
from dataclasses import asdict
from typing import Any, NamedTuple

from lexgraph.errors import LexgraphError, quoted
from lexgraph.graph.gateway import BATCH, Graph
from lexgraph.graph.results import merged_pos
from lexgraph.model import Entry, label_of
from lexgraph.model.scale import ScaleRun, no_such_scale

_AS_JSON = ("seeds", "rivals", "settings", "sources", "became", "senses")
# Kept runs and sentiment have properties that start with these.
_TAKEN = ("polarity", "reliability", "distance", "intensity", "label", "sentiment", "emotions")


class ScaleWord(NamedTuple):
    """Each field is a property of the word, after the scale's name and an underscore."""

    value: float
    reliability: float | None
    distance: int | None
    dictionary: float | None = None  # the evidence from the dictionary, and next that from usage
    usage: float | None = None
    path: list[str] | None = None  # forms and synset ids, from a seed to the node before the word


class ScaleOutcome(NamedTuple):
    run: ScaleRun
    words: dict[str, ScaleWord]


def held_scales(graph: Graph, lang: str | None) -> list[ScaleRun]:
    return [
        ScaleRun(**{key: json.loads(value) if key in _AS_JSON else value for key, value in record.items()})
        for record in graph.value("scales/held", lang=lang)
    ]


def require_scale(graph: Graph, lang: str, name: str) -> ScaleRun:
    held = {each.name: each for each in held_scales(graph, lang)}
    if name not in held:
        raise no_such_scale(lang, name, list(held))
    return held[name]


def require_free_name(name: str) -> None:
    if name.partition("_")[0] in _TAKEN[:5] or name in _TAKEN:
        raise LexgraphError(
            f"{quoted(name)} is lexgraph's own word, and cannot name a scale.", "Choose another."
        )


def write_scale(graph: Graph, outcome: ScaleOutcome, nodes: Mapping[str, int]) -> None:
    """In one transaction, so that nobody sees half a scale."""
    run, keys = outcome.run, _keys(outcome.run.name)
    record = {
        key: json.dumps(value, ensure_ascii=False) if key in _AS_JSON else value
        for key, value in asdict(run).items()
    }
    rows = [(nodes[form], *word) for form, word in outcome.words.items() if form in nodes]
    with graph.transaction() as transaction:
        transaction.run("scales/clear", lang=run.lang, key=keys[0], nulls=dict.fromkeys(keys))
        for start in range(0, len(rows), BATCH):
            transaction.run("scales/write", rows=rows[start : start + BATCH], keys=keys)
        transaction.run("scales/save", scale=record)


def delete_scale(graph: Graph, lang: str, name: str) -> None:
    with graph.transaction() as transaction:
        transaction.run("scales/clear", lang=lang, key=_keys(name)[0], nulls=dict.fromkeys(_keys(name)))
        transaction.run("scales/delete", lang=lang, name=name)


def scale_entries(graph: Graph, run: ScaleRun) -> list[Entry]:
    """As the last run left them. A seed that the graph lacks is among them."""
    rows = graph.value("scales/entries", lang=run.lang, keys=_keys(run.name))
    entries = {
        form: Entry(
            form, value, reliability, distance, label=label_of(value), pos=merged_pos(pos), origin="computed"
        )
        for form, value, reliability, distance, pos in rows
    }
    for form, value in run.own_seeds.items():
        pos = entries[form].pos if form in entries else ()
        entries[form] = Entry(form, value, 1.0, 0, label=label_of(value), pos=pos, origin="seed")
    return sorted(entries.values())


def scale_word(graph: Graph, run: ScaleRun, form: str) -> ScaleWord | None:
    cells: list[Any] = graph.value("scales/word", lang=run.lang, form=form, keys=_keys(run.name))
    return ScaleWord(*cells) if cells and cells[0] is not None else None


def scale_corrections(graph: Graph, lang: str) -> dict[str, dict[str, float]]:
    """By scale and word."""
    found: dict[str, dict[str, float]] = {}
    for scale, form, value in graph.read("scales/corrections", lang=lang):
        found.setdefault(scale, {})[form] = value
    return found


def _keys(name: str) -> list[str]:
    return [f"{name}_{field}" for field in ScaleWord._fields]
