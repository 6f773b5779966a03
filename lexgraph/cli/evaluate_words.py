"""`lexgraph evaluate words`."""

from typing import Annotated

from rich.table import Table
from typer import Argument, Option

from lexgraph.cli import lexicon_options, options
from lexgraph.cli.app import evaluate_app
from lexgraph.cli.output import STYLES, out, plain, print_json, say, signed, table
from lexgraph.cli.scale_output import print_figures
from lexgraph.curation.ratings.publishing import judgements
from lexgraph.curation.ratings.table import names_raters, read_ratings
from lexgraph.errors import LexgraphError
from lexgraph.evaluation.word_accuracy import Band, WordEvaluation, evaluate_judges, evaluate_words
from lexgraph.evaluation.words_plot import check_plot_file, plot_words
from lexgraph.files.lexicons.rated_words import rated
from lexgraph.files.outputs import Output
from lexgraph.folders import home_folder
from lexgraph.lexicon import Lexicon
from lexgraph.model.scale import other_scales
from lexgraph.scale_set import Scales


@evaluate_app.command()
def words(
    file: Annotated[
        str | None,
        Argument(
            help="A table of words with signs, class names or ratings, or of judges' answers.",
            show_default="the held-out answers in the graph",
        ),
    ] = None,
    lang: options.Lang = None,
    lexicon: options.LexiconFile = None,
    value_column: options.ValueColumn = None,
    range: options.Range = None,
    scale: options.Scales = None,
    merge_neutral: Annotated[
        bool | None,
        Option(
            "--merge-neutral/--keep-neutral",
            help="Count neutral as positive.",
            show_default="merge for judges only",
        ),
    ] = None,
    include_seeds: Annotated[bool, Option("--include-seeds", help="Count the seeds too.")] = False,
    gold_column: Annotated[
        str | None, Option("--gold-column", metavar="NAME|NUMBER", help="The list's column of ratings.")
    ] = None,
    neutral_at: Annotated[
        float | None, Option("--neutral-at", help="The middle of the list's rating scale.")
    ] = None,
    worst: Annotated[int, Option("--worst", min=0, help="How many of the worst disagreements to show.")] = 10,
    plot: Annotated[
        str | None,
        Option(
            "--plot",
            metavar="FILE",
            help="Draw accuracy by distance and reliability (png, svg, pdf). Needs the extra plot.",
        ),
    ] = None,
    force: options.Force = False,
    as_json: options.Json = False,
    encoding: options.Encoding = None,
    uri: options.Uri = None,
) -> None:
    """Measure a lexicon against words that people judged."""
    own_encoding = lexicon_options.encoding_of(file, encoding) if file else None
    given = (
        lexicon_options.open_words(options.with_ratings(lexicon, value_column, range), lang, encoding, scale)
        if lexicon or other_scales(scale)
        else None
    )
    if isinstance(given, Scales):
        if file is None or plot:
            raise LexgraphError(
                "A scale is measured against a table of word and value, and has no plot.",
                "Give just that file.",
            )
        print_figures(
            given.evaluate_words(
                rated(file, gold_column, None), include_seeds=include_seeds, encoding=own_encoding
            ),
            "words",
            as_json,
        )
        return
    if plot:
        check_plot_file(picture := Output(plot, "a plot", force, [file, lexicon or home_folder()]))
    if file is None or names_raters(file, own_encoding):
        judges = judgements(read_ratings([file], encoding=own_encoding)) if file else _held_out(lang, uri)
        if not judges:
            raise LexgraphError(
                "No judge has answered. Give a gold list, or import answers to `annotate sheet --sample`."
            )
        results = evaluate_judges(
            given or _whole_lexicon(lang, uri),
            judges,
            merge_neutral=merge_neutral is not False,
            include_seeds=include_seeds,
            worst=worst,
        )
    else:
        result = evaluate_words(
            given or _whole_lexicon(lang, uri),
            rated(file, gold_column, None),
            merge_neutral=bool(merge_neutral),
            include_seeds=include_seeds,
            neutral_at=neutral_at,
            encoding=own_encoding,
            worst=worst,
        )
        results = {"": result}
    for place, (judge, result) in enumerate(results.items()):
        if as_json:
            print_json(({"judge": judge} if judge else {}) | result.as_dict())
        else:
            if judge:
                out.print(plain("\n" * bool(place) + f"Against {judge}", "bold underline"))
            _print_report(result)
    if plot:
        plot_words(results, picture)
        say(f"Wrote {plot}.")


def _held_out(lang: str | None, uri: str | None) -> dict[str, dict[str, str]]:
    with options.open_workspace(uri) as workspace:
        return judgements(each for each in workspace.annotate.ratings(lang) if each.held_out)


def _whole_lexicon(lang: str | None, uri: str | None) -> "Lexicon":
    """From the graph, since the workspace's lexicon file lacks the neutral words."""
    with options.open_workspace(uri) as workspace:
        return workspace.lexicon(lang, all=True)


def _percent(share: float | None) -> str:
    return "·" if share is None else f"{share:.1%}"


def _number(value: float | None) -> str:
    return "·" if value is None else f"{value:.3f}"


def _print_report(result: "WordEvaluation") -> None:
    seeds = f", leaving out {result.seeds_left_out:,} seeds" if result.seeds_left_out else ""
    counted = (
        f"Neutral counts as positive, and the lexicon holds {result.compared:,} of them."
        if result.merged_neutral
        else f"Accuracy is of the signs of {result.compared:,} polar ones."
    )
    out.print(f"{result.gold_words:,} gold words{seeds}.\n{counted}\n")
    figures = table(">coverage", ">accuracy", ">surest half", ">AUC", ">ternary F1", ">kappa", ">tau", ">rho")
    figures.add_row(
        *map(_percent, (result.coverage, result.accuracy, result.top_half, result.auc, result.ternary_f1)),
        *map(_number, (result.kappa, result.kendall_tau, result.spearman_rho)),
    )
    classes = table(
        "gold", ">precision", ">recall", ">F1", *(f">as {label}" for label in result.classes), title="Labels"
    )
    for label, own in result.classes.items():
        counts = (f"{count:,}" for count in result.confusion[label].values())
        classes.add_row(
            plain(label, STYLES[label]), *map(_percent, (own.precision, own.recall, own.f1)), *counts
        )
    worst = table("word", ">gold", ">polarity", ">reliability", title="Worst disagreements")
    for each in result.worst:
        reliability = "·" if each.reliability is None else f"{each.reliability:.2f}"
        worst.add_row(
            plain(each.word), plain(f"{each.gold:g}", STYLES[each.label]), signed(each.polarity), reliability
        )
    out.print(figures)
    by_distance = _band_table(result.by_distance, "By distance", "steps", "up to here")
    by_reliability = _band_table(result.by_reliability, "By reliability", "from", "down to here")
    for part in (classes, by_distance, by_reliability, worst):
        if part.row_count:
            out.print("", part)


def _band_table(bands: "list[Band]", title: str, start: str, cumulative: str) -> Table:
    made = table(f">{start}", ">words", ">accuracy", f">words {cumulative}", ">their accuracy", title=title)
    for band in bands:
        made.add_row(
            f"{band.start:g}",
            f"{band.words:,}",
            _percent(band.accuracy),
            f"{band.cumulative_words:,}",
            _percent(band.cumulative_accuracy),
        )
    return made
