"""The record of each propagation run, and the seeds that a person gave."""

import json
from collections.abc import Iterable, Mapping
from dataclasses import dataclass
from typing import Any

from lexgraph import progress
from lexgraph.errors import LexgraphError
from lexgraph.graph.gateway import Graph


@dataclass(frozen=True)
class Run:
    lang: str
    number: int
    settings: dict[str, Any]  # the method is one of them
    seeds_from: str | None  # a file's name, or None for the language's own seeds
    sources: list[dict[str, Any]]
    version: str
    complete: bool = False
    stale: str | None = None  # what has changed since
    trace_pages: int = 0

    @property
    def method(self) -> str:
        return str(self.settings["method"])

    @property
    def source_names(self) -> list[str]:
        return [source["name"] for source in self.sources]

    @property
    def unfinished(self) -> str:
        return (
            f"The last propagation for {self.lang} is unfinished. "
            f"Unless it is still running, finish it with `lexgraph propagate --lang {self.lang}`."
        )


def last_run(graph: Graph, lang: str) -> Run | None:
    for record in graph.read("read/last_run", lang=lang):
        values = record.data()
        return Run(**{**values, **{key: json.loads(values[key]) for key in ("settings", "sources")}})
    return None


def readable_run(graph: Graph, lang: str) -> Run | None:
    """The run whose results the graph holds. Refuses half of one, and tells of a stale one."""
    run = last_run(graph, lang)
    if run and not run.complete:
        raise LexgraphError(run.unfinished)
    if run and run.stale:
        progress.warn(f"The scores are stale, since {run.stale}. Run `lexgraph propagate --lang {lang}`.")
    return run


def begin_run(graph: Graph, run: Run, seeds: Mapping[str, float]) -> None:
    """Record a run as pending, together with its seeds."""
    record = {
        "lang": run.lang,
        "number": run.number,
        "method": run.method,
        "settings": json.dumps(run.settings),
        "seeds": json.dumps(dict(seeds), ensure_ascii=False, sort_keys=True),
        "seeds_from": run.seeds_from,
        "sources": json.dumps(run.sources, ensure_ascii=False),
        "version": run.version,
        "trace_pages": run.trace_pages,
    }
    with graph.transaction() as transaction:
        transaction.run("propagate/begin_run", run=record)
        transaction.run("propagate/replace_seeds", lang=run.lang, seeds=list(seeds.items()))


def given_seeds(graph: Graph, lang: str) -> dict[str, float]:
    return dict(sorted(graph.value("read/seeds", lang=lang)))


def mark_stale(graph: Graph, langs: Iterable[str], since: str) -> None:
    """`since` completes "The scores are stale, since …"."""
    graph.write("propagate/mark_stale", langs=list(langs), since=since)
