"""`lexgraph sample`."""

from contextlib import closing
from typing import Annotated

from typer import Argument, Option

from lexgraph.cli import lexicon_options, options
from lexgraph.cli.app import USE, app
from lexgraph.cli.output import say
from lexgraph.cli.score_output import as_cell, joined
from lexgraph.errors import LexgraphError
from lexgraph.files.outputs import Output
from lexgraph.files.sheet_writer import SheetWriter
from lexgraph.reporting.label_sample import draw
from lexgraph.reporting.label_shares import LABELS, UNLABELLED
from lexgraph.reporting.report_texts import ReportTexts
from lexgraph.text.text_files import TextFile
from lexgraph.text.text_rows import TextRows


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
    if file == "-":
        raise LexgraphError("The texts are read twice, so they cannot be standard input.", "Give a file.")
    (target := Output(output, "a sample to label", force, [file])).check()
    texts = ReportTexts(TextRows(file, column, encoding, by=by, labels=labels), None, None, None)
    with closing(texts.texts), target.open() as stream:
        drawn, sheet, header, open_ones = draw(texts, size, seed), SheetWriter(stream), list[str](), 0
        records = (record for record in TextFile(file, column, encoding) if record.text.strip())
        for number, record in enumerate(records):
            given = texts.given[number] if texts.given is not None and drawn[number] else UNLABELLED
            is_open = bool(drawn[number] and given == UNLABELLED)
            row = joined(
                record.fields,
                {"to_label": "x" * is_open, "label": "" if given == UNLABELLED else LABELS[given]},
            )
            if not header:
                sheet.write(header := list(row))
            sheet.write(as_cell(row.get(name)) for name in header)
            open_ones += is_open
    say(f"{open_ones:,} of {len(texts):,} texts have an x under to_label.")
    say("Under label, write positive, neutral or negative for each of those.")
    say("Keep all the rows, in their order. Then make the report from this file, with --labels label.")
