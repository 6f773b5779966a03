"""`scales`."""

from dataclasses import asdict
from typing import Annotated

from typer import Option

from lexgraph.cli import options
from lexgraph.cli.app import EXPLORE, app
from lexgraph.cli.options import open_workspace
from lexgraph.cli.output import out, plain, print_json, say, table
from lexgraph.model.scale import EMOTIONS


@app.command(rich_help_panel=EXPLORE)
def scales(
    drop: Annotated[
        str | None, Option(metavar="NAME", help="Drop a scale, with its seeds and corrections.")
    ] = None,
    lang: options.Lang = None,
    as_json: options.Json = False,
    uri: options.Uri = None,
) -> None:
    """List the scales other than sentiment, or drop one."""
    with open_workspace(uri) as workspace:
        if drop is not None:
            say(f"Dropped {', '.join(workspace.drop_scale(drop, lang))}.")
        held = workspace.scales(lang)
    rows = table("scale", "lang", "values", ">words", ">seeds", "from", "")
    for each in held:
        if as_json:
            print_json({key: value for key, value in asdict(each).items() if key != "left_out"})
        values, state = "0 to 1" if each.is_category else "-1 to 1", "stale" if each.stale else ""
        rows.add_row(
            plain(each.name, "bold"),
            each.lang,
            values,
            f"{each.words:,}",
            f"{len(each.seeds):,}",
            plain(each.seeds_from),
            state,
        )
    if held and not as_json:
        out.print(rows)
    if shipped := [
        name for name in EMOTIONS if (name, "en") not in {(each.name, each.lang) for each in held}
    ]:
        say(f"The package has these for English: {', '.join(shipped)}.")
    if not held and drop is None:
        say("`lexgraph build --seeds FILE --scale NAME` makes one of your own.")
