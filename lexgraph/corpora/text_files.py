"""A user's texts, streamed: one a line, a table with a column of them, JSON, or a folder of files."""

import json
import re
from collections.abc import Iterable, Iterator, Sequence
from itertools import chain, islice, tee
from pathlib import Path
from typing import Any, NamedTuple

from lexgraph import progress
from lexgraph.corpora.json_texts import JsonTexts
from lexgraph.corpora.text_folders import PLAIN_SUFFIXES, is_document, text_files_in, whole_texts
from lexgraph.errors import Arg, InputError, quoted
from lexgraph.files.formats import named_format
from lexgraph.files.inputs import File, NumberedLine, plain_suffix, read_lines
from lexgraph.files.json_values import TopItems, line_objects
from lexgraph.files.layouts import Layout, find_column, header_key
from lexgraph.files.parquet import ParquetRows
from lexgraph.files.splitting import SEPARATORS, loose_rows
from lexgraph.files.tables import Table, parse_number

Lines = Iterator[NumberedLine]

NAMED_LABELS = {"positive": 1, "pos": 1, "negative": -1, "neg": -1, "neutral": 0, "neu": 0}
# What R, pandas, databases, spreadsheets and Reddit leave where there is no text.
NO_VALUE = {"NA", "N/A", "n/a", "N/a", "#N/A", "#NA", "<NA>", "NaN", "nan", "NaT", "NULL", "null", "\\N"}
NO_VALUE |= {"#NULL!", "#VALUE!", "#REF!", "#NAME?", "[deleted]", "[removed]"}

_TEXT_NAMES = (
    "text",
    "review",
    "review text",
    "full text",
    "tweet",
    "sentence",
    "comment",
    "content",
    "body",
)
_ARRAY_START = re.compile(r'\s*\[\s*(\{\s*("|$)|"(?:[^"\\]|\\.)*+"\s*(,|\]\s*$)|\]?\s*$)')
_ASSIGNMENT = re.compile(r"\s*window\.[\w.]+\s*=\s*(?=\[)")  # with which X's archive starts its JSON
_NO_PLAIN_TEXT = {
    "holds subtitles": re.compile(r"\d\d:\d\d[,.]\d{3} --> \d\d:\d\d"),
    "is marked up": re.compile(r"^\s*(<\?xml|<!DOCTYPE|\{\\rtf)", re.IGNORECASE),
}
_ROWS_OF_A_TABLE = 5  # so many lines with the same separators are no chance
_TITLE_LINES = 10
_LONGEST_MARK = 16


class Record(NamedTuple):
    line: int
    text: str
    fields: dict[str, Any]  # every column of the row, the text's too


