"""The record of one propagation run."""

from dataclasses import dataclass
from typing import Any

from lexgraph.errors import Call, Message


def stale_warning(lang: str, since: str) -> Message:
    return Message("The scores are stale, since {}. Run {}.", since, Call("propagate", lang=lang))


@dataclass(frozen=True)
class Run:
    lang: str
    number: int
    settings: dict[str, Any]  # the method is one of them
    seeds_from: str | None  # a file's name, or None for the language's own seeds
    sources: list[dict[str, Any]]
    version: str
    complete: bool = False
    stale: str | None = None  # what has changed since
    encoder: str | None = None  # the one that gave usage evidence, with its revision or hash
    left_out: tuple[str, ...] = ()  # the companion sources that a person has forgotten

    @property
    def method(self) -> str:
        return str(self.settings["method"])

    @property
    def source_names(self) -> list[str]:
        return [source["name"] for source in self.sources]

    @property
    def unfinished(self) -> Message:
        return Message(
            "The last propagation for {} is unfinished. Unless it is still running, finish it with {}.",
            self.lang,
            Call("propagate", lang=self.lang),
        )
