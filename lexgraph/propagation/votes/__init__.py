"""Breadth-first votes (Santos, Ramos and Marques 2011)."""

from lexgraph.errors import LexgraphError, quoted
from lexgraph.graph.gateway import Graph
from lexgraph.model import Run
from lexgraph.propagation.explanation import Explanation
from lexgraph.propagation.reasons import read_reasons
from lexgraph.propagation.task import Method, Settings
from lexgraph.propagation.votes.counting import propagate


def _check(settings: Settings) -> None:
    if settings["order"] not in ("levels", "queue"):
        raise LexgraphError(f"{quoted(settings['order'])} is no order.", "Use levels or queue.")
    if not 0 < settings["decay"] <= 1:
        raise LexgraphError("The decay is out of range.", "Give a number above 0, up to 1.")


def _explain(graph: Graph, run: Run, form: str) -> Explanation:
    paths, pulls, word = read_reasons(graph, run, form)
    remarks = ["Only tied words reached it, and they cast no vote."] * (
        not pulls and bool(word.get("distance"))
    )
    return Explanation("votes received", paths, pulls, remarks=remarks)


def _in_prose(run: Run) -> str:
    settings = run.settings
    ways = ["one word at a time" if settings["order"] == "queue" else "level by level"]
    ways += ["along links in both directions"] * settings["undirected"]
    ways += [f"with a decay of {settings['decay']:g} at each step"] * (settings["decay"] != 1)
    return f"Signs were spread by breadth-first votes (Santos, Ramos and Marques 2011), {', '.join(ways)}."


METHOD = Method(
    propagate,
    _explain,
    _in_prose,
    {"order": "levels", "undirected": False, "decay": 1.0},
    _check,
    updates_graph=True,
)