class TextFile:
    """A file's records, once. `format` is `lines`, `table` or `json`; `columns` is a table's header.

    `column` is the field that holds the text of the last record.
    A table has a `separator`, and JSON may be one array (`is_array`). The table of a folder has the columns
    `file`, `folder` and `text`, and that of several sheets gains `sheet`.
    """

    def __init__(
        self, file: File, column: str | None = None, encoding: str | None = None, title: str | None = None
    ) -> None:
        self.file, self.columns, self.column = file, ["text"], "text"
        self.format, self.separator, self.is_array = "table", ",", False
        self.wordings: dict[str, str] = {}  # a survey's questions, each with its column
        self._names = (column,) if column else _TEXT_NAMES
        names = {self._names[0]: self._names[1:]}
        headerless = () if column else ("label", "text")
        self._layout = Layout(
            names,
            self._names[:1],
            headerless,
            _starts_with_label,
            holds_texts=True,
            equal_names=names,
        )
        self._records = self._open(bool(column), encoding, title)

    def __iter__(self) -> Iterator[Record]:
        return self._records

    def _open(self, has_column: bool, encoding: str | None, title: str | None) -> Iterator[Record]:
        named = named_format(self.file)
        if str(self.file) != "-" and (path := Path(self.file)).is_dir():
            return self._from_files(path, text_files_in(path), encoding, title)
        if is_document(path := Path(self.file)):
            return self._from_files(path.parent, [path], encoding, title)
        if named == "parquet":
            return self._from_parquet(ParquetRows(self.file, title))
        if named in ("csv", "tsv", "workbook"):
            return self._from_table(Table(self.file, self._layout, encoding, title))
        lines, ahead = tee(read_lines(self.file, encoding, title, in_pieces=named == "json"))
        first = next((line for line in islice(ahead, _TITLE_LINES) if line[1].strip()), (1, ""))
        start = _ASSIGNMENT.sub("", first[1], count=1)
        if start != first[1]:
            lines = ((number, _ASSIGNMENT.sub("", text, count=1)) for number, text in lines)
        self.is_array = start.lstrip().startswith("[") if named == "json" else bool(_ARRAY_START.match(start))
        if named == "json" or self.is_array or _is_json_object(start) or start.strip() == "{":
            self.format = "json"
            is_lines = not self.is_array and (
                _is_json_object(start) or plain_suffix(self.file) in (".jsonl", ".ndjson")
            )
            return self._from_json(line_objects(lines, self.file) if is_lines else TopItems(lines, self.file))
        if has_column or _is_table(first, ahead, is_plain_text=named == "text"):
            return self._from_table(Table(self.file, self._layout, lines=lines))
        if plain_suffix(self.file) not in PLAIN_SUFFIXES:
            for number, line in islice(lines, _TITLE_LINES):
                self._check_is_plain(number, line)
            cause = f"lexgraph does not know what {plain_suffix(self.file)} files hold."
            raise InputError(self.file, None, cause, "If it is a text a line, end its name in .txt.")
        self.format = "lines"
        return self._from_lines(lines)

    def _from_lines(self, lines: Lines) -> Iterator[Record]:
        for number, line in lines:
            if number <= _TITLE_LINES:
                self._check_is_plain(number, line)
            text = line.removesuffix("\n")
            yield tuple.__new__(Record, (number, text, {"text": text}))  # in half the time of Record(…)

    def _check_is_plain(self, number: int, line: str) -> None:
        if name := _text_column(line):
            cause = "is the header of a table, under lines that were taken for texts."
            raise InputError(self.file, number, cause, "Give {}.", Arg("column", name))
        for cause, pattern in _NO_PLAIN_TEXT.items():
            if pattern.search(line):
                raise InputError(self.file, number, f"{cause}.", "Save only its words, a text a line.")

    def _from_table(self, table: Table) -> Iterator[Record]:
        header, place = table.header or ["label", "text"], max(table.places.values())
        self.columns = _distinct([*header, "sheet"] if len(table.sheets) > 1 else header)
        self.column, self.separator = self.columns[place], table.separator or ","
        if len(self._names) > 1 and header_key(self.column) != "text" and len(header) > 1:
            progress.note(
                "Taking the texts from the column {}. {} chooses another.", quoted(self.column), Arg("column")
            )
        self.wordings, width = dict(zip(table.wordings, self.columns, strict=False)), len(header)

        def records() -> Iterator[Record]:
            for row in table:
                cells = row.cells[:width] + [""] * (width - len(row.cells)) + [getattr(row.line, "sheet", "")]
                yield Record(row.line, as_given(cells[place]), dict(zip(self.columns, cells, strict=False)))

        return records()

    def _from_parquet(self, rows: ParquetRows) -> Iterator[Record]:
        self.columns = _distinct(rows.header)
        if not self._layout.locate(self.columns) and "." not in self._names[0]:
            raise self._layout.no_header(self.file)
        return self._from_json((line, dict(zip(self.columns, values, strict=True))) for line, values in rows)

    def _from_files(
        self, folder: Path, files: list[Path], encoding: str | None, title: str | None
    ) -> Iterator[Record]:
        # Labelled collections keep their texts in folders such as pos/ and neg/.
        is_labelled = all(
            file.parent != folder and file.parent.name.lower() in NAMED_LABELS for file in files
        )
        self.columns = ["file", "label" if is_labelled else "folder", "text"]

        def record(number: int, file: Path, text: str) -> Record:
            inside = file.relative_to(folder)
            cells = inside.as_posix(), inside.parent.name, text
            return Record(number, text, dict(zip(self.columns, cells, strict=True)))

        return (record(number, *each) for number, each in enumerate(whole_texts(files, encoding, title), 1))

    def _from_json(self, values: Iterable[tuple[int, Any]]) -> Iterator[Record]:
        texts = JsonTexts(self.file, self._names, self._layout)
        for line, text, fields in texts.records(values):
            self.column = texts.key or self.column
            yield Record(line, as_given(text), fields)


def as_given(cell: str) -> str:
    """Empty, if the cell only says that there is nothing in it."""
    return "" if len(cell) < _LONGEST_MARK and cell.strip() in NO_VALUE else cell


def read_texts(
    file: File, column: str | None = None, encoding: str | None = None, title: str | None = None
) -> Iterator[str]:
    return (record.text for record in TextFile(file, column, encoding, title))


def _starts_with_label(cells: list[str]) -> bool:
    return parse_number(cells[0]) is not None or cells[0].strip().lower() in NAMED_LABELS


def _is_table(first: NumberedLine, more: Lines, is_plain_text: bool) -> bool:
    """For a file whose name does not tell. A line is read ahead only while all before it look like rows."""
    if _text_column(first[1]) or (not is_plain_text and first[1].strip(' "\n').lower() in _TEXT_NAMES):
        return True
    for separator, lines in zip(SEPARATORS, tee(more, len(SEPARATORS)), strict=True):
        if separator not in first[1] or (is_plain_text and separator != "\t"):
            continue
        rows = (cells for _, cells in loose_rows(chain([first], lines), separator) if cells)
        header = next(rows)
        if len(header) < 2 or (_is_prose(header) and not find_column(header, _TEXT_NAMES)):
            continue
        widths = (len(cells) for cells in islice(rows, _ROWS_OF_A_TABLE - 1))
        if next(widths, 0) == len(header) and all(width == len(header) for width in widths):
            return True
    return False


def _is_prose(cells: Sequence[str]) -> bool:
    """It has a space after a comma, may end in one, and may be indented with a tab."""
    return any(cell.startswith(" ") for cell in cells[1:]) or sum(map(bool, cells)) < 2


def _text_column(line: str) -> str | None:
    """The texts' column, if this line is a header that names one."""
    for separator in SEPARATORS:
        if separator in line and f"{separator} " not in line and len(line) < 10_000:
            [(_, cells)] = loose_rows([(1, line)], separator)
            if len(cells) > 1 and (name := find_column(cells, _TEXT_NAMES)):
                return name
    return None


def _is_json_object(line: str) -> bool:
    try:
        return line.lstrip().startswith("{") and isinstance(json.loads(line), dict)
    except (ValueError, RecursionError):
        return False


def _distinct(header: Sequence[str]) -> list[str]:
    """Repeated names are numbered, so that no column is lost."""
    names: dict[str, None] = {}
    for place, name in enumerate(header, 1):
        while name in names:
            name = f"{name}_{place}"
        names[name] = None
    return list(names)
