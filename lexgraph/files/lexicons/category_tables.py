"""Tables that sort words into categories: long, with a row for each pair, or wide, with a column for each."""

import re
import unicodedata
from collections.abc import Sequence

from lexgraph import progress
from lexgraph.errors import Arg, InputError, Message, quoted
from lexgraph.files.cell_numbers import TOTALS
from lexgraph.files.inputs import File
from lexgraph.files.layouts import header_key
from lexgraph.files.lexicons.lexicon_tables import entries_of
from lexgraph.files.lexicons.ranges import Clamp
from lexgraph.files.lexicons.rated_words import (
    ALIASES,
    NAMED_VALUES,
    as_rated,
    numbers_in,
    take_values_from,
    value_in,
)
from lexgraph.files.tables import Layout, NumberedCells, Row, Table, parse_number
from lexgraph.model import Entry, near_spellings
from lexgraph.model.scale import scale_name

Categories = dict[str, list[Entry]]

_CATEGORY_NAMES = (
    "category",
    "emotion",
    "affectdimension",
    "dimension",
    "foundation",
    "sentiment",
    "label",
    "class",
)
_VALUE_NAMES = (
    "value",
    "score",
    "strength",
    "intensity",
    "emotion intensity score",
    "weight",
    "association",
    "flag",
    "valence",
)
_LAYOUT = Layout(
    {each: ALIASES.get(each, ()) for each in Entry._fields}
    | {"polarity": _VALUE_NAMES, "scale": _CATEGORY_NAMES},
    required=("word",),
    headerless=("word", "scale", "polarity"),
    is_data=lambda cells: value_in(cells[1]) is None and parse_number(cells[2]) is not None,
)
_MARKS = {"": False, "0": False, "false": False, "no": False, "1": True, "x": True, "true": True, "yes": True}
_YEAR = re.compile(r"-?(19|20)\d\d")  # in which a word was added, or with a minus taken out
_NO_CATEGORIES = ("neutral", "both", "mixed", "none", "unknown", "na", "n/a", "", *NAMED_VALUES)


def category_name(text: str) -> str:
    """As a scale may be named: `negemo` for "negemo (Negative Emotions)"."""
    name = re.sub(r"(?<=\S)\s*\(.*\)\s*$", "", unicodedata.normalize("NFKC", text))
    name = re.sub(r"[^\w.-]+", "_", name).strip("_.")
    return scale_name((name if name[:1].isalpha() else f"c{name}")[:40])


def read_categories(file: File, encoding: str | None, strict: bool) -> Categories:
    """Nothing, where the table is of another kind."""
    try:
        table = Table(file, _LAYOUT, encoding)
    except InputError:
        return {}
    if named := as_rated(file).column:
        if "scale" not in table.places or not table.header:
            return {}
        take_values_from(named, table)
    names = {column: header_key(table.header[at]) for column, at in table.places.items() if table.header}
    if names.get("scale") != "scale":
        if "polarity" in names.values() or ("polarity" in names and "scale" not in names):
            return {}
        table.is_quiet = True  # it may be read again, as a lexicon of sentiment
    rows = [row for row in table if any(row.cells[1:]) or not row.text("word").startswith("#")]
    if named and any((value_in(row.text("polarity")) or 0) > 1 for row in rows):
        return {}  # ratings, beside a column that sorts the words
    if names.get("scale") == "scale" or ("scale" in table.places and _names_categories(rows)):
        by_cell = _long(table, rows)
    elif (
        "polarity" in table.places or names.get("scale") == "sentiment" or not (by_cell := _wide(table, rows))
    ):
        return {}
    table.tell_what_is_left_out()
    by_name: dict[str, list[NumberedCells]] = {}
    for cell, own in by_cell.items():
        by_name.setdefault(category_name(cell), []).extend(own)
    categories = {}
    for name, own in by_name.items():
        categories[name] = entries_of(own, clamp := Clamp(file, strict))
        clamp.report()
    return categories


def _names_categories(rows: Sequence[Row]) -> bool:
    """Not where the column holds signs, with a slip or two among them, or only remarks on signed values."""
    cells = {row.text("scale").lower() for row in rows}
    others = [cell for cell in cells.difference(_NO_CATEGORIES) if parse_number(cell) is None]
    signs = ["positive", "negative", "neutral"]
    if any((value_in(row.text("polarity")) or 0) < 0 for row in rows):
        return False
    return any(not near_spellings(cell, signs) and not any(sign in cell for sign in signs) for cell in others)


