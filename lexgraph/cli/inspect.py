"""`inspect`."""

from dataclasses import asdict
from itertools import groupby
from typing import Annotated

from rich.text import Text
from typer import Argument, Option

from lexgraph.cli import options
from lexgraph.cli.app import EXPLORE, app
from lexgraph.cli.options import open_workspace
from lexgraph.cli.output import STYLES, out, plain, print_json, signed, table
from lexgraph.cli.scale_output import print_word_on_scales
from lexgraph.cli.why import print_why
from lexgraph.graph.words import Neighbour
from lexgraph.operations.inspection import WordReport

_ROWS = 12
_ORIGINS = {"correction": "set by a correction", "seed": "given as a seed", "rating": "rated, not computed"}


@app.command(rich_help_panel=EXPLORE)
def inspect(
    word: Annotated[str, Argument(help="The word, in its dictionary form.")],
    lang: options.Lang = None,
    scale: options.Scale = None,
    all: Annotated[bool, Option("--all", help="Show every sense and neighbour.")] = False,
    as_json: options.Json = False,
    uri: options.Uri = None,
) -> None:
    """Show a word's score, why it got it, its senses and its neighbours."""
    with open_workspace(uri) as workspace:
        report = workspace.inspect(word, lang, scale=scale)
    if as_json:
        print_json(asdict(report))
        return
    most = None if all else _ROWS
    if report.label or not report.scales:
        _print_values(report)
    else:
        out.print(plain(report.word, "bold"))
    print_word_on_scales(report)
    if report.why and not report.scale_why:
        print_why(report.why)
    if report.ratings:
        from lexgraph.cli.annotate_report import print_word_ratings

        print_word_ratings(report.ratings)
    _print_senses(report, None if all else 2 * _ROWS)
    _print_definitions(report, most)
    for relation, group in groupby(report.neighbours, lambda neighbour: neighbour.relation):
        _print_neighbours(relation, list(group), report.lang, most)


def _print_values(report: WordReport) -> None:
    heading = Text.assemble(plain(report.word, "bold"), plain(f"  {', '.join(report.pos)}  ", "dim"))
    if report.label is None:
        why = "no path leads to it from a seed" if report.method else "run `lexgraph propagate`"
        out.print(heading + Text(f"has no score: {why}."))
        return
    origin = _ORIGINS.get(report.origin or "", f"computed by {report.method}")
    verdict = Text.assemble(
        (report.label, f"bold {STYLES[report.label]}"), " ", signed(report.polarity, report.label)
    )
    if report.scale_why:  # another scale was asked for, and could be taken for this one
        heading.append("sentiment: ")
    out.print(Text.assemble(heading, verdict, (f"  {origin}", "dim")))
    values = {
        "reliability": report.reliability,
        "subjectivity": report.subjectivity,
        "intensity": report.intensity,
    }
    facts = [f"{name} {value:.2f}" for name, value in values.items() if value is not None]
    out.print("  ".join([*facts, f"distance {'none' if report.distance is None else report.distance}"]))
    if report.why and not report.scale_why:
        counters = f"{report.positive:g} positive, {report.negative:g} negative, {report.neutral:g} neutral"
        out.print(f"{report.why.counters}: {counters}")


def _print_senses(report: WordReport, most: int | None) -> None:
    if not report.senses:
        return
    rows = table(">polarity", "pos", "gloss", title="Senses")
    for sense in report.senses[:most]:
        others = plain(f" ({', '.join(sense.synonyms)})" if sense.synonyms else "", "dim")
        rows.add_row(signed(sense.polarity), plain(sense.pos or ""), plain(sense.gloss or "") + others)
    out.print("", rows)
    _print_rest(len(report.senses), most)


def _print_definitions(report: WordReport, most: int | None) -> None:
    if not report.definitions:
        return
    rows = table("pos", "definition", "source", title="Definitions")
    for each in report.definitions[:most]:
        rows.add_row(plain(each.pos or ""), plain(each.text), plain(each.source, "dim"))
    out.print("", rows)
    _print_rest(len(report.definitions), most)


def _print_neighbours(relation: str, neighbours: list[Neighbour], lang: str, most: int | None) -> None:
    rows = table("word", ">polarity", ">pos/neg/neutral", "from", title=relation)
    for each in sorted(neighbours, key=lambda each: not each.cut)[:most]:
        name = each.word if each.lang == lang else f"{each.word} ({each.lang})"
        counters = "" if each.positive is None else f"{each.positive:g}/{each.negative:g}/{each.neutral:g}"
        rows.add_row(
            plain(name, "strike" if each.cut else STYLES.get(each.label or "", "")),
            signed(each.polarity, each.label),
            counters,
            Text("cut by a correction") if each.cut else plain(_provenance(each), "dim"),
        )
    out.print("", rows)
    _print_rest(len(neighbours), most)


def _provenance(neighbour: Neighbour) -> str:
    arrows = {"out": "→ ", "in": "← ", "both": ""}
    return "; ".join(
        arrows[edge["arrow"]]
        + edge["source"]
        + (
            f": “{edge['phrase']}” by {edge['rule']}"
            if edge["phrase"]
            else f": {edge['rule']}"
            if edge["rule"]
            else ""
        )
        for edge in neighbour.edges
    )


def _print_rest(total: int, most: int | None) -> None:
    if most is not None and total > most:
        out.print(f"and {total - most} more; --all shows them", style="dim")
