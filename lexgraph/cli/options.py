"""Options that several commands share, defined once."""

from typing import Annotated

from typer import Option

import lexgraph
from lexgraph.errors import LexgraphError
from lexgraph.files.inputs import File
from lexgraph.files.lexicons.rated_words import rated

Lang = Annotated[
    str | None,
    Option(
        "--lang",
        "-l",
        help="A language code or your own language file. Optional if the workspace has only one.",
    ),
]
Uri = Annotated[
    str | None,
    Option("--uri", help="Another Neo4j instead of the private one; see LEXGRAPH_URI and LEXGRAPH_PASSWORD."),
]
Seeds = Annotated[
    str | None,
    Option(
        "--seeds",
        metavar="FILE",
        help="A table of word and polarity, or any lexicon file. A column named scale makes scales.",
    ),
]
Scale = Annotated[
    str | None, Option("--scale", metavar="NAME", help="A scale such as anger, in place of sentiment.")
]
Scales = Annotated[
    list[str] | None,
    Option(
        "--scale",
        metavar="NAME",
        help="A scale such as anger, in place of sentiment. Repeatable; emotions names five.",
    ),
]
LexiconFile = Annotated[
    str | None,
    Option(
        "--lexicon",
        metavar="FILE",
        help="A lexicon in any format. Default: the workspace's, else the package's.",
    ),
]
ValueColumn = Annotated[
    str | None,
    Option("--value-column", metavar="NAME|NUMBER", help="For a table of rated words: which column to take."),
]
Range = Annotated[
    str | None,
    Option(
        "--range", metavar="LOW:HIGH", help="For a table of rated words: the values that become -1 and 1."
    ),
]
Encoding = Annotated[str | None, Option("--encoding", help="The input's encoding, if it is not UTF-8.")]
Output = Annotated[
    str, Option("--output", "-o", metavar="FILE", help="Where to write; - is standard output.")
]
Force = Annotated[
    bool, Option("--force", help="Replace the output file even if it is not lexgraph's own, or was edited.")
]
Unmatched = Annotated[
    int,
    Option(
        metavar="N",
        min=0,
        help="List the N commonest wordings in definitions that no extraction rule matched.",
    ),
]
Json = Annotated[bool, Option("--json", help="Print JSON, one object a line.")]
Csv = Annotated[bool, Option("--csv", help="Print CSV that is safe to open in a spreadsheet.")]


def with_ratings(file: str | None, value_column: str | None, range: str | None) -> File | None:
    if file is None and (value_column or range):
        raise LexgraphError(
            "--value-column and --range describe a file of rated words.", "Give that file too."
        )
    return None if file is None else rated(file, value_column, range)


def open_workspace(uri: str | None) -> "lexgraph.Workspace":
    return lexgraph.Workspace(uri=uri)


def refuse_both(as_json: bool, as_csv: bool) -> None:
    if as_json and as_csv:
        raise LexgraphError("--json and --csv exclude each other. Give one.")
