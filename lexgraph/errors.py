"""Failures that a user can put right. Each message names the cause and the cure."""

from os import PathLike


class LexgraphError(Exception):
    """The base of every error that lexgraph raises on purpose."""


class InputError(LexgraphError):
    """A file cannot be read as what it was given for."""

    def __init__(self, file: str | PathLike[str], line: int | None, cause: str) -> None:
        super().__init__(file, line, cause)
        self.file, self.line, self.cause = str(file), line, cause

    def __str__(self) -> str:
        file = "standard input" if self.file == "-" else self.file
        return f"{file}, line {self.line}: {self.cause}" if self.line else f"{file}: {self.cause}"


class DownloadError(LexgraphError):
    """A file could not be fetched, or is not the file that was pinned."""


class DatabaseError(LexgraphError):
    """Neo4j cannot be started, reached or used."""


class StartError(DatabaseError):
    """The private server did not come up."""


def quoted(text: str, longest: int = 60) -> str:
    """A user's text as it stands in a message: in quotes, and cut short."""
    return repr(text if len(text) <= longest else text[:longest] + "…")
