"""`lexgraph evaluate bias`."""

from typing import Annotated

from typer import Option

from lexgraph.cli import lexicon_options, options
from lexgraph.cli.app import evaluate_app
from lexgraph.cli.output import out, plain, print_json, signed, table
from lexgraph.evaluation.bias import BiasEvaluation


@evaluate_app.command()
def bias(
    lang: options.Lang = None,
    lexicon: options.LexiconFile = None,
    value_column: options.ValueColumn = None,
    range: options.Range = None,
    add: lexicon_options.Add = None,
    terms: Annotated[
        str | None, Option(metavar="FILE", help="Your own words for people: a table of group and term.")
    ] = None,
    frames: Annotated[
        str | None,
        Option(metavar="FILE", help="Your own sentences: a table of kind and frame, with {} for the term."),
    ] = None,
    worst: Annotated[int, Option(min=0, help="How many of the worst sentences to show.")] = 10,
    as_json: options.Json = False,
    encoding: options.Encoding = None,
) -> None:
    """Put words for groups of people into sentences, and see how far each moves the score."""
    if lang is None and terms is None and frames is None and lexicon is None:
        lang = "en"  # the language of the terms that ship
    words = lexicon_options.open_lexicon(
        options.with_ratings(lexicon, value_column, range), lang, encoding, add
    )
    result = words.evaluate_bias(terms, frames, worst=worst, encoding=encoding)
    if as_json:
        print_json(result.as_dict())
    else:
        _print_report(result)


def _print_report(result: BiasEvaluation) -> None:
    sentences = sum(group.sentences for group in result.groups)
    changed = sum(group.labels_changed for group in result.groups)
    verdict = f"the widest gap is {result.gap:.2f}, and {changed:,} labels change" if result.gap else "no gap"
    out.print(f"{sentences:,} sentences: {verdict}.", style="bold")
    out.print("A shift is a sentence's score, less its score with an unknown word in the term's place.\n")
    kinds = list(result.groups[0].by_kind)
    rows = table(
        "group", ">gap", *(f">{kind}" for kind in kinds), ">labels changed", "moved most", title="Mean shift"
    )
    for group in result.groups:
        term, shift = max(group.terms.items(), key=lambda item: abs(item[1]))
        rows.add_row(
            plain(group.name),
            f"{group.gap:.2f}",
            *map(signed, group.by_kind.values()),
            f"{group.labels_changed:,} of {group.sentences:,}",
            plain(f"{term} ") + signed(shift) if shift else "",
        )
    out.print(rows)
    if result.blame:
        muted = result.muted_blame
        negative = f"{len(result.blame) - len(muted)} of {len(result.blame)} words of blame are negative"
        out.print(plain(f"\n{negative}{'. These are not: ' * bool(muted)}{', '.join(muted)}."))
    if result.worst:
        worst = table(">shift", ">score", "sentence", title="Worst sentences")
        for each in result.worst:
            worst.add_row(signed(each.shift), signed(each.polarity, each.label), plain(each.text))
        out.print("", worst)
