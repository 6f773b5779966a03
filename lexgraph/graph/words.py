"""One word as the graph holds it: its values, senses, definitions and neighbours."""

from collections.abc import Sequence
from dataclasses import dataclass
from typing import Any

from lexgraph.errors import LexgraphError, Message, quoted
from lexgraph.files.languages import load_language
from lexgraph.graph.gateway import Graph
from lexgraph.model import near_spellings, normal_form
from lexgraph.text.folding import folding


@dataclass(frozen=True)
class WordSense:
    synset: str
    pos: str | None
    gloss: str | None
    synonyms: list[str]
    polarity: float | None
    subjectivity: float | None


@dataclass(frozen=True)
class WordDefinition:
    text: str
    pos: str | None
    source: str


@dataclass(frozen=True)
class Neighbour:
    word: str
    lang: str
    relation: str
    label: str | None
    polarity: float | None
    positive: float | None
    negative: float | None
    neutral: float | None
    # For each edge: its source, whether the arrow is `out`, `in` or `both`, and any rule and phrase.
    edges: list[dict[str, Any]]
    cut: bool


def find_form(graph: Graph, word: str, lang: str, sources: Sequence[str]) -> str | None:
    """The word's stored spelling: as typed, or else in another letter case or script."""
    form = normal_form(word)
    if graph.value("read/has_word", form=form, lang=lang, sources=sources):
        return form
    fold = folding(load_language(lang))  # Cypher's toLower knows no ß and no Turkish I
    key, forms = fold(form), graph.value("read/forms", lang=lang, sources=sources)
    matches = [each for each in forms if fold(each) == key]
    # The same letters go first (`MASSE` is `Masse` before `Maße`), and then lower case, which sorts last.
    return max(matches, key=lambda each: (each.lower() == form.lower(), each), default=None)


def require_form(graph: Graph, word: str, lang: str, sources: Sequence[str], cure: str | Message = "") -> str:
    if found := find_form(graph, word, lang, sources):
        return found
    known = (form for form, _ in graph.value("propagate/words", lang=lang, sources=sources))
    near = near_spellings(normal_form(word), known, 5)
    hint = f"Did you mean {', '.join(near)}?" if near else "Try its dictionary form."
    raise LexgraphError(f"{quoted(word)} is not in the graph for {lang}.", "{} {}", hint, cure)


def read_senses(
    graph: Graph, form: str, lang: str, sources: Sequence[str], pos: Sequence[str]
) -> list[WordSense]:
    """By part of speech, in the order of `pos`, and then by rank."""
    senses = [WordSense(*row) for row in graph.read("read/senses", form=form, lang=lang, sources=sources)]
    return sorted(senses, key=lambda sense: pos.index(sense.pos) if sense.pos in pos else len(pos))


def read_definitions(graph: Graph, form: str, lang: str, sources: Sequence[str]) -> list[WordDefinition]:
    return [
        WordDefinition(*row) for row in graph.read("read/definitions", form=form, lang=lang, sources=sources)
    ]


def read_neighbours(graph: Graph, form: str, lang: str, sources: Sequence[str]) -> list[Neighbour]:
    return [Neighbour(**row) for row in graph.value("read/neighbours", form=form, lang=lang, sources=sources)]
