"""`lexgraph score`."""

import io
import sys
from collections.abc import Iterable, Iterator
from contextlib import redirect_stdout
from itertools import tee
from json.encoder import encode_basestring_ascii
from typing import Annotated, Any, NamedTuple

from rich.text import Text
from typer import Argument, Option

from lexgraph.cli import lexicon_options, options
from lexgraph.cli.app import USE, app
from lexgraph.cli.output import STYLES, Styled, in_columns, out, plain, print_pieces, say, signed_piece
from lexgraph.errors import InputError, LexgraphError, quoted
from lexgraph.files.formats import named_format
from lexgraph.files.inputs import plain_suffix
from lexgraph.files.json_values import json_text
from lexgraph.files.outputs import Output
from lexgraph.files.sheet_writer import CONTROL, SheetWriter
from lexgraph.folders import home_folder
from lexgraph.model import label_of
from lexgraph.scoring.scores import Score, ScoredWord, Tally
from lexgraph.text.text_files import Record, TextFile

Scored = Iterable[tuple[Record, "Score"]]

_RESULTS = ("polarity", "subjectivity", "label")


class _Form(NamedTuple):
    """How the results are written."""

    format: str  # lines, table or json
    separator: str = ","
    is_array: bool = False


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
    """Give each text a polarity, a subjectivity and a label. Needs no database."""
    options.refuse_both(as_json, as_csv)
    if text is not None and file is not None:
        raise LexgraphError("A text and --input exclude each other. Give one.")
    if text == "-" or (text is None and file is None and not sys.stdin.isatty()):
        text, file = None, "-"
    if text is None and file is None:
        raise LexgraphError('There is nothing to score. Give a "text in quotes", or a file with --input.')
    if file == lexicon == "-":
        raise LexgraphError("The texts and the lexicon cannot both be standard input. Give one as a file.")
    inputs = [file, lexicon or home_folder()]
    target = Output(output, "scores", force, inputs, None if text is None else lambda: [text, lexicon])
    target.check()
    words = lexicon_options.open_lexicon(lexicon, lang, encoding)
    if explain and lexicon is None:
        say(f"Lexicon: {words.name}.")
    records: Iterable[Record] = [Record(1, text or "", {"text": text})]
    columns, form = ["text"], _Form("lines")
    if file is not None:
        # A bar would tear the lines that scroll past it.
        title = None if output == "-" and sys.stdout.isatty() else "Scoring"
        records = texts = TextFile(file, column, lexicon_options.encoding_of(file, encoding), title)
        columns = texts.columns
        form = form if explain else _Form(texts.format, texts.separator, texts.is_array)
    form = _Form("json") if as_json else _Form("table") if as_csv else _form_by_name(output, form)
    records, again = tee(records)
    scores = words.score_many(
        (record.text for record in again),
        rules,
        intensity=intensity,
        negation=negation,
        neutral_band=neutral_band,
        jobs=jobs,
    )
    tally = Tally()
    scored = zip(records, tally.counting(scores), strict=True)
    with target.open() as stream, redirect_stdout(stream):
        if isinstance(stream, io.TextIOWrapper) and file != "-":  # nobody waits for a file's single lines
            stream.reconfigure(write_through=False)
        if form.format == "json":
            (_print_array if form.is_array else _print_objects)(scored, explain)
        elif form.format == "table":
            _print_rows(scored, columns, explain, file or "-", form.separator)
        elif explain:
            _print_explained(scored)
        else:
            _print_lines(scored)
    if file is not None:
        sys.stdout.flush()  # so that this line comes last where both streams go to one place
        say(str(tally))


def _form_by_name(output: str, given: _Form) -> _Form:
    """What the output's name asks for. Where it leaves a choice, the input's form stays."""
    match named_format(output):
        case "json":
            return _Form("json", is_array=given.is_array and plain_suffix(output) == ".json")
        case "csv":
            return _Form("table", "," if given.separator == "\t" else given.separator)
        case "tsv" if given.format != "lines":  # lines come back with tabs as it is
            return _Form("table", "\t")
    return given


