"""Tables as people save them: any separator, a title above the header, empty rows, or a workbook."""

import re
from collections.abc import Iterator
from dataclasses import dataclass
from itertools import chain, dropwhile, islice

from lexgraph import limits, progress
from lexgraph.errors import InputError, quoted
from lexgraph.files.cell_numbers import parse_number, without_decimal_commas, without_totals
from lexgraph.files.formats import named_format
from lexgraph.files.header_rows import is_markup, is_wording, opens_fence, up_to_fence
from lexgraph.files.inputs import File, NumberedLine, read_lines
from lexgraph.files.layouts import Layout, filled, header_key, is_remark
from lexgraph.files.parquet import ParquetRows
from lexgraph.files.sheet_writer import unguarded
from lexgraph.files.splitting import (
    NO_SEPARATOR,
    SELDOM_QUOTED,
    SEPARATORS,
    NumberedCells,
    loose_rows,
    quoted_rows,
)
from lexgraph.files.workbook_tables import SAMPLE_ROWS, WorkbookTable
from lexgraph.model import normal_form

__all__ = ["Layout", "NumberedCells", "Row", "Table", "checked_word", "parse_number"]

_RETURN_IN_A_WORKBOOK = re.compile(r"_x000D_\n?")  # which stays in a CSV that pandas made of one


def checked_word(text: str, file: File, line: int | None) -> str:
    """A word from a file in its normal form, or an error if it is empty or too long."""
    form = normal_form(text)
    if not form:
        raise InputError(file, line, "a word is missing.", "Fill it in or delete the row.")
    if len(form) > limits.WORD_LENGTH:
        raise InputError(
            file, line, f"{quoted(form)} is over the limit of {limits.WORD_LENGTH} characters a word."
        )
    return form


@dataclass(slots=True)
class Row:
    table: "Table"
    line: int
    cells: list[str]

    def text(self, column: str) -> str:
        """The cell without surrounding space; empty where the row or the table lacks it."""
        place = self.table.places.get(column)
        return self.cells[place].strip() if place is not None and place < len(self.cells) else ""

    def cell(self, place: int) -> str:
        """As it stands; empty where the row is shorter."""
        return self.cells[place] if place < len(self.cells) else ""

    def word(self, column: str) -> str:
        return checked_word(self.text(column), self.table.file, self.line)

    def optional_number(self, column: str) -> float | None:
        return self.number(column) if self.text(column) else None

    def number(self, column: str) -> float:
        value = parse_number(text := self.text(column))
        if value is None:
            raise self.error(
                f"the {column} {quoted(text)} is not a number." if text else f"the {column} is missing."
            )
        return value

    def error(self, cause: str) -> InputError:
        return InputError(self.table.file, self.line, cause)


