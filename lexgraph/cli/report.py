"""`lexgraph report`."""

from typing import Annotated, Any

from typer import Argument, Option

from lexgraph.cli import lexicon_options, options
from lexgraph.cli.app import USE, app
from lexgraph.cli.output import out, plain, print_json, say, signed, table
from lexgraph.errors import LexgraphError
from lexgraph.files.outputs import Output
from lexgraph.reporting.findings import Opinions
from lexgraph.reporting.label_shares import FEWEST_LABELS, LABELS, Interval, Shares
from lexgraph.reporting.report_page import percent, require_html_name
from lexgraph.reporting.scale_report import Rate, ScaleReport
from lexgraph.reporting.surveying import TextReport
from lexgraph.scale_set import Scales

_MOST_ROWS, _MOST_NAMED = 15, 8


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
    scale: options.Scales = None,
    add: lexicon_options.Add = None,
    idioms: lexicon_options.Idioms = None,
    neutral_band: lexicon_options.NeutralBand = None,
    as_json: Annotated[bool, Option("--json", help="Print the report as one JSON object.")] = False,
    encoding: options.Encoding = None,
    force: options.Force = False,
) -> None:
    """Report what people feel in some texts and about what, or their scales. Needs no database."""
    if as_json and output == "-":
        raise LexgraphError("The JSON and the page cannot both be standard output. Give --output a file.")
    lexicon_options.refuse_shared_input(texts, lexicon, add)
    page = None if output is None else Output(output, "a report", force, [texts, lexicon, *(add or ())])
    if page:
        page.check()
        require_html_name(page.file)
    words = lexicon_options.open_words(
        options.with_ratings(lexicon, value_column, range), lang, encoding, scale, add, idioms
    )
    given: dict[str, Any] = {
        "column": column,
        "by": by,
        "date": date,
        "date_order": date_order,
        "period": period,
    }
    given["encoding"] = lexicon_options.encoding_of(texts, encoding)
    found: TextReport | ScaleReport
    if not isinstance(words, Scales):
        found = words.report(texts, labels=labels, neutral_band=neutral_band, **given)
    elif labels is None and neutral_band is None:
        found = words.report(texts, **given)
    else:
        raise LexgraphError(
            "--labels and --neutral-band are for a report on sentiment alone.",
            "Leave them out, or leave out --scale.",
        )
    if page:
        found.save(page)
    if as_json:
        print_json(found.as_dict())
    elif output != "-":
        if isinstance(found, TextReport):
            _print_summary(found)
        else:
            _print_scales(found)
        say(f"Wrote the page to {output}." if output else "--output FILE.html writes a page with the quotes.")


def _print_summary(report: TextReport) -> None:
    _print_shares("", [report.shares._replace(corrected=None)], {})
    if report.shares.corrected and (check := report.agreement):
        shares = ", ".join(f"{_with_range(report.shares.corrected[label])} {label}" for label in LABELS)
        out.print(f"Corrected by {check.texts:,} labels: {shares}.")
        out.print(
            f"The lexicon agrees with {percent(check.accuracy)} of them; macro-F1 {100 * check.macro_f1:.0f}."
        )
    else:
        out.print("The shares are the lexicon's, and are best compared with each other.", style="dim")
    if report.empty:
        out.print(f"Rows without a text are left out: {report.empty:,}.", style="dim")
    for title, parts, shown, opinions in (
        (
            report.columns.get("by", ""),
            report.groups,
            report.ranked_groups()[:_MOST_ROWS],
            report.group_opinions,
        ),
        (report.period, report.periods, report.periods[-_MOST_ROWS:], report.period_opinions),
    ):
        if parts:
            out.print()
            _print_shares(title, shown, opinions)
        if len(parts) > len(shown):
            out.print(f"and {len(parts) - len(shown):,} more", style="dim")
    if report.agreement and (report.groups or report.periods):
        rule = f"* Corrected by its own labels. That takes {FEWEST_LABELS}, chosen at random"
        out.print(f"{rule}; `lexgraph sample` draws more. Other rows are the lexicon's.", style="dim")
    out.print()
    for title, subjects in zip(("Blamed most", "Praised most"), report.opinions, strict=True):
        _print_list(title, [f"{each.name} ({each.texts:,})" for each in subjects])
    for title, sign in (("Negative words", -1), ("Positive words", 1)):
        words = (each for each in report.words if each.total * sign > 0)
        _print_list(title, [each.word + " (negated)" * each.reversed for each in words])


def _print_shares(title: str, parts: list[Shares], opinions: dict[str, Opinions]) -> None:
    blamed = {part.name: own[0].name for part in parts if opinions and (own := opinions[part.name].blamed)}
    rows = table(
        title.removeprefix(">"),
        ">texts",
        *(f">{label}" for label in LABELS),
        "blamed most" if blamed else ">mean",
    )
    for part in parts:
        shares = (_with_range(part.best(label)) for label in LABELS)
        last = plain(blamed.get(part.name, "")) if blamed else signed(part.polarity)
        rows.add_row(plain(part.name + " *" * bool(part.corrected)), f"{part.texts:,}", *shares, last)
    out.print(rows)


def _print_scales(report: ScaleReport) -> None:
    for name, own in report.scales.items():
        rows = table(name, ">texts", ">with a clear word", ">mean value")
        parts: list[Rate] = [own.overall, *own.groups[:_MOST_ROWS], *own.periods[-_MOST_ROWS:]]
        for part in parts:
            rate = f"{part.rate.share:.1%} ({100 * part.rate.low:.1f}–{100 * part.rate.high:.1f})"
            mean, low, high = part.mean
            interval = f" ({low:.3f} to {high:.3f})" * (low < high)
            rows.add_row(plain(part.name), f"{part.texts:,}", rate, f"{mean:.3f}{interval}")
        out.print(rows)
        _print_list("Its words", [f"{each.word} ({each.texts:,})" for each in own.words])
        out.print()


def _print_list(title: str, items: list[str]) -> None:
    if items:
        out.print(plain(f"{title}: ", "bold") + plain(", ".join(items[:_MOST_NAMED])))


def _with_range(interval: Interval) -> str:
    return f"{interval.share:.0%} ({100 * interval.low:.0f}–{100 * interval.high:.0f})"
