"""The record of each source that the graph holds, and which of them a language sees."""

from collections.abc import Sequence
from dataclasses import asdict, fields

from lexgraph import progress
from lexgraph.errors import Call, LexgraphError
from lexgraph.graph.gateway import Graph
from lexgraph.model import Source


def held_sources(graph: Graph) -> list[Source]:
    names = {each.name for each in fields(Source)}
    records = graph.read("read/sources")
    return [Source(**{key: value for key, value in record[0].items() if key in names}) for record in records]


def save_source(graph: Graph, source: Source) -> None:
    graph.write("load/save_source", source=asdict(source))


def visible_to(lang: str, held: Sequence[Source]) -> list[Source]:
    """The sources that a run for this language sees: its own, and those that they bring."""
    needed = {name for source in held if lang in source.given_for for name in source.needs}
    return [source for source in held if lang in source.given_for or source.name in needed]


def languages_served(source: Source, held: Sequence[Source]) -> list[str]:
    dependants = [other for other in held if source.name in other.needs]
    return sorted({lang for each in (source, *dependants) for lang in each.given_for})


def whole_sources(graph: Graph, lang: str, *, for_reading: bool = False) -> list[str]:
    """The names of a language's sources. One that is only being added leaves the last results whole."""
    sources = visible_to(lang, held_sources(graph))
    if not sources and lang in graph.value("read/counted_by_hand"):
        cause = f"The count by hand for {lang} is unfinished until the command has repeated it."
        raise LexgraphError(cause, "Run {}.", Call("propagate", lang=lang, method="votes"))
    if not sources:
        raise LexgraphError(
            f"The graph holds no source for {lang}.", "Start with {}.", Call("build", lang=lang)
        )
    for source in sources:
        if source.state == "loading" and for_reading:
            progress.warn(source.unfinished)
        elif source.state != "complete":
            raise LexgraphError(source.unfinished)
    return [source.name for source in sources]
