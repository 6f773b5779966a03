"""From an earlier format to the current one. Each step can be done again, and the format is raised last."""

import json
from collections.abc import Callable

from lexgraph import progress
from lexgraph.graph.gateway import Graph, Job
from lexgraph.graph.held_sources import held_sources
from lexgraph.graph.ledger import edge_counts, write_ledger
from lexgraph.graph.runs import last_run
from lexgraph.graph.schema import FORMAT, check_ownership, writing
from lexgraph.graph.traces import unpack_trace
from lexgraph.model import Run, folded


def upgrade(graph: Graph, back_up: Callable[[int], None]) -> None:
    """`back_up` is told the stored format, and called before anything is changed."""
    with writing(graph):
        if (stored := check_ownership(graph) or FORMAT) != FORMAT:  # else another command was first
            back_up(stored)
            migrate(graph, stored)
    graph.write("migrate/set_format", format=FORMAT)  # on the node that the lock holds


def migrate(graph: Graph, stored: int) -> None:
    """The caller holds the writer's lock. Format 3 only adds scales, so a graph of format 2 is one."""
    if stored > 1:
        return
    with progress.step(f"Bringing the graph to format {FORMAT}, once"):
        sources = {each.name for each in held_sources(graph)}
        for kind in edge_counts(graph):
            if kind.source in sources:
                write_ledger(graph, kind, graph.read("edits/read_edges", **kind._asdict())[0][1])
        for lang in graph.value("migrate/languages"):
            if run := last_run(graph, lang):
                _note_seeds(graph, run)
                if run.complete:
                    unpack_trace(graph, run)
        graph.write("migrate/delete_traces")
        graph.write("migrate/drop_trace_index")


def _note_seeds(graph: Graph, run: Run) -> None:
    """A word labelled as a seed without `seed` counts as hand-made. Half a run leaves older labels, too."""
    given = json.loads(graph.value("edits/last_seeds", lang=run.lang))
    given = {folded(form): polarity for form, polarity in sorted(given.items())} | given
    rows = [
        (run.lang, form, {"seed": given.get(form, given.get(folded(form))) if run.complete else polarity})
        for form, polarity in graph.value("migrate/seed_words", lang=run.lang)
    ]
    graph.write_batches(Job("migrate/set_on_words", rows))
