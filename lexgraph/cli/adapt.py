"""`lexgraph adapt`."""

from collections import Counter
from pathlib import Path
from typing import Annotated

from rich.console import Console
from typer import Argument, Option

from lexgraph.cli import lexicon_options, options
from lexgraph.cli.app import CURATE, app
from lexgraph.cli.output import err, out, plain, say, signed, table
from lexgraph.errors import LexgraphError
from lexgraph.files.outputs import Output
from lexgraph.folders import home_folder
from lexgraph.lexicon import AdaptedLexicon
from lexgraph.shipped.built_lexicons import current_file

_KINDS = ("added", "flipped", "strengthened", "weakened")
_ENOUGH_LABELS = 200


@app.command(rich_help_panel=CURATE)
def adapt(
    texts: Annotated[str, Argument(help="A text a line, a table or JSON Lines.")],
    output: Annotated[
        str, Option("--output", "-o", metavar="FILE", help="The adapted lexicon; - is standard output.")
    ],
    lang: options.Lang = None,
    lexicon: options.LexiconFile = None,
    value_column: options.ValueColumn = None,
    range: options.Range = None,
    column: lexicon_options.Column = None,
    labels: Annotated[
        str | None,
        Option("--labels", metavar="COLUMN", help="Learn also from the rows that have a label here."),
    ] = None,
    usage: Annotated[
        bool, Option("--usage/--no-usage", help="Also use the encoder to judge texts and words.")
    ] = True,
    encoder: Annotated[
        str | None, Option("--encoder", metavar="FOLDER", help="Your own copy of the default encoder.")
    ] = None,
    evidence: Annotated[
        str | None,
        Option(
            "--evidence",
            metavar="FILE",
            help="A CSV of each change.",
            show_default="beside the output",
        ),
    ] = None,
    examples: Annotated[
        bool, Option("--examples", help="Quote your texts in the evidence. Check it before you share it.")
    ] = False,
    limit: Annotated[int, Option("--limit", "-n", min=0, help="Words shown of each kind of change.")] = 10,
    encoding: options.Encoding = None,
    force: options.Force = False,
) -> None:
    """Adapt a lexicon to a field, from the field's texts, with or without labels. Needs no database."""
    path = Path(output)
    if evidence is None and output != "-" and (path.is_file() or not path.exists()):
        evidence = str(path.with_name(f"{path.stem}.evidence.csv"))
    outputs = [output] if evidence is None else [output, evidence]
    inputs = [texts, lexicon or str(current_file(lang, home_folder())[0])]
    _check_apart(outputs, inputs)
    kinds = ("an adapted lexicon", "the evidence for an adapted lexicon")
    targets = [Output(file, kind, force, inputs) for file, kind in zip(outputs, kinds, strict=False)]
    for target in targets:
        target.check()
    general = lexicon_options.open_lexicon(options.with_ratings(lexicon, value_column, range), lang, encoding)
    adapted = general.adapt(
        texts,
        column=column,
        labels=labels,
        usage=usage,
        encoder=encoder,
        encoding=lexicon_options.encoding_of(texts, encoding),
    )
    adapted.save(targets[0])
    if evidence is not None:
        adapted.save_evidence(targets[1], examples=examples)
    _print_changes(adapted, limit, err if "-" in outputs else out)
    if "-" not in outputs:
        say(
            f"Wrote {len(adapted):,} words to {output}"
            + (f", and the evidence to {evidence}." if evidence else ".")
        )


def _check_apart(outputs: list[str], inputs: list[str]) -> None:
    taken = {Path(file).resolve() for file in inputs if file != "-"}
    for file in outputs:
        if (path := Path(file).resolve()) in taken:
            raise LexgraphError(
                f"{file} is an input or the other output, and would be lost. Choose another name."
            )
        taken.add(path)


def _print_changes(adapted: AdaptedLexicon, limit: int, console: Console) -> None:
    counts = Counter(change.change for change in adapted.changes)
    summary = ", ".join(f"{counts[kind]:,} {kind}" for kind in _KINDS)  # type: ignore[index]
    console.print(f"From {adapted.texts:,} distinct texts: {summary}.")
    for kind in _KINDS:
        if shown := [change for change in adapted.changes if change.change == kind][:limit]:
            words = table("word", ">before", ">after", ">texts", "why", title=kind.capitalize())
            for change in shown:
                cells = signed(change.before), signed(change.polarity), f"{change.texts:,}", change.why
                words.add_row(plain(change.word), *cells)
            console.print("", words)
    if validation := adapted.validation:
        figures = table(
            "", ">accuracy", ">macro-F1", title=f"Cross-validated on {validation.texts:,} labelled texts"
        )
        for name, each in (("before", validation.before), ("after", validation.after)):
            figures.add_row(name, f"{100 * each.accuracy:.1f}", f"{100 * each.macro_f1:.1f}")
        console.print("", figures)
        if validation.texts < _ENOUGH_LABELS:
            console.print("With so few labels these figures are rough.")
