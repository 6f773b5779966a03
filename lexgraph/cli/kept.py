"""`runs`."""

from dataclasses import asdict
from typing import Annotated

from typer import Option

from lexgraph.cli import options
from lexgraph.cli.app import EXPLORE, app
from lexgraph.cli.options import open_workspace
from lexgraph.cli.output import out, plain, print_json, say, table
from lexgraph.errors import LexgraphError
from lexgraph.operations.shell import as_typed
from lexgraph.propagation.methods import describe


@app.command(rich_help_panel=EXPLORE)
def runs(
    keep: Annotated[
        str | None, Option(metavar="NAME", help="Keep the last run's scores under this name.")
    ] = None,
    drop: Annotated[str | None, Option(metavar="NAME", help="Drop a kept run.")] = None,
    lang: options.Lang = None,
    as_json: options.Json = False,
    uri: options.Uri = None,
) -> None:
    """List, keep or drop named runs, which `diff` and Cypher can compare."""
    if keep is not None and drop is not None:
        raise LexgraphError("--keep and --drop exclude each other. Give one.")
    with open_workspace(uri) as workspace:
        if keep is not None:
            say(f"Kept the scores of {workspace.keep_run(keep, lang).words:,} words as {keep}.")
        elif drop is not None:
            workspace.drop_run(drop, lang)
            say(f"Dropped {drop}.")
        kept = workspace.kept_runs(lang)
    if as_json:
        for each in kept:
            print_json(asdict(each))
    elif kept:
        rows = table("name", "lang", ">words", "settings", "seeds")
        for each in kept:
            settings = describe(each.settings).worded(as_typed)
            seeds = f"{len(each.seeds):,}" + f", from {each.seeds_from}" * bool(each.seeds_from)
            rows.add_row(plain(each.name, "bold"), each.lang, f"{each.words:,}", settings, plain(seeds))
        out.print(rows)
    elif drop is None:
        say("No run is kept. `lexgraph runs --keep NAME` keeps the last one.")
