"""The order in which to ask a person about words."""

from lexgraph.graph.gateway import Graph
from lexgraph.graph.runs import Run
from lexgraph.graph.trace import TraceReader
from lexgraph.propagation.diffuse.trace_format import REVIEW


def review_order(graph: Graph, run: Run) -> list[str]:
    """Doubtful words with much influence, the most useful first. Empty after a run of another method."""
    return list(TraceReader(graph, run).get([REVIEW]).get(REVIEW, [])) if run.method == "diffuse" else []
