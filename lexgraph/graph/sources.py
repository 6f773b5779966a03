"""The record of each source that the graph holds, and which of them a language sees."""

from collections.abc import Sequence
from dataclasses import asdict, dataclass, field, fields
from typing import Any, Literal

from lexgraph import progress
from lexgraph.errors import LexgraphError
from lexgraph.graph.gateway import Graph


@dataclass(frozen=True)
class Source:
    name: str
    lang: str  # of its words
    given: list[str]  # the paths or catalogue names under which it was ingested
    given_for: list[str]  # the languages that asked for it; empty if it was only brought along
    sha256: str
    format: str
    recipe: str = ""  # a hash of all else that shaped its records: options and language rules
    options: list[str] = field(default_factory=list)  # as they would be given to `ingest` again
    needs: list[str] = field(default_factory=list)
    same_as: str = ""
    title: str = ""
    licence: str = ""
    citation: str = ""
    words: int = 0
    synsets: int = 0
    links: int = 0
    has_ili: bool = False
    # All but `complete` are pending: a command is at work on the source, or was interrupted.
    state: Literal["loading", "replacing", "removing", "complete"] = "loading"

    @property
    def facts(self) -> dict[str, Any]:
        """What a run records of it. The paths in `given` stay out, since records get published."""
        names = ("name", "lang", "sha256", "format", "options", "title", "licence", "citation")
        return {name: getattr(self, name) for name in names}

    @property
    def unfinished(self) -> str:
        """What a reader is told of a pending source."""
        if self.state == "removing":
            return f"Forgetting {self.name} is unfinished. Finish it with `lexgraph forget {self.name}`."
        return (
            f"Loading {self.name} is unfinished. Unless it is still running, run that command again, "
            f"or drop the source with `lexgraph forget {self.name}`."
        )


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


def require_complete(sources: Sequence[Source], *, for_reading: bool = False) -> None:
    """Refuse to work on half a source. One that is only being added leaves the last results whole."""
    for source in sources:
        if source.state == "loading" and for_reading:
            progress.warn(source.unfinished)
        elif source.state != "complete":
            raise LexgraphError(source.unfinished)
