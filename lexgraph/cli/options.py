"""Options that several commands share, defined once."""

import sys
from importlib import import_module
from typing import TYPE_CHECKING, Annotated, Any

from typer import Option

if TYPE_CHECKING:
    from lexgraph.workspace import Workspace

Lang = Annotated[
    str | None,
    Option(
        "--lang", "-l", help="A language code or your own language file. Optional if there is one language."
    ),
]
Uri = Annotated[
    str | None,
    Option("--uri", help="Another Neo4j instead of the private one; see LEXGRAPH_URI and LEXGRAPH_PASSWORD."),
]
Seeds = Annotated[
    str | None, Option("--seeds", metavar="FILE", help="A table of word and polarity, or any lexicon file.")
]
LexiconFile = Annotated[
    str | None,
    Option(
        "--lexicon", metavar="FILE", help="A lexicon in any format. Default: the workspace's current one."
    ),
]
Encoding = Annotated[str | None, Option("--encoding", help="The input's encoding, if it is not UTF-8.")]
Output = Annotated[
    str, Option("--output", "-o", metavar="FILE", help="Where to write; - is standard output.")
]
Force = Annotated[bool, Option("--force", help="Replace an output file that lexgraph did not write.")]
Json = Annotated[bool, Option("--json", help="Print JSON, one object a line.")]
Csv = Annotated[bool, Option("--csv", help="Print CSV that is safe to open in a spreadsheet.")]

# Set by the options that stand before the command's name.
global_options: dict[str, str | None] = {"uri": None}


def open_workspace(uri: str | None) -> "Workspace":
    _import_driver_without("numpy", "pandas", "pyarrow")
    from lexgraph.workspace import Workspace

    return Workspace(uri=uri or global_options["uri"])


def _import_driver_without(*libraries: str) -> None:
    """The driver imports these wherever they are installed. That doubles its start, for nothing."""
    hidden: dict[str, Any] = {name: None for name in libraries if name not in sys.modules}
    sys.modules.update(hidden)  # importing a name that maps to None fails
    try:
        import_module("neo4j")
    finally:
        for name in hidden:
            del sys.modules[name]
