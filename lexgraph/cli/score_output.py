"""Scored texts as lines, a table, JSON or an explanation, on standard output."""

import sys
from collections import Counter
from collections.abc import Collection, Iterable, Iterator, Sequence
from functools import cache
from json.encoder import encode_basestring_ascii
from typing import Any, NamedTuple

from rich.text import Text

from lexgraph.cli.output import STYLES, Styled, in_columns, out, plain, print_pieces, signed_piece
from lexgraph.corpora.text_files import Record
from lexgraph.errors import InputError, quoted
from lexgraph.files.formats import named_format
from lexgraph.files.inputs import plain_suffix
from lexgraph.files.json_values import as_cell, joined, json_text
from lexgraph.files.sheet_writer import CONTROL, SheetWriter
from lexgraph.model import label_of
from lexgraph.scales.scale_scorer import ScaleScores
from lexgraph.scoring.scores import CountedScore, Score, ScoredWord

Scored = Iterable[tuple[Record, Score | ScaleScores]]


class Form(NamedTuple):
    """How the results are written."""

    format: str  # lines, table or json
    separator: str = ","
    is_array: bool = False


class Tally:
    """What a run of `score` found, in one line."""

    def __init__(self, unit: str, scales: Sequence[str]) -> None:
        self._unit, self._scales = unit, scales
        self._kinds, self._empty = Counter[Any](), 0

    def counting(self, scored: Scored) -> Scored:
        kinds = self._kinds
        for each in scored:
            record, result = each
            if not record.text or record.text.isspace():
                self._empty += 1
            elif isinstance(result, ScaleScores):
                kinds[tuple(map(bool, result.cells[2::2]))] += 1
            else:
                kinds[result.label, result.has_words] += 1
            yield each

    def __str__(self) -> str:
        def count(place: int, value: object) -> str:
            return f"{sum(number for kind, number in self._kinds.items() if kind[place] == value):,}"

        texts = f"{self._kinds.total():,} {self._unit}{'s' * (self._kinds.total() != 1)}"
        empty = f" Rows without a text: {self._empty:,}." * bool(self._empty)
        if self._scales:
            held = ", ".join(f"{name} {count(place, True)}" for place, name in enumerate(self._scales))
            return f"{texts}. With a word of each scale: {held}.{empty}"
        labels = ", ".join(f"{count(0, label)} {label}" for label in ("positive", "neutral", "negative"))
        return f"{texts}: {labels}; {count(1, False)} held no known word.{empty}"


def results_of(result: Score | ScaleScores, explain: bool) -> dict[str, Any]:
    """As columns."""
    return result.as_row(explain) if isinstance(result, ScaleScores) else result.as_dict(explain)


def print_scored(
    scored: Scored, form: Form, explain: bool, file: str, header: list[str], lead: Collection[str]
) -> None:
    """A table without rows gets the `header`. Plain lines start with the columns in `lead`."""
    if form.format == "json":
        (_print_array if form.is_array else _print_objects)(scored, explain)
    elif form.format == "table":
        _print_rows(scored, header, explain, file, form.separator)
    elif explain:
        _print_explained(scored)
    else:
        _print_lines(scored, lead)


def form_by_name(output: str, given: Form) -> Form:
    """What the output's name asks for. Where it leaves a choice, the input's form stays."""
    match named_format(output):
        case "json":
            return Form("json", is_array=given.is_array and plain_suffix(output) == ".json")
        case "csv":
            return Form("table", "," if given.separator == "\t" else given.separator)
        case "tsv" if given.format != "lines":  # lines come back with tabs as it is
            return Form("table", "\t")
    return given


def _as_json(fields: dict[str, Any], result: Score | ScaleScores, explain: bool) -> str:
    text = json_text(joined(fields, result.as_dict(explain)))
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
        # Two short cuts to the same bytes: the general way takes as long as scoring a short text.
        is_plain = len(fields) == 1 and fields.get("text") is text and text.isascii() and not explain
        if is_plain and type(result) is Score:
            write(
                f'{{"text": {encode_basestring_ascii(text)}, "polarity": {result.polarity:.6}, '
                f'"subjectivity": {result.subjectivity:.6}, "label": "{result.label}"}}\n'
            )
        elif is_plain and type(result) is ScaleScores:
            write(_json_template(*result.names) % (encode_basestring_ascii(text), *result.cells))
        else:
            write(_as_json(fields, result, explain) + "\n")


