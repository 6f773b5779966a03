"""Ratings and their agreement, drawn for the terminal."""

from collections.abc import Mapping, Sequence

from rich.table import Table
from rich.text import Text

from lexgraph.cli.output import out, plain, signed, table
from lexgraph.curation.ratings.agreement import Agreement, Contingency, Pair
from lexgraph.curation.ratings.importing import Batch
from lexgraph.graph.rating_means import SenseReport

_PAIRS_IN_FULL = 3
_KINDS = {
    "answer": "ratings",
    "file": "ingested",
    "pick": "picks",
    "translation": "translated",
    "rejected": "not picked",
}


def print_word_ratings(senses: Sequence[SenseReport]) -> None:
    if not senses:
        return
    rows = table(">polarity", ">subj.", ">intensity", ">reliability", "sense", "from", title="Ratings")
    for each in senses:
        figures = map(_figure, (each.subjectivity, each.intensity, each.reliability))
        whose = _answers(each.answers) if each.answers else plain(each.provenance, "dim")
        rows.add_row(
            signed(each.polarity), *figures, plain(each.gloss or each.sense or "the whole word"), whose
        )
    out.print("", rows)


def print_batches(batches: Sequence[Batch]) -> None:
    rows = table("rater", "sheet", "kind", ">answers", ">ambiguous", ">unknown")
    for each in batches:
        counts = (f"{count:,}" for count in (each.answers, each.ambiguous, each.unknown))
        rows.add_row(
            plain(each.rater), plain(each.sheet), "held out" if each.held_out else _KINDS[each.kind], *counts
        )
    out.print(rows)


def print_agreement(result: Agreement, all_tables: bool) -> None:
    what = "held-out answers" if result.held_out else "answers"
    out.print(
        f"{len(result.raters)} raters gave {result.answers:,} {what} on {result.senses:,} senses.",
        style="bold",
    )
    out.print(
        f"Unanswered: {result.unanswered:,}. Ambiguous: {result.ambiguous:,}. Unknown: {result.unknown:,}."
    )
    views = table("view", ">kappa", ">senses", ">missing", "bins", title="Fleiss' kappa")
    for view in result.views:
        views.add_row(view.name, _figure(view.kappa), f"{view.senses:,}", f"{view.missing:,}", view.binning)
    out.print("", views)
    out.print(
        "A sense counts if it has two values or more. Ambiguous and unknown count as missing.", style="dim"
    )
    if all_tables or len(result.pairs) <= _PAIRS_IN_FULL:
        for pair in result.pairs:
            _print_pair(pair)
    else:
        _print_pairs(result.pairs)
    if result.disputed:
        disputed = table("word", ">std. dev.", "answers", "sense", title="Most disputed")
        for each in result.disputed:
            sense = plain(each.gloss or each.sense, "dim")
            disputed.add_row(plain(each.word), _figure(each.spread), _answers(each.answers), sense)
        out.print("", disputed)


def _print_pair(pair: Pair) -> None:
    first, second = pair.raters
    unknown = f", without {pair.unknown:,} unknown" if pair.unknown else ""
    out.print(plain(f"\n{first} (rows) and {second} (columns){unknown}", "bold"))
    for name, each in (
        ("Four classes", pair.four_classes),
        ("Ambiguous dropped, neutral merged", pair.two_classes),
    ):
        out.print(_contingency(each))
        out.print(f"{name}: {_share(each.agreement)} of {each.senses:,}, Cohen's kappa {_figure(each.kappa)}")


def _print_pairs(pairs: Sequence[Pair]) -> None:
    columns = (">senses", ">four classes", ">kappa", ">two classes", ">kappa")
    rows = table("raters", *columns, title="Cohen's kappa")
    for pair in pairs:
        four, two = pair.four_classes, pair.two_classes
        figures = _share(four.agreement), _figure(four.kappa), _share(two.agreement), _figure(two.kappa)
        rows.add_row(plain(" and ".join(pair.raters)), f"{four.senses:,}", *figures)
    out.print("", rows)
    out.print(
        "Two classes: ambiguous dropped, neutral merged with positive. --tables shows more.", style="dim"
    )


def _contingency(contingency: Contingency) -> Table:
    rows = table("", *(f">{name}" for name in contingency.classes))
    for at, (name, counts) in enumerate(zip(contingency.classes, contingency.counts, strict=True)):
        cells = (Text(f"{count:,}", "bold" if column == at else "") for column, count in enumerate(counts))
        rows.add_row(Text(name, "dim"), *cells)
    return rows


def _answers(answers: Mapping[str, float | str]) -> Text:
    return Text(", ").join(
        Text.assemble(plain(f"{rater} ", "dim"), answer if isinstance(answer, str) else signed(answer))
        for rater, answer in answers.items()
    )


def _figure(value: float | None) -> str:
    return "·" if value is None else f"{value:.2f}"


def _share(value: float | None) -> str:
    return "·" if value is None else f"{value:.2%}"
