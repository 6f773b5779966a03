"""Rated senses hand their values on (De Smedt and Daelemans 2012, section 3.2)."""

from lexgraph.graph.gateway import Graph
from lexgraph.model import Run
from lexgraph.propagation.explanation import Explanation
from lexgraph.propagation.inherit.handing_on import propagate, require_ratings
from lexgraph.propagation.reasons import read_reasons
from lexgraph.propagation.task import Method

_NAMED = 8
_COUNTERS = "ratings inherited"


def _explain(graph: Graph, run: Run, form: str) -> Explanation:
    paths, pulls, _ = read_reasons(graph, run, form)
    if not pulls:
        return Explanation(_COUNTERS, remarks=["Its value was given, so none was computed."])
    names = list(dict.fromkeys(pull.name for pull in pulls))
    whom = ", ".join(names[:_NAMED]) + (f" and {len(names) - _NAMED} more" if names[_NAMED:] else "")
    how = f"the mean of {len(pulls)} equally reliable routes" if pulls[1:] else "the most reliable route"
    return Explanation(_COUNTERS, paths, pulls, remarks=[f"Inherited from {whom}: {how}."])


def _in_prose(run: Run) -> str:
    return "Synonyms and antonyms inherited the ratings by the surest route (De Smedt and Daelemans 2012)."


METHOD = Method(propagate, _explain, _in_prose, seeds="none", updates_graph=True, require=require_ratings)
