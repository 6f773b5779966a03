"""The record of a source that the graph holds."""

from dataclasses import dataclass, field
from typing import Any, Literal

from lexgraph.errors import Call, Message

USAGE = "usage"  # the name and the format of the source of common words
CONNOTATION = "connotation"  # and of the source of adjectives that go together
COMPANIONS = (USAGE, CONNOTATION)  # the sources that a run with usage adds by itself
WITH_A_DICTIONARY = "with a dictionary"  # their recipe, where a run did so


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
    def is_companion(self) -> bool:
        return self.recipe == WITH_A_DICTIONARY

    @property
    def facts(self) -> dict[str, Any]:
        """What a run records of it. The paths in `given` stay out, since records get published."""
        names = ("name", "lang", "sha256", "format", "options", "title", "licence", "citation")
        return {name: getattr(self, name) for name in names}

    @property
    def unfinished(self) -> Message:
        """What a reader is told of a pending source."""
        forget = Call("forget", self.name)
        if self.state == "removing":
            return Message("Forgetting {} is unfinished. Finish it with {}.", self.name, forget)
        cure = "Unless it is still running, run that command again, or drop the source with {}."
        return Message("Loading {} is unfinished. " + cure, self.name, forget)
