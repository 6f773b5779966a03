"""Texts with the cells beside them, from a file, a pandas table or plain sequences."""

from collections.abc import Iterable, Iterator, Mapping
from itertools import repeat, zip_longest
from os import PathLike
from typing import Any, NamedTuple

from lexgraph.corpora.text_files import TextFile, as_given
from lexgraph.errors import Arg, InputError, LexgraphError, Message, quoted
from lexgraph.files.formats import named_format
from lexgraph.files.inputs import File
from lexgraph.files.json_values import flattened
from lexgraph.files.layouts import find_column

Texts = File | Iterable[Any]
Cells = str | Iterable[Any] | None  # a column's name, or a value for each text

_MISSING = ("nan", "<NA>", "NaT", "None")  # as pandas and JSON leave a cell empty
_COLUMNS_NAMED = 12
_ENDED = object()


class TextRow(NamedTuple):
    line: int  # of the file, or else the text's number from 1
    text: str
    cells: dict[str, str]  # by the argument that asked for each


class TextRows:
    """The rows, once. Each keyword of `wanted` is an argument that names a column or holds its values."""

    def __init__(self, texts: Texts, column: str | None, encoding: str | None, **wanted: Cells) -> None:
        self.file = texts if isinstance(texts, str | PathLike) else None
        self.names = {argument: cells for argument, cells in wanted.items() if isinstance(cells, str)}
        self._given = {
            key: cells for key, cells in wanted.items() if cells is not None and key not in self.names
        }
        self._texts, self._column, self._encoding = texts, column, encoding

    def __iter__(self) -> Iterator[TextRow]:
        found: dict[str, str] = {}
        seen: dict[str, None] = {}
        for record, *values in zip_longest(self._records(), *self._given.values(), fillvalue=_ENDED):
            if not isinstance(record, tuple) or any(value is _ENDED for value in values):
                names = [Arg(argument) for argument in self._given]
                cause = Message(" and ".join("{}" for _ in names) + " must be as long as the texts.", *names)
                raise LexgraphError(cause, "Give None for a text that has no value.")
            line, text, fields = record
            if len(found) < len(self.names):  # a JSON line may leave a key out
                seen |= dict.fromkeys(fields)
                for argument, name in self.names.items():
                    if (key := name if name in fields else find_column(fields, [name])) is not None:
                        found.setdefault(argument, key)
            cells = dict.fromkeys(self.names, "") | dict(zip(self._given, map(_cell, values), strict=True))
            for argument, key in found.items():
                cells[argument] = _cell(fields.get(key)).strip()
            yield TextRow(line, text, cells)
        if seen:
            self._check_columns(seen, found)

    def error(self, line: int | None, cause: str, cure: str | Message = "", *values: object) -> LexgraphError:
        if self.file is not None:
            return InputError(self.file, line, cause, cure, *values)
        return LexgraphError(f"Text {line}: {cause}" if line else f"The table {cause}", cure, *values)

    def _records(self) -> Iterator[tuple[int, str, Mapping[str, Any]]]:
        if self.file is not None:
            file = TextFile(self.file, self._column, self._encoding, "Reading")
            for argument, name in self.names.items():
                if find_column(file.columns, [name]) is None and (
                    wording := find_column(file.wordings, [name])
                ):
                    self.names[argument] = file.wordings[wording]
            if file.format != "json" and not any("." in name for name in self.names.values()):
                self._check_columns(file.columns, {})
            is_nested = self.names and (file.format == "json" or named_format(self.file) == "parquet")
            yield from ((line, text, flattened(fields)) for line, text, fields in file) if is_nested else file
            return
        texts: Any = self._texts
        if hasattr(texts, "columns"):
            columns = list(map(str, texts.columns))
            texts = map(dict, map(zip, repeat(columns), texts.itertuples(index=False, name=None)))
        for number, row in enumerate(texts, 1):
            if isinstance(row, bytes):
                raise LexgraphError("A text is bytes.", "Decode it first.")
            fields = row if isinstance(row, Mapping) else {self._column or "text": row}
            if (key := find_column(fields, [self._column or "text"])) is None:
                cause = f"has no column named {quoted(self._column or 'text')}."
                raise self.error(None, cause, "Name the texts' column with {}.", Arg("column"))
            yield number, as_given(_cell(fields[key])), fields

    def _check_columns(self, columns: Iterable[str], found: Mapping[str, str]) -> None:
        for argument, name in self.names.items():
            if argument not in found and find_column(columns, [name]) is None:
                known = ", ".join(map(quoted, list(columns)[:_COLUMNS_NAMED]))
                cause = f"has no column named {quoted(name)}."
                raise self.error(None, cause, "Give {} one of {}.", Arg(argument), known)


def _cell(value: object) -> str:
    if isinstance(value, str):
        return value
    if isinstance(value, float) and value.is_integer():  # pandas makes floats of a column with gaps
        return str(int(value))
    return "" if (text := str(value)) in _MISSING else text