def _long(table: Table, rows: Sequence[Row]) -> dict[str, list[NumberedCells]]:
    if "polarity" not in table.places:
        _refuse_unnamed_strengths(table, rows)
    if 2 * len(lists := [row for row in rows if re.search(r"\w[,;|]\s*\w", row.text("word"))]) > len(rows):
        raise InputError(table.file, lists[0].line, "lists several words in a cell.", "Give each word a row.")
    by_cell: dict[str, list[NumberedCells]] = {}
    for row in rows:
        if not (category := row.text("scale")):
            raise InputError(
                table.file, row.line, "the category is missing.", "Fill it in or delete the row."
            )
        cells = [
            row.text(column) if table.header or column in table.places else "" for column in Entry._fields
        ]
        cells[1] = cells[1] if "polarity" in table.places else "1"
        if not 0 <= abs(value := parse_number(cells[1]) or 0) <= 1:
            cause = f"the value {value:g} is outside the range of a scale."
            raise InputError(table.file, row.line, cause, "Give a category values from 0 to 1.")
        by_cell.setdefault(category, []).append((row.line, cells))
    return by_cell


def _refuse_unnamed_strengths(table: Table, rows: Sequence[Row]) -> None:
    """Or every word would count 1, whatever such a column says."""
    for place, name in enumerate(table.header):
        values = numbers_in(rows, place)
        if name.strip() and place not in table.places.values() and set(values) - {1} and max(values) <= 10:
            cause = f"does not say whether {quoted(name)} holds the words' strengths."
            how = Message("add {}", Arg("value_column", name)) if max(values) <= 1 else "put them from 0 to 1"
            raise InputError(table.file, None, cause, "If it does, {}. If not, delete the column.", how)


def _wide(table: Table, rows: Sequence[Row]) -> dict[str, list[NumberedCells]]:
    """A column is a category if it only marks words. One that gives every word 1 may count something."""
    by_name: dict[str, list[NumberedCells]] = {}
    blank = [""] * (len(Entry._fields) - 2)
    stray_numbers: list[tuple[Row, int]] = []
    for place, name in enumerate(table.header):
        if place == table.places["word"] or not name.strip():
            continue
        marks = [_is_member(row, place) for row in rows]
        strays = [row for row, mark in zip(rows, marks, strict=True) if mark is None]
        if any(marks) and 2 * len(strays) < len(rows):
            for row in strays:
                if parse_number(row.cells[place]) is None:
                    raise _no_mark(row, place)
                stray_numbers.append((row, place))
        if not strays and any(row.cell(place) != "1" for row in rows):
            members = (row for row, is_member in zip(rows, marks, strict=True) if is_member)
            by_name[name] = [(row.line, [row.text("word"), "1", *blank]) for row in members]
    numbers = [
        own for at, name in enumerate(table.header) if name not in by_name and (own := numbers_in(rows, at))
    ]
    if not any(by_name.values()) or sum(any(value % 1 for value in own) for own in numbers) > len(by_name):
        return {}  # ratings, perhaps with a column that flags some words
    if rows[1:] and rows[-1].text("word") in TOTALS:
        raise InputError(
            table.file, rows[-1].line, "seems to hold sums.", "Delete it, or move it up if it is a word."
        )
    # Among other columns of numbers, one of mostly ones counts something too, such as syllables.
    if stray_numbers and len(numbers) <= len({place for _, place in stray_numbers}):
        raise _no_mark(*stray_numbers[0])
    if len(by_name) < len(table.header) - 1:
        progress.note(f"Taking these columns of {table.file} as categories: {', '.join(by_name)}.")
    return by_name


def _no_mark(row: Row, place: int) -> InputError:
    cause = f"{quoted(row.cells[place])} is no mark for the category {quoted(row.table.header[place])}."
    cure = "Write 1 or X for a member and 0 or nothing for another word, or delete the column."
    return InputError(row.table.file, row.line, cause, cure)


def _is_member(row: Row, place: int) -> bool | None:
    cell = row.cell(place).strip().lower().removesuffix(".0").replace("\u2212", "-")
    return cell[0] != "-" if _YEAR.fullmatch(cell) else _MARKS.get(cell)
