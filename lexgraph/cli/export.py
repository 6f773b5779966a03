"""`export`."""

from typing import Annotated

from typer import Option

from lexgraph.cli import options
from lexgraph.cli.app import BUILD, app
from lexgraph.cli.options import open_workspace
from lexgraph.cli.output import say
from lexgraph.errors import LexgraphError


@app.command(rich_help_panel=BUILD)
def export(
    lang: options.Lang = None,
    format: Annotated[
        str | None,
        Option(help="tsv, csv, pattern, vader or relations. Default: by the file's suffix, else tsv."),
    ] = None,
    output: options.Output = "-",
    all: Annotated[bool, Option("--all", help="Every word reached, neutral ones too.")] = False,
    min_reliability: Annotated[float | None, Option(help="Leave out words less reliable than this.")] = None,
    pos: Annotated[str | None, Option(help="Only these parts of speech: adj, noun, verb, adv.")] = None,
    bundle: Annotated[
        str | None, Option(metavar="DIR", help="Write a data deposit: the lexicon and all that rebuilds it.")
    ] = None,
    force: options.Force = False,
    uri: options.Uri = None,
) -> None:
    """Write the lexicon, or the graph's edges, or a bundle to publish."""
    if bundle and (format or output != "-" or all or min_reliability or pos):
        raise LexgraphError("A bundle holds the whole lexicon, in its own files. Give --bundle by itself.")
    with open_workspace(uri) as workspace:
        if bundle:
            files = workspace.bundle(bundle, lang, force=force)
            say(f"Wrote {', '.join(file.name for file in files)} to {bundle}")
            return
        rows = workspace.export(
            output, lang, format=format, all=all, min_reliability=min_reliability, pos=pos, force=force
        )
    if output != "-":
        say(f"Wrote {rows:,} rows to {output}")