def _kept(fields: dict[str, Any], explain: bool) -> dict[str, Any]:
    """The user's columns. One that has a result's name is kept as `input_label` and so on."""
    taken = (*_RESULTS, "words") if explain else _RESULTS
    if fields.keys().isdisjoint(taken):
        return fields

    def free(name: str) -> str:
        return name if name not in fields else free(f"input_{name}")

    return {free(name) if name in taken else name: value for name, value in fields.items()}


def _as_json(fields: dict[str, Any], result: Score, explain: bool) -> str:
    text = json_text(_kept(fields, explain) | result.as_dict(explain))
    return CONTROL.sub(lambda found: f"\\u{ord(found[0]):04x}", text)


def _print_array(scored: Scored, explain: bool) -> None:
    before = "["
    for record, result in scored:
        sys.stdout.write(f"{before}\n{_as_json(record.fields, result, explain)}")
        before = ","
    print("[]" if before == "[" else "\n]")


def _print_objects(scored: Scored, explain: bool) -> None:
    write = sys.stdout.write
    for (_, text, fields), result in scored:
        if explain or len(fields) > 1 or fields.get("text") is not text or not text.isascii():
            write(_as_json(fields, result, explain) + "\n")
        else:  # the same bytes; for a short text, the general way takes as long as the scoring
            write(
                f'{{"text": {encode_basestring_ascii(text)}, "polarity": {result.polarity}, '
                f'"subjectivity": {result.subjectivity}, "label": "{result.label}"}}\n'
            )


def _print_rows(scored: Scored, columns: list[str], explain: bool, file: str, separator: str) -> None:
    sheet = SheetWriter(sys.stdout, separator)
    results = (*_RESULTS, "words") if explain else _RESULTS
    header: dict[str, Any] = {}

    def cell(value: object) -> object:
        if isinstance(value, list | dict):
            value = json_text(value)
        return value.encode(errors="replace").decode() if isinstance(value, str) else value

    for record, result in scored:
        fields = _kept(record.fields, explain)
        if not header:
            header = fields
            sheet.write(map(cell, [*header, *results]))
        if unknown := fields.keys() - header.keys():
            cause = f"has the key {quoted(min(unknown))}, which the first line lacks."
            raise InputError(file, record.line, f"{cause} CSV has no column for it, so use --json.")
        sheet.write(map(cell, [*map(fields.get, header), *result.as_dict(explain).values()]))
    if not header:
        sheet.write(map(cell, [*_kept(dict.fromkeys(columns), explain), *results]))


def _print_lines(scored: Scored) -> None:
    on_screen = sys.stdout.isatty()
    for record, result in scored:
        start = f"{result.label:8}\t{result.polarity:+.2f}\t{result.subjectivity:.2f}\t"
        text = plain(" ".join(record.text.split()))
        if on_screen:
            out.print(Text.assemble((start, STYLES[result.label]), text), soft_wrap=True)
        else:
            print(start.replace(" ", "") + text.plain)


def _print_explained(scored: Scored) -> None:
    for number, (record, result) in enumerate(scored):
        if number:
            out.print()
        print_pieces(_coloured(record.text, result))
        rows = in_columns(("word", "entry", ">lexicon", ">value", "rules"), map(_row, result.words))
        print_pieces(rows if result.words else [("No word of this text scores.\n", "dim")])
        summary = f"  polarity {result.polarity:+.2f}  subjectivity {result.subjectivity:.2f}"
        out.print(Text.assemble((result.label, f"bold {STYLES[result.label]}"), summary))


def _row(word: ScoredWord) -> tuple[Styled, ...]:
    listed = "bare negator" not in word.rules
    return (
        (word.text, ""),
        (word.word if listed else "", ""),
        signed_piece(word.polarity if listed else None),
        signed_piece(word.value),
        (", ".join(word.rules), "dim"),
    )


def _coloured(text: str, result: Score) -> Iterator[Styled]:
    done = 0
    for word in result.words:
        yield text[done : word.start], ""
        yield text[max(word.start, done) : word.end], f"bold {STYLES[label_of(word.value)]}"
        done = word.end
    yield text[done:] + "\n", ""