@cache
def _json_template(*names: str) -> str:
    scales = ", ".join(f'"{name}": {{"value": %r, "words": %d}}' for name in names)
    return f'{{"text": %s, "tokens": %d, "scales": {{{scales}}}}}\n'


def _print_rows(scored: Scored, if_empty: list[str], explain: bool, file: str, separator: str) -> None:
    sheet = SheetWriter(sys.stdout, separator)
    header: dict[str, Any] = {}

    for record, result in scored:
        fields = joined(record.fields, results_of(result, explain))
        if not header:
            header = fields
            sheet.write(map(as_cell, header))
        if unknown := fields.keys() - header.keys():
            cause = f"has the key {quoted(min(unknown))}, which the first line lacks."
            raise InputError(file, record.line, f"{cause} CSV has no column for it, so use --json.")
        sheet.write(map(as_cell, map(fields.get, header)))
    if not header:
        sheet.write(map(as_cell, if_empty))


def _print_lines(scored: Scored, lead: Collection[str]) -> None:
    on_screen = sys.stdout.isatty()
    for record, result in scored:
        cells = [str(record.fields[name]) for name in lead]
        if isinstance(result, ScaleScores):
            cells += (f"{name} {own.value:.2f}" for name, own in result.scales.items())
        else:
            cells += (result.label.ljust(8 * on_screen), f"{result.polarity:+.2f}")
            cells += (
                map(str, (result.matches, result.tokens))
                if isinstance(result, CountedScore)
                else [f"{result.subjectivity:.2f}"]
            )
        start, text = "\t".join(cells) + "\t", plain(" ".join(record.text.split()))
        if on_screen:
            out.print(
                Text.assemble((start, STYLES[result.label] if isinstance(result, Score) else ""), text),
                soft_wrap=True,
            )
        else:
            print(start + text.plain)


def _print_explained(scored: Scored) -> None:
    for number, (record, result) in enumerate(scored):
        if number:
            out.print()
        if isinstance(result, ScaleScores):
            _explain_scales(record.text, result)
            continue
        print_pieces(_coloured(record.text, result.words))
        rows = in_columns(("word", "entry", ">lexicon", ">value", "rules"), map(_row, result.words))
        print_pieces(rows if result.words else [("No word of this text scores.\n", "dim")])
        summary = f"  polarity {result.polarity:+.2f}  subjectivity {result.subjectivity:.2f}"
        if isinstance(result, CountedScore):
            summary = f"  matches {result.matches:,}  tokens {result.tokens:,}"
        out.print(Text.assemble((result.label, f"bold {STYLES[result.label]}"), summary))


def _explain_scales(text: str, result: ScaleScores) -> None:
    found = [(name, word) for name, words in result.matches.items() for word in words]
    print_pieces(_coloured(text, sorted((word for _, word in found), key=lambda word: word.start)))
    rows = in_columns(
        ("scale", "word", "entry", ">lexicon", ">value", "rules"),
        (((name, ""), *_row(word)) for name, word in found),
    )
    print_pieces(rows if found else [("No word of this text is on these scales.\n", "dim")])
    out.print(plain("  ".join(f"{name} {own.value:.2f}" for name, own in result.scales.items()), "bold"))


def _row(word: ScoredWord) -> tuple[Styled, ...]:
    listed = "bare negator" not in word.rules
    return (
        (word.text, ""),
        (word.word if listed else "", ""),
        signed_piece(word.polarity if listed else None),
        signed_piece(word.value),
        (", ".join(word.rules), "dim"),
    )


def _coloured(text: str, words: Iterable[ScoredWord]) -> Iterator[Styled]:
    done = 0
    for word in words:
        yield text[done : word.start], ""
        yield text[max(word.start, done) : word.end], f"bold {STYLES[label_of(word.value)]}"
        done = max(done, word.end)
    yield text[done:] + "\n", ""
