"""What a method is given, and what it gives back.

A method is a module with `propagate(task) -> Outcome` and `explain(graph, run, form) -> Explanation`.
It only reads the graph; `runner` applies what people entered and writes the results.
"""

from dataclasses import dataclass, field
from importlib import import_module
from typing import Literal, NamedTuple, Protocol, get_args

from lexgraph.errors import LexgraphError, quoted
from lexgraph.graph.gateway import Graph
from lexgraph.graph.results import SenseValue, WordValue
from lexgraph.graph.runs import Run
from lexgraph.graph.trace import TraceItems
from lexgraph.languages import Language
from lexgraph.propagation.explanation import Explanation

MethodName = Literal["diffuse", "votes", "inherit"]
Order = Literal["levels", "queue"]


@dataclass(frozen=True)
class Settings:
    method: MethodName = "diffuse"
    depth: int | None = None  # words further from a seed get no score
    order: Order = "levels"
    undirected: bool = False
    decay: float = 1.0
    glosses: bool = True

    def __post_init__(self) -> None:
        for value, kind in ((self.method, MethodName), (self.order, Order)):
            if value not in get_args(kind):
                raise LexgraphError(f"{quoted(value)} is not one of {', '.join(get_args(kind))}.")
        if self.depth is not None and self.depth < 0:
            raise LexgraphError("The depth counts steps from a seed. Give 0 or more.")
        if not 0 < self.decay <= 1:
            raise LexgraphError("The decay weighs a vote at each step. Give a number above 0, up to 1.")


class RatedWord(NamedTuple):
    """The mean of a word's rated senses."""

    polarity: float
    subjectivity: float | None = None
    intensity: float | None = None
    reliability: float = 1.0


@dataclass(frozen=True)
class Task:
    graph: Graph
    language: Language
    settings: Settings
    sources: list[str]  # the only sources whose edges, senses and definitions the run may see
    words: dict[str, int]  # node ids of the language's own words in those sources, by form
    # The rest may name words that are not in `words`.
    seeds: dict[str, float]
    ratings: dict[str, RatedWord]
    corrections: dict[str, float]
    cuts: list[tuple[str, str]]  # the corrected word, and the word that it was unlinked from

    @property
    def origins(self) -> dict[str, float]:
        """The words of the graph at distance 0, seeds and rated words, each with the value in force."""
        given = {**{form: rated.polarity for form, rated in self.ratings.items()}, **self.seeds}
        return {form: self.corrections.get(form, given[form]) for form in sorted(given) if form in self.words}

    @property
    def cut_nodes(self) -> list[tuple[int, int]]:
        return [(self.words[a], self.words[b]) for a, b in self.cuts if a in self.words and b in self.words]


@dataclass
class Outcome:
    words: dict[str, WordValue]  # by form; the language's own words only
    senses: dict[int, SenseValue] = field(default_factory=dict)  # by the id of the HAS_SENSE edge
    trace: TraceItems = field(default_factory=dict)  # what `explain` looks up
    contradicted: list[str] = field(default_factory=list)  # seeds that the others speak against


class Method(Protocol):
    def propagate(self, task: Task) -> Outcome: ...

    def explain(self, graph: Graph, run: Run, form: str) -> Explanation: ...


def method_named(name: str) -> Method:
    method: Method = import_module(f"lexgraph.propagation.{name}")
    return method
