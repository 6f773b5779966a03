"""`lexgraph evaluate texts`."""

from typing import Annotated

from typer import Argument, Option

from lexgraph.cli import lexicon_options, options
from lexgraph.cli.app import evaluate_app
from lexgraph.cli.output import STYLES, out, plain, print_json, signed, table
from lexgraph.cli.scale_output import print_figures
from lexgraph.evaluation.text_accuracy import TextEvaluation, evaluate_texts
from lexgraph.scale_set import Scales

_LONGEST_SHOWN = 200


@evaluate_app.command()
def texts(
    file: Annotated[str, Argument(help="A CSV of label and text. Labels are signs, words or 1 to 5 stars.")],
    lang: options.Lang = None,
    lexicon: options.LexiconFile = None,
    value_column: options.ValueColumn = None,
    range: options.Range = None,
    scale: options.Scales = None,
    add: lexicon_options.Add = None,
    idioms: lexicon_options.Idioms = None,
    rules: lexicon_options.Rules = "default",
    neutral_band: lexicon_options.NeutralBand = None,
    intensity: lexicon_options.Intensity = None,
    negation: lexicon_options.Negation = None,
    column: lexicon_options.Column = None,
    label_column: Annotated[
        str | None, Option("--label-column", help="The column that holds the labels.", show_default="label")
    ] = None,
    misses: Annotated[int, Option("--misses", min=0, help="How many of the worst misses to show.")] = 5,
    as_json: options.Json = False,
    encoding: options.Encoding = None,
) -> None:
    """Measure on labelled texts: sentiment in two or three classes, and a scale by its AUC."""
    words = lexicon_options.open_words(
        options.with_ratings(lexicon, value_column, range), lang, encoding, scale, add, idioms
    )
    if isinstance(words, Scales):
        own = lexicon_options.encoding_of(file, encoding)
        print_figures(
            words.evaluate_texts(file, rules, column=column, label_column=label_column, encoding=own),
            "texts",
            as_json,
        )
        return
    result = evaluate_texts(
        words,
        file,
        rules,
        column=column,
        label_column=label_column,
        encoding=lexicon_options.encoding_of(file, encoding),
        intensity=intensity,
        negation=negation,
        neutral_band=neutral_band,
        misses=misses,
    )
    if as_json:
        print_json(result.as_dict())
    else:
        _print_report(result)


def _print_report(result: TextEvaluation) -> None:
    met = f"{result.words_met:,} of the lexicon's {result.lexicon_words:,} words"
    out.print(f"{result.texts:,} texts, in which {met} were met.")
    if "neutral" not in result.classes:
        out.print("None is labelled neutral, so whatever is not scored positive counts as negative.")
    baseline, overall = result.baseline, table("", ">macro-F1", ">accuracy")
    overall.add_row("this lexicon", f"{result.macro_f1:.1%}", f"{result.accuracy:.1%}")
    overall.add_row(f"always {baseline.label}", f"{baseline.macro_f1:.1%}", f"{baseline.accuracy:.1%}")
    classes = table("class", ">texts", ">precision", ">recall", ">F1")
    for label, (count, *shares) in result.classes.items():
        classes.add_row(plain(label, STYLES[label]), f"{count:,}", *(f"{share:.1%}" for share in shares))
    out.print("", overall, "", classes, "")
    confusion = table("labelled", ">scored positive", ">neutral", ">negative")
    for label, counts in result.confusion.items():
        confusion.add_row(plain(label, STYLES[label]), *(f"{count:,}" for count in counts.values()))
    out.print(confusion)
    if result.worst_misses:
        worst = table(">line", "labelled", ">scored", "text", title="Worst misses")
        for miss in result.worst_misses:
            text = " ".join(miss.text.split())
            shown = text if len(text) <= _LONGEST_SHOWN else text[:_LONGEST_SHOWN] + "…"
            worst.add_row(
                str(miss.line), plain(miss.label, STYLES[miss.label]), signed(miss.polarity), plain(shown)
            )
        out.print("", worst)
