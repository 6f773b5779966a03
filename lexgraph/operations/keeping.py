"""Keeping a run's scores under a name, to compare them with those of later runs."""

from lexgraph.errors import Call, LexgraphError
from lexgraph.graph import kept_runs
from lexgraph.graph.kept_runs import KeptRun
from lexgraph.operations.session import Session


def keep(session: Session, name: str, lang: str) -> KeptRun:
    with session.writing() as graph, session.reading(lang) as (_, run):
        if run is None:
            raise LexgraphError(
                f"No word of {lang} has a score yet.", "Run {}.", Call("propagate", lang=lang)
            )
        kept_runs.require_free_name(graph, lang, name)
        return kept_runs.keep(graph, run, name)


def drop(session: Session, name: str, lang: str) -> None:
    with session.writing() as graph:
        kept_runs.drop(graph, lang, name)


def listed(session: Session, lang: str | None) -> list[KeptRun]:
    return kept_runs.kept_runs(session.graph, lang) if session.has_graph else []