class Table:
    """The rows of a file, streamed once. `header` is empty where the file has none.

    `lines` stands for the file's, if some have been looked at already.
    """

    def __init__(
        self,
        file: File,
        layout: Layout,
        encoding: str | None = None,
        title: str | None = None,
        lines: Iterator[NumberedLine] | None = None,
    ) -> None:
        self.file, self._layout = file, layout
        self.header: list[str] = []
        self.separator = ""  # none in a workbook
        self.sheets: list[str] = []  # those of a workbook that are read
        self._notes: list[str] = []
        self._left_out: list[str] = []
        self.is_quiet = False  # of what it leaves out, until it is asked
        if named_format(file) == "workbook":
            self._rows = self._open_workbook()
        elif named_format(file) == "parquet":
            self._rows = self._open_parquet(title)
        else:
            self._rows = self._open_text(lines or read_lines(file, encoding, title))
        self.wordings = self._take_wordings() if self.header else []  # a survey's questions, by column
        in_order = {column: place for place, column in enumerate(layout.headerless)}
        self.places = layout.locate(self.wordings) | layout.locate(self.header) if self.header else in_order

    def tell_what_is_left_out(self) -> None:
        while self._notes:
            progress.note(self._notes.pop(0))
        while self._left_out:
            progress.warn(self._left_out.pop(0))

    def __iter__(self) -> Iterator[Row]:
        if not self.is_quiet:
            self.tell_what_is_left_out()
        width = len(self.header or self._layout.headerless)
        keeps_empty = self._is_one_text_a_row()  # `""` is an empty text
        for line, cells in self._checked_rows():
            if not cells or not (keeps_empty or (any(map(str.strip, cells)) and cells != self.header)):
                continue
            if any(map(str.strip, cells[width:])) and (self.header or not self._layout.has_more_columns):
                cause = f"has {len(cells)} cells where the table has {width} columns."
                raise InputError(self.file, line, cause, self._cure_for_more_cells())
            yield Row(self, line, list(map(_restored, cells)))

    def _cure_for_more_cells(self) -> str:
        if not self.header and not (self._layout.holds_texts and self.separator in (",", ";")):
            return "Name its columns in a first row."
        if self.separator in (",", ";"):
            return "Put quotes around a cell that holds the separator."
        return "Name them all in the header, or take out the extra ones."

    def _take_wordings(self) -> list[str]:
        """Past the further rows of the header. One column may be a live stream, so it is not read ahead."""
        first = list(islice((row for row in self._rows if filled(row[1])), 2 * (len(self.header) > 1)))
        cells = [each for _, each in first] + [[], []]
        wordings = cells[0] if self._layout.holds_texts and is_wording(self.header, *cells[:2]) else []
        self._rows = chain((row for row in first[bool(wordings) :] if not is_markup(row[1])), self._rows)
        return wordings

    def _is_one_text_a_row(self) -> bool:
        return self._layout.holds_texts and len(self.header) == 1

    def _open_workbook(self) -> Iterator[NumberedCells]:
        workbook = WorkbookTable(self.file, self._layout)
        self.header, self.sheets, self._left_out = workbook.header, workbook.names, workbook.left_out
        if len(self.sheets) > 1:
            self._notes.append(f"Reading the sheets {', '.join(map(quoted, self.sheets))} of {self.file}.")
        return iter(workbook)

    def _open_parquet(self, title: str | None) -> Iterator[NumberedCells]:
        rows = ParquetRows(self.file, title)
        self.header = rows.header
        if self._layout.header_at([(0, self.header)]) is None:
            raise self._layout.no_header(self.file)
        self._layout.check_names(self.header, self.file, 0)
        return ((line, ["" if value is None else str(value) for value in values]) for line, values in rows)

    def _open_text(self, lines: Iterator[NumberedLine]) -> Iterator[NumberedCells]:
        sample = list(islice(dropwhile(lambda line: not line[1].strip(), lines), SAMPLE_ROWS))
        if not sample:
            raise InputError(self.file, None, "is empty.")
        readings = {separator: list(loose_rows(sample, separator)) for separator in SEPARATORS}
        at = self._find_header(readings)
        if at is None:
            at = self._find_data(readings)
        rows = readings[self.separator]
        for line, cells in rows[:at]:
            # Above a header a title is plain to see. Where there is none, it may be a row with a slip.
            if not is_remark(cells) and (not self.header or len(filled(cells)) >= len(filled(self.header))):
                self._notes.append(
                    f"Took line {line} of {self.file}, {quoted(filled(cells)[0])}, for a title."
                )
        body: Iterator[NumberedLine] = chain(sample[rows[at][0] - sample[0][0] :], lines)
        is_fenced = any(opens_fence(text) for number, text in sample if number < rows[at][0])
        body = up_to_fence(body, self.file) if is_fenced else body
        separator = NO_SEPARATOR if self._is_one_text_a_row() else self.separator
        if self.separator in SELDOM_QUOTED:
            split = loose_rows(body, separator, self.file, len(self.header or self._layout.headerless))
        else:
            split = quoted_rows(body, separator, self.file)
        return islice(_with_row_numbers(split), 1 if self.header else 0, None)

    def _find_header(self, readings: dict[str, list[NumberedCells]]) -> int | None:
        found = {
            key: at for key, rows in readings.items() if (at := self._layout.header_at(rows)) is not None
        }
        if not found:
            return None
        by_name = "\t" if named_format(self.file) == "tsv" else ","

        def likelihood(separator: str) -> tuple[int, int, bool]:
            # A header of one column is found under every separator; the widest reading is the true one.
            line, cells = readings[separator][found[separator]]
            return -line, len(cells), separator == by_name

        self.separator = max(found, key=likelihood)
        rows, at = readings[self.separator], found[self.separator]
        line, header = rows[at]
        if rival := self._layout.rival(rows, at):
            raise self._layout.two_headers(self.file, rival, line)
        self._layout.check_names(header, self.file, line)
        self.header = [cell.lstrip(" ") for cell in header]
        return at

    def _find_data(self, readings: dict[str, list[NumberedCells]]) -> int:
        self.separator = max(
            readings, key=lambda key: sum(self._layout.fits(cells) for _, cells in readings[key])
        )
        if (at := self._layout.data_at(readings[self.separator])) is None:
            widest = max((rows[0][1] for rows in readings.values() if rows), key=len)
            raise self._layout.no_header(self.file, widest)
        return at

    def _checked_rows(self) -> Iterator[NumberedCells]:
        if (place := self.places.get("polarity")) is None:
            return self._rows
        rows = without_totals(self._rows, self.file, place)
        if self.separator != "," or place + 1 >= len(self.header):
            return rows
        name, is_known = header_key(self.header[place + 1]), place + 1 in self.places.values()
        return without_decimal_commas(rows, self.file, place, name, is_known)


class TableLine(int):
    """A line that a spreadsheet numbers otherwise, since cells above it hold line breaks."""

    row = 0


def _with_row_numbers(rows: Iterator[NumberedCells]) -> Iterator[NumberedCells]:
    row = 0
    for line, cells in rows:
        if (row := row + 1 if row else line) != line:
            line = TableLine(line)
            line.row = row
        yield line, cells


def _restored(cell: str) -> str:
    return unguarded(_RETURN_IN_A_WORKBOOK.sub("\n", cell) if "_x000D_" in cell else cell)
