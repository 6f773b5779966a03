"""Failures that a user can put right, each with its cause and cure.

A message holds the arguments and calls that it advises as data. They print as Python, and the command line
words them as flags and commands.
"""

from collections.abc import Callable, Sequence
from os import PathLike
from typing import NamedTuple

NAMED_AT_MOST = 10  # of a list, in a message


class Arg(NamedTuple):
    """An argument of the call that failed, by its Python name."""

    name: str
    value: object = None

    def __str__(self) -> str:
        return f"{self.name}=" if self.value is None else f"{self.name}={self.value!r}"


class Call:
    """A method of `Workspace`, such as `Call("annotate.raters", lang="en")`."""

    def __init__(self, name: str, /, *values: object, **named: object) -> None:
        self.name, self.values, self.named = name, values, [Arg(*item) for item in named.items()]

    def __str__(self) -> str:
        return f"`{self.name}({', '.join([*map(repr, self.values), *map(str, self.named)])})`"


Wording = Callable[[Arg | Call], str]


class Message:
    """A template with `{}` for each value. Without values it is plain text, and may hold braces."""

    def __init__(self, template: "str | Message", *values: object) -> None:
        self.template: str = template if isinstance(template, str) else "{}"
        self.values = values if isinstance(template, str) else (template,)

    def worded(self, wording: Wording = str) -> str:
        def word(value: object) -> object:
            if isinstance(value, Message):
                return value.worded(wording)
            return wording(value) if isinstance(value, Arg | Call) else value

        return self.template.format(*map(word, self.values)) if self.values else self.template

    __str__ = worded


class LexgraphError(Exception):
    """The base of every error that lexgraph raises on purpose. `values` fill the `{}` of the cure."""

    def __init__(self, cause: str | Message, cure: str | Message = "", *values: object) -> None:
        self.message_parts = Message(cause), Message(cure, *values)
        self.cause, self.cure = map(str, self.message_parts)

    def worded(self, wording: Wording = str) -> str:
        return " ".join(part.worded(wording) for part in self.message_parts).strip()

    def __str__(self) -> str:
        return self.worded()


class InputError(LexgraphError):
    """A file cannot be read as what it was given for."""

    def __init__(
        self,
        file: str | PathLike[str],
        line: int | None,
        cause: str | Message,
        cure: str | Message = "",
        *values: object,
    ) -> None:
        super().__init__(cause, cure, *values)
        self.file, self.line = str(file), line

    def worded(self, wording: Wording = str) -> str:
        file = "standard input" if self.file == "-" else self.file
        return f"{file}{f', line {self.line}' if self.line else ''}: {super().worded(wording)}"


class DownloadError(LexgraphError):
    """A file could not be fetched, or is not the file that was pinned."""


class DatabaseError(LexgraphError):
    """Neo4j cannot be started, reached or used."""


class StartError(DatabaseError):
    """The private server did not come up."""


def quoted(text: str, longest: int = 60) -> str:
    """A user's text as it stands in a message: in quotes, and cut short."""
    return repr(text if len(text) <= longest else text[:longest] + "…")


def first_few(names: Sequence[str], most: int = NAMED_AT_MOST) -> str:
    """A list as it stands in a message: "a, b and 3 more"."""
    return ", ".join(names[:most]) + f" and {len(names) - most:,} more" * (len(names) > most)
