"""`lexgraph score`."""

import io
import os
import sys
from collections.abc import Iterable, Iterator
from contextlib import redirect_stdout
from itertools import chain, tee
from operator import attrgetter
from select import select
from typing import Annotated, Any

from typer import Argument, Option

from lexgraph.cli import lexicon_options, options
from lexgraph.cli.app import USE, app
from lexgraph.cli.output import say
from lexgraph.cli.score_output import (
    Form,
    Scored,
    Tally,
    form_by_name,
    print_scored,
    results_of,
)
from lexgraph.corpora.text_files import Record, TextFile
from lexgraph.errors import LexgraphError
from lexgraph.files.json_values import joined
from lexgraph.files.outputs import Output
from lexgraph.folders import home_folder
from lexgraph.lexicon import Lexicon
from lexgraph.text.sentence_spans import sentence_spans

_PLACE = ("text_id", "sentence", "start", "end")


@app.command(rich_help_panel=USE)
def score(
    text: Annotated[str | None, Argument(help="One text. For many, use --input.", show_default=False)] = None,
    file: Annotated[
        str | None,
        Option(
            "--input",
            "-i",
            metavar="FILE",
            help="A text a line, a table, JSON or a folder; - is standard input.",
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
    sentences: Annotated[
        bool,
        Option("--sentences", help="Give a row for each sentence, with its text's number and its place."),
    ] = False,
    rules: lexicon_options.Rules = "default",
    neutral_band: lexicon_options.NeutralBand = None,
    intensity: lexicon_options.Intensity = None,
    negation: lexicon_options.Negation = None,
    explain: Annotated[
        bool, Option("--explain", help="Show each scored word and the rules that changed it.")
    ] = False,
    as_json: options.Json = False,
    as_csv: options.Csv = False,
    output: options.Output = "-",
    jobs: Annotated[int, Option("--jobs", "-j", min=1, max=256, help="How many processes score.")] = 1,
    encoding: options.Encoding = None,
    force: options.Force = False,
) -> None:
    """Give each text a polarity, a subjectivity and a label, or values on scales. Needs no database."""
    options.refuse_both(as_json, as_csv)
    if text is not None and file is not None:
        raise LexgraphError("A text and --input exclude each other. Give one.")
    if text == "-" or (text is None and file is None and not sys.stdin.isatty()):
        text, file = None, "-"
    if text is None and file is None:
        raise LexgraphError('There is nothing to score. Give a "text in quotes", or a file with --input.')
    lexicon_options.refuse_shared_input(file, lexicon, add)
    inputs = [file, lexicon or home_folder(), *(add or ())]
    target = Output(output, "scores", force, inputs, None if text is None else lambda: [text, lexicon])
    target.check()
    words = lexicon_options.open_words(
        options.with_ratings(lexicon, value_column, range), lang, encoding, scale, add, idioms
    )
    if explain and lexicon is None and isinstance(words, Lexicon):
        say(f"Lexicon: {words.name}.")
    records: Iterable[Record] = [Record(1, text or "", {"text": text})]
    texts, form = None, Form("lines")
    if file is not None:
        # A bar would tear the lines that scroll past it.
        title = None if output == "-" and sys.stdout.isatty() else "Scoring"
        records = texts = TextFile(file, column, lexicon_options.encoding_of(file, encoding), title)
        form = form if explain else Form(texts.format, texts.separator, texts.is_array)
    form = Form("json") if as_json else Form("table") if as_csv else form_by_name(output, form)
    header = dict.fromkeys(texts.columns if texts else ["text"])
    if sentences:
        records = _sentences(records, texts, words.language.code if words.language else None)
        header = joined(header, dict.fromkeys(_PLACE))
    given = {"intensity": intensity, "negation": negation, "neutral_band": neutral_band}
    switches: dict[str, Any] = {name: value for name, value in given.items() if value is not None}
    if switches and not isinstance(words, Lexicon):
        raise LexgraphError(f"--{min(switches).replace('_', '-')} is for sentiment alone.", "Leave it out.")
    header = joined(header, results_of(words.score("", rules, **switches), explain))
    tally = Tally("sentence" if sentences else "text", () if isinstance(words, Lexicon) else list(words))

    def scored(records: Iterable[Record]) -> Scored:
        records, again = tee(records)
        scores = words.score_many(map(attrgetter("text"), again), rules, jobs=jobs, **switches)
        return tally.counting(zip(records, scores, strict=True))

    parts = _arrived(iter(records)) if file == "-" and jobs == 1 else [records]
    with target.open() as stream, redirect_stdout(stream):
        if isinstance(stream, io.TextIOWrapper) and file != "-":  # nobody waits for a file's single lines
            stream.reconfigure(write_through=False)
        lead = _PLACE[:2] if sentences else ()
        print_scored(chain.from_iterable(map(scored, parts)), form, explain, file or "-", list(header), lead)
    if file is not None:
        sys.stdout.flush()  # so that this line comes last where both streams go to one place
        say(str(tally))


def _sentences(records: Iterable[Record], texts: TextFile | None, lang: str | None) -> Iterator[Record]:
    """Each keeps its text's other columns."""
    for text_id, (line, text, fields) in enumerate(records, 1):
        for number, (start, end) in enumerate(sentence_spans(text, lang), 1):
            own = fields | {texts.column if texts else "text": text[start:end]}
            place = dict(zip(_PLACE, (text_id, number, start, end), strict=True))
            yield Record(line, text[start:end], joined(own, place))


def _arrived(records: Iterator[Record]) -> Iterator[Iterator[Record]]:
    """The texts up to each lull in standard input, so that a live stream waits for no batch to fill."""

    def until_a_lull(first: Record) -> Iterator[Record]:
        yield first
        while os.name != "nt" and select([sys.stdin], [], [], 0)[0] and (record := next(records, None)):
            yield record

    return map(until_a_lull, records)
