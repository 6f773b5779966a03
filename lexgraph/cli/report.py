"""`lexgraph report`."""

from typing import Annotated

from typer import Argument, Option

from lexgraph.cli import lexicon_options, options
from lexgraph.cli.app import USE, app
from lexgraph.cli.output import out, plain, print_json, say, signed, table
from lexgraph.errors import LexgraphError
from lexgraph.files.outputs import Output
from lexgraph.model import Label
from lexgraph.reporting.label_shares import LABELS, Interval, Shares
from lexgraph.reporting.report_page import percent
from lexgraph.reporting.surveying import TextReport

_MOST_ROWS, _MOST_NAMED = 15, 8
_LEADING: dict[Label, str] = {"negative": "Blamed most", "positive": "Praised most"}


@app.command(rich_help_panel=USE)
def report(
    texts: Annotated[str, Argument(help="A text a line, a table or JSON Lines.")],
    output: Annotated[
        str | None, Option("--output", "-o", metavar="FILE.html", help="The page; - is standard output.")
    ] = None,
    by: Annotated[
        str | None, Option("--by", metavar="COLUMN", help="Compare the groups of this column.")
    ] = None,
    date: Annotated[
        str | None, Option("--date", metavar="COLUMN", help="Follow the shares over time.")
    ] = None,
    labels: Annotated[
        str | None,
        Option("--labels", metavar="COLUMN", help="Correct the shares by the rows that have a label here."),
    ] = None,
    date_order: Annotated[
        str | None, Option("--date-order", metavar="dmy|mdy|ymd", help="For dates that read in two ways.")
    ] = None,
    period: Annotated[
        str | None,
        Option(
            "--period",
            metavar="day|week|month|quarter|year",
            help="What dates are grouped by.",
            show_default="by their span",
        ),
    ] = None,
    column: lexicon_options.Column = None,
    lang: options.Lang = None,
    lexicon: options.LexiconFile = None,
    value_column: options.ValueColumn = None,
    range: options.Range = None,
    add: lexicon_options.Add = None,
    idioms: lexicon_options.Idioms = None,
    neutral_band: lexicon_options.NeutralBand = None,
    as_json: Annotated[bool, Option("--json", help="Print the report as one JSON object.")] = False,
    encoding: options.Encoding = None,
    force: options.Force = False,
) -> None:
    """Report what people feel in a collection of texts, and about what. Needs no database."""
    if as_json and output == "-":
        raise LexgraphError("The JSON and the page cannot both be standard output. Give --output a file.")
    lexicon_options.refuse_shared_input(texts, lexicon, add)
    page = None if output is None else Output(output, "a report", force, [texts, lexicon, *(add or ())])
    if page:
        page.check()
    found = lexicon_options.open_lexicon(
        options.with_ratings(lexicon, value_column, range), lang, encoding, add, idioms
    ).report(
        texts,
        column=column,
        by=by,
        date=date,
        labels=labels,
        date_order=date_order,
        period=period,
        neutral_band=neutral_band,
        encoding=lexicon_options.encoding_of(texts, encoding),
    )
    if page:
        found.save(page)
    if as_json:
        print_json(found.as_dict())
    elif output != "-":
        _print_summary(found)
        say(f"Wrote the page to {output}." if output else "--output FILE.html writes a page with the quotes.")


def _print_summary(report: TextReport) -> None:
    _print_shares("", [report.shares])
    if report.shares.corrected and (check := report.agreement):
        shares = ", ".join(f"{_with_range(report.shares.corrected[label])} {label}" for label in LABELS)
        out.print(f"Corrected by {check.texts:,} labels: {shares}.")
        out.print(
            f"The lexicon agrees with {percent(check.accuracy)} of them; macro-F1 {100 * check.macro_f1:.0f}."
        )
        if report.groups or report.periods:
            out.print("The rows below are uncorrected. The page corrects those that have enough labels.")
    else:
        out.print("The shares are the lexicon's, and are best compared with each other.", style="dim")
    if report.empty:
        out.print(f"Rows without a text are left out: {report.empty:,}.", style="dim")
    for title, parts, shown in (
        (report.columns.get("by", ""), report.groups, report.groups[:_MOST_ROWS]),
        (report.period, report.periods, report.periods[-_MOST_ROWS:]),
    ):
        if parts:
            out.print()
            _print_shares(title, shown)
        if len(parts) > len(shown):
            out.print(f"and {len(parts) - len(shown):,} more", style="dim")
    out.print()
    for label, title in _LEADING.items():
        _print_list(title, [f"{each.name} ({getattr(each, label):,})" for each in report.leading(label)])
    for title, sign in (("Negative words", -1), ("Positive words", 1)):
        words = (each for each in report.words if each.total * sign > 0)
        _print_list(title, [each.word + " (reversed)" * each.reversed for each in words])


def _print_shares(title: str, parts: list[Shares]) -> None:
    rows = table(title.removeprefix(">"), ">texts", *(f">{label}" for label in LABELS), ">mean")
    for part in parts:
        shares = (_with_range(part.interval(label)) for label in LABELS)
        rows.add_row(plain(part.name), f"{part.texts:,}", *shares, signed(part.polarity))
    out.print(rows)


def _print_list(title: str, items: list[str]) -> None:
    if items:
        out.print(plain(f"{title}: ", "bold") + plain(", ".join(items[:_MOST_NAMED])))


def _with_range(interval: Interval) -> str:
    return f"{interval.share:.0%} ({100 * interval.low:.0f}–{100 * interval.high:.0f})"
