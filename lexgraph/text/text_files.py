"""A user's texts, streamed: one a line, a table with a column of them, JSON, or a folder of files."""

import json
import re
from collections.abc import Iterable, Iterator, Sequence
from itertools import chain, islice, tee
from pathlib import Path
from typing import Any, NamedTuple

from lexgraph.errors import Arg, InputError, quoted
from lexgraph.files.formats import named_format
from lexgraph.files.inputs import File, NumberedLine, read_lines
from lexgraph.files.json_values import ArrayItems, line_objects
from lexgraph.files.layouts import Layout, header_key
from lexgraph.files.parquet import ParquetRows
from lexgraph.files.splitting import SEPARATORS, loose_rows
from lexgraph.files.tables import Table, parse_number
from lexgraph.text.text_folders import text_files_in, whole_texts

Lines = Iterator[NumberedLine]

NAMED_LABELS = {"positive": 1, "pos": 1, "negative": -1, "neg": -1, "neutral": 0, "neu": 0}

_TEXT_NAMES = ("text", "review", "review text", "tweet", "sentence", "comment", "content", "body")
_ARRAY_START = re.compile(r'\s*\[\s*(\{\s*("|$)|"(?:[^"\\]|\\.)*+"\s*(,|\]\s*$)|\]?\s*$)')
_ROWS_OF_A_TABLE = 5  # so many lines with the same separators are no chance
_TITLE_LINES = 10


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
        if str(self.file) != "-" and Path(self.file).is_dir():
            return self._from_folder(Path(self.file), encoding, title)
        if named == "parquet":
            return self._from_parquet(ParquetRows(self.file, title))
        if named in ("csv", "tsv", "workbook"):
            return self._from_table(Table(self.file, self._layout, encoding, title))
        lines, ahead = tee(read_lines(self.file, encoding, title, in_pieces=named == "json"))
        first = next((line for line in islice(ahead, _TITLE_LINES) if line[1].strip()), (1, ""))
        start = first[1]
        self.is_array = start.lstrip().startswith("[") if named == "json" else bool(_ARRAY_START.match(start))
        if named == "json" or self.is_array or _is_json_object(start):
            self.format = "json"
            return self._from_json(
                ArrayItems(lines, self.file) if self.is_array else line_objects(lines, self.file)
            )
        if has_column or _is_table(first, ahead, is_plain_text=named == "text"):
            return self._from_table(Table(self.file, self._layout, lines=lines))
        self.format = "lines"
        return self._from_lines(lines)

    def _from_lines(self, lines: Lines) -> Iterator[Record]:
        for number, line in lines:
            if number <= _TITLE_LINES and (name := _text_column(line)):
                cause = "is the header of a table, under lines that were taken for texts."
                raise InputError(self.file, number, cause, "Give {}.", Arg("column", name))
            text = line.removesuffix("\n")
            yield tuple.__new__(Record, (number, text, {"text": text}))  # in half the time of Record(…)

    def _from_table(self, table: Table) -> Iterator[Record]:
        header, place = table.header or ["label", "text"], max(table.places.values())
        self.columns = _distinct([*header, "sheet"] if len(table.sheets) > 1 else header)
        self.column, self.separator = self.columns[place], table.separator or ","
        width = len(header)

        def records() -> Iterator[Record]:
            for row in table:
                cells = row.cells[:width] + [""] * (width - len(row.cells)) + [getattr(row.line, "sheet", "")]
                yield Record(row.line, cells[place], dict(zip(self.columns, cells, strict=False)))

        return records()

    def _from_parquet(self, rows: ParquetRows) -> Iterator[Record]:
        self.columns = _distinct(rows.header)
        if not self._layout.locate(self.columns):
            raise self._layout.no_header(self.file)
        return self._from_json((line, dict(zip(self.columns, values, strict=True))) for line, values in rows)

    def _from_folder(self, folder: Path, encoding: str | None, title: str | None) -> Iterator[Record]:
        files = text_files_in(folder)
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
        key = ""
        for number, value in values:
            fields = {self._names[0]: value} if value is None or isinstance(value, str) else value
            if not isinstance(fields, dict):
                cause = "holds an item that is neither an object nor a text."
                raise InputError(self.file, number, cause, 'Write each as {"text": "Good."}.')
            if not key or key not in fields:
                key = self.column = self._key(list(fields), number)
            text = fields[key]
            if isinstance(text, list | dict | bytes):
                raise InputError(
                    self.file, number, f"{quoted(key)} is not a text.", "Choose another {}.", Arg("column")
                )
            yield Record(number, "" if text is None else str(text), fields)

    def _key(self, keys: list[str], line: int) -> str:
        if self._names[0] in keys:
            return self._names[0]
        self._layout.check_names(keys, self.file, line)
        for place in self._layout.locate(keys).values():
            return keys[place]
        cause = f"has no key {quoted(self._names[0])}."
        raise InputError(self.file, line, cause, "Name the texts' key with {}.", Arg("column"))


def read_texts(
    file: File, column: str | None = None, encoding: str | None = None, title: str | None = None
) -> Iterator[str]:
    return (record.text for record in TextFile(file, column, encoding, title))


def find_column(columns: Iterable[str], names: Sequence[str]) -> str | None:
    """The column that has the earliest of the names, in any letter case."""
    by_key = {header_key(column): column for column in columns}
    return next((by_key[key] for name in names if (key := header_key(name)) in by_key), None)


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
