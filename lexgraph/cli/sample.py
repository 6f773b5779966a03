"""`lexgraph sample`."""

from typing import Annotated, Any

from typer import Argument, Option

from lexgraph.cli import lexicon_options, options
from lexgraph.cli.app import USE, app
from lexgraph.cli.output import say
from lexgraph.reporting import sampling


@app.command(rich_help_panel=USE)
def sample(
    file: Annotated[str, Argument(help="A text a line, a table or JSON.")],
    output: options.Output = "-",
    size: Annotated[int, Option("--size", min=1, help="How many texts to draw.")] = 300,
    by: Annotated[
        str | None, Option("--by", metavar="COLUMN", help="Draw enough of each group to correct its shares.")
    ] = None,
    labels: Annotated[
        str | None, Option("--labels", metavar="COLUMN", help="Labels that you have already, to build on.")
    ] = None,
    seed: Annotated[int, Option("--seed", min=0, help="The same number draws the same texts.")] = 0,
    column: lexicon_options.Column = None,
    encoding: options.Encoding = None,
    force: options.Force = False,
) -> None:
    """Draw the texts to label for `report --labels`. Writes all texts as CSV, with those marked."""
    given: dict[str, Any] = {"by": by, "labels": labels, "column": column, "encoding": encoding}
    marked = sampling.sample(file, output, size=size, seed=seed, force=force, **given)
    say(f"{marked:,} texts have an x under to_label.")
    say("Under label, write positive, neutral or negative for each of those.")
    say("Keep all the rows, in their order. Then make the report from this file, with --labels label.")
