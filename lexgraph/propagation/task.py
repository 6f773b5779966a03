"""What a method is given, and what it gives back.

A method is a package here with a `METHOD`. Either it updates the graph itself, starting from words that hold
what people entered, or it returns its values and `operations/running.py` writes them.
"""

from collections.abc import Callable, Mapping
from dataclasses import dataclass, field
from typing import TYPE_CHECKING, Any, Literal, NamedTuple

from lexgraph.files.languages import Language
from lexgraph.graph.gateway import Graph
from lexgraph.graph.results import Reasons, Relay, SenseValue, WordValue
from lexgraph.model import RatedWord, Run
from lexgraph.propagation.explanation import Explanation

if TYPE_CHECKING:
    from lexgraph.embeddings.encoder import Encoder

# `method`, `depth` (words further from a seed get no score), and each method's own.
Settings = Mapping[str, Any]


class LevelReached(NamedTuple):
    """The words that one level of a run reached for the first time."""

    number: int
    reached: int
    positive: int
    negative: int
    examples: list[str]


OnLevel = Callable[[LevelReached], None]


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
    on_level: OnLevel = lambda level: None
    encoder: "Encoder | None" = None  # where the run takes evidence from usage
    corrected_pos: dict[str, str] = field(
        default_factory=dict
    )  # the part of speech that each correction means
    left_out: tuple[str, ...] = ()  # the companion sources that a person has forgotten

    @property
    def anchors(self) -> dict[str, float]:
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
    reasons: dict[str, Reasons] = field(default_factory=dict)  # by form
    relays: dict[int, Relay] = field(default_factory=dict)  # by the node of a synset or a bridge word
    review: list[str] = field(
        default_factory=list
    )  # the words most worth asking about, the most useful first
    contradicted: list[str] = field(default_factory=list)  # seeds that the others speak against
    overruled: list[str] = field(
        default_factory=list
    )  # common words that go against one sure kind of evidence
    replaced: dict[str, WordValue] = field(
        default_factory=dict
    )  # corrected words' values otherwise, if known


@dataclass(frozen=True)
class Method:
    propagate: Callable[[Task], Outcome]
    explain: Callable[[Graph, Run, str], Explanation]
    in_prose: Callable[[Run], str]  # what this run did, for a methods section
    defaults: Settings = field(default_factory=dict)  # of its own settings
    check: Callable[[Settings], None] = lambda settings: None
    # Which seeds keep their values. With "all", it can extend a lexicon whose words the graph lacks.
    seeds: Literal["none", "in the graph", "all"] = "in the graph"
    updates_graph: bool = False  # its statements write the results, and its outcome holds none
    require: Callable[[Task], None] = lambda task: None  # refuses a task before anything is changed
    skips_lone_senses: bool = False  # it does not write the only sense of a neutral word, which repeats it
