"""The record of each propagation run, and the seeds that a person gave."""

import json
from collections.abc import Iterable, Mapping, Sequence

from lexgraph import progress
from lexgraph.errors import LexgraphError
from lexgraph.graph.gateway import Graph
from lexgraph.model import Origin, Run
from lexgraph.model.run import stale_warning


def last_run(graph: Graph, lang: str) -> Run | None:
    for record in graph.read("read/last_run", lang=lang):
        values = record.data()
        values |= {key: json.loads(values[key]) for key in ("settings", "sources")}
        values["left_out"] = tuple(values["left_out"])
        return Run(**values)
    return None


def readable_run(graph: Graph, lang: str) -> Run | None:
    """The run whose results the graph holds. Refuses half of one, and tells of a stale one."""
    run = last_run(graph, lang)
    if run and not run.complete:
        raise LexgraphError(run.unfinished)
    if run and run.stale:
        progress.warn(stale_warning(lang, run.stale))
    return run


def run_properties(run: Run, seeds: Mapping[str, float]) -> dict[str, object]:
    return {
        "lang": run.lang,
        "number": run.number,
        "method": run.method,
        "settings": json.dumps(run.settings),
        "seeds": json.dumps(dict(seeds), ensure_ascii=False, sort_keys=True),
        "seeds_from": run.seeds_from,
        "sources": json.dumps(run.sources, ensure_ascii=False),
        "version": run.version,
        "encoder": run.encoder,
        "left_out": list(run.left_out) or None,
    }


def begin_run(
    graph: Graph, run: Run, seeds: Mapping[str, float], origins: Mapping[str, Origin], fresh_seeds: bool
) -> None:
    """Record a run as pending, together with its seeds."""
    rows = [(form, polarity, origins.get(form)) for form, polarity in seeds.items()]
    with graph.transaction() as transaction:
        transaction.run("propagate/begin_run", run=run_properties(run, seeds))
        transaction.run("propagate/replace_seeds", lang=run.lang, seeds=rows)
        transaction.run("edits/forget_removed_seeds", lang=run.lang, fresh=fresh_seeds)


def given_seeds(graph: Graph, lang: str) -> dict[str, float]:
    return dict(sorted(graph.value("read/seeds", lang=lang)))


def seed_origins(graph: Graph, lang: str, forms: Sequence[str] | None = None) -> dict[str, Origin]:
    """Of the seeds that no person gave, as when an adapted lexicon is fed back."""
    return dict(graph.value("read/seed_origins", lang=lang, forms=forms))


def leave_out(graph: Graph, lang: str, companion: str) -> None:
    """Keep later runs from adding this source again."""
    graph.write("propagate/leave_out", lang=lang, companion=companion)


def mark_stale(graph: Graph, langs: Iterable[str], since: str, scales: bool = True) -> None:
    """`since` completes "The scores are stale, since …"."""
    graph.write("propagate/mark_stale", langs=(langs := list(langs)), since=since)
    if scales:
        graph.write("scales/mark_stale", langs=langs, since=since)
