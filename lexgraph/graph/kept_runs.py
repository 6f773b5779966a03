"""Runs that were given a name. Their values stay on the words, as `polarity_NAME` and the like."""

import json
import re
from collections.abc import Mapping
from dataclasses import dataclass
from typing import Any

from lexgraph import progress
from lexgraph.errors import Call, LexgraphError, quoted
from lexgraph.graph.gateway import Graph, Job
from lexgraph.graph.results import WordValue, merged_pos
from lexgraph.graph.runs import given_seeds, run_properties
from lexgraph.model import Entry, Run

_NAME = re.compile(r"[\w-]{1,40}")
_KEPT = ("polarity", "reliability", "distance", "intensity", "label")


@dataclass(frozen=True)
class KeptRun:
    name: str
    lang: str
    number: int  # of the run that it was
    settings: dict[str, Any]
    seeds_from: str | None
    words: int
    seeds: dict[str, float]  # those in force, with any that were set by hand


def kept_runs(graph: Graph, lang: str | None) -> list[KeptRun]:
    return [
        KeptRun(name, code, number, json.loads(settings), seeds_from, words, json.loads(seeds))
        for name, code, number, settings, seeds_from, words, seeds in graph.read("kept/runs", lang=lang)
    ]


def require_free_name(graph: Graph, lang: str, name: str) -> None:
    if not _NAME.fullmatch(name):
        raise LexgraphError(f"{quoted(name)} cannot name a run.", "Use up to 40 letters, digits, _ and -.")
    if any(each.name == name for each in kept_runs(graph, lang)):
        cure = "Choose another name, or drop that run with {}."
        raise LexgraphError(f"A run is already kept as {name}.", cure, Call("drop_run", name))


def keep(graph: Graph, run: Run, name: str) -> KeptRun:
    """Keep the scores that the graph holds."""
    named = {"lang": run.lang, "name": name}
    graph.write("kept/begin", **named, run=run_properties(run, given_seeds(graph, run.lang)))
    half_kept, scored = graph.read("kept/words", **named)[0]
    _copy(graph, name, sorted({*half_kept, *scored}), keep=True)
    graph.write("kept/set_state", **named, state="complete", words=len(scored))
    return next(each for each in kept_runs(graph, run.lang) if each.name == name)


def keep_values(
    graph: Graph, run: Run, seeds: Mapping[str, float], name: str, words: Mapping[str, WordValue]
) -> None:
    """Keep the scores of a run that was made aside."""
    named = {"lang": run.lang, "name": name}
    graph.write("kept/begin", **named, run=run_properties(run, seeds))
    if half_kept := graph.read("kept/words", **named)[0][0]:
        _copy(graph, name, half_kept, keep=False)
    rows = [(form, *map(value._asdict().get, _KEPT)) for form, value in words.items()]
    with progress.step(f"Keeping the run {name}", len(rows)) as advance:
        graph.write_in_halves(Job("kept/write", rows, named), advance)
    graph.write("kept/set_state", **named, state="complete", words=len(rows))


def drop(graph: Graph, lang: str, name: str) -> None:
    named = {"lang": lang, "name": name}
    if not graph.write("kept/set_state", **named, state="pending", words=None)[0][0]:
        raise _not_kept(graph, lang, name)
    _copy(graph, name, graph.read("kept/words", **named)[0][0], keep=False)
    graph.write("propagate/delete_unheld_words", lang=lang)
    graph.write("kept/delete", **named)


def _copy(graph: Graph, name: str, words: list[int], keep: bool) -> None:
    with progress.step(f"{'Keeping' if keep else 'Dropping'} the run {name}", len(words)) as advance:
        graph.write_in_halves(Job("kept/copy", words, {"name": name, "keep": keep}), advance)


def kept_entries(graph: Graph, lang: str, name: str) -> list[Entry]:
    if not any(each.name == name for each in kept_runs(graph, lang)):
        raise _not_kept(graph, lang, name)
    return sorted(
        Entry(
            form,
            polarity,
            reliability,
            distance,
            intensity=intensity,
            label=label,
            pos=merged_pos(pos),
            origin="seed" if distance == 0 else "computed",
        )
        for form, polarity, reliability, distance, intensity, label, pos in graph.value(
            "kept/entries", lang=lang, name=name
        )
    )


def _not_kept(graph: Graph, lang: str, name: str) -> LexgraphError:
    cause = f"No run of {lang} is kept as {quoted(name)}."
    if names := [each.name for each in kept_runs(graph, lang)]:
        return LexgraphError(cause, f"Those kept are {', '.join(names)}.")
    return LexgraphError(cause, "Keep the last one with {}.", Call("keep_run", name))
