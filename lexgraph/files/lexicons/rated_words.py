"""Any table of words with a number each: a lexicon, seeds, or people's ratings on a range of their own."""

import os
from collections.abc import Sequence
from dataclasses import dataclass
from math import ceil

from lexgraph.errors import Arg, InputError, LexgraphError, Message, quoted
from lexgraph.files.inputs import File
from lexgraph.files.layouts import filled, header_key
from lexgraph.files.tables import Layout, Row, Table, parse_number
from lexgraph.model import Entry

Range = tuple[float, float]

ALIASES = {
    "word": ("form", "term", "lemma", "token", "seed", "words", "dicterm"),
    "polarity": ("score", "valence", "value", "sentiment"),
    "reliability": ("confidence",),
    "pos": ("part of speech",),
}
NAMED_VALUES = {"positive": 1, "pos": 1, "+": 1, "negative": -1, "neg": -1, "-": -1, "neutral": 0, "neu": 0}

_USUAL_RANGES = ((0, 1), (1, 3), (1, 5), (1, 7), (1, 9), (0, 10), (0, 100))
_SIGN_COLUMNS = ("sentiment", "sign", "label", "class", "orientation", "direction")
_COLUMNS_NAMED = 8


@dataclass(frozen=True)
class RatedFile(os.PathLike[str]):
    """A path, with what the user said of its values. It goes wherever a path does."""

    path: File
    column: str | None = None  # a name, or a number from 1
    range: Range | None = None

    def __fspath__(self) -> str:
        return os.fspath(self.path)

    __str__ = __fspath__


def rated(file: File, column: str | None, range: str | Sequence[float] | None) -> File:
    if range is None:
        return file if column is None else RatedFile(file, column)
    ends = [parse_number(str(end)) for end in (range.split(":") if isinstance(range, str) else range)]
    if len(ends) != 2 or ends[0] is None or ends[1] is None or ends[0] == ends[1]:
        cure = "Give its worst and its best value, as in {}.", Arg("range", "1:9")
        raise LexgraphError(f"{quoted(str(range))} is no range.", *cure)
    return RatedFile(file, column, (ends[0], ends[1]))


def as_rated(file: File) -> RatedFile:
    return file if isinstance(file, RatedFile) else RatedFile(file)


def value_in(cell: str) -> float | None:
    number = parse_number(cell)
    return NAMED_VALUES.get(cell.strip().lower()) if number is None else number


def word_rows(file: File, encoding: str | None, value_names: Sequence[str], is_gold: bool) -> list[Row]:
    """A row's `polarity` is in the column that the user named, or one of `value_names` or the usual ones.

    A gold list may have a `label` instead, and keeps its own range.
    """
    column, names = as_rated(file).column, (*value_names, *ALIASES["polarity"])
    layout = Layout(
        {each: ALIASES.get(each, ()) for each in Entry._fields} | {"polarity": names, "label": ("class",)},
        required=("word",),
        headerless=("word", "polarity"),
        is_data=lambda cells: value_in(cells[1]) is not None,
        equal_names={} if column else {"polarity": names[:-1]},
        has_more_columns=True,
    )
    table = Table(file, layout, encoding)
    if column is not None:
        take_values_from(column, table)
    rows = list(table)
    if table.places.keys().isdisjoint(["polarity", *["label"] * is_gold]):
        table.places["polarity"] = _place_of_signs(table, rows, is_gold)
    if not table.header and column is None and (wide := [row for row in rows if filled(row.cells[2:])]):
        values = [value for row in rows if (value := value_in(row.text("polarity"))) is not None]
        if wide[0] is rows[0] and value_in(rows[0].text("polarity")) is None:
            raise InputError(file, wide[0].line, "names no column word.", "Give the words' column that name.")
        # With tabs, a third cell is a remark. With commas, it may be a value's decimals, as in good,0,5.
        if table.separator != "\t" and (
            len(wide) < len(rows) or (table.separator == "," and wide[0].cells[2].isdecimal())
        ):
            cause = f"has {len(wide[0].cells)} cells where the table has 2 columns."
            raise InputError(file, wide[0].line, cause, "Write a word and its value, with a decimal point.")
        cure = "If the second holds the values, add {}", _options("2", values, is_gold)
        raise InputError(file, None, "has several columns, and no header.", *cure)
    return rows


def take_values_from(column: str, table: Table) -> None:
    """Make the column that the user named the table's `polarity`, and nothing else."""
    keys = list(map(header_key, table.header))
    place = int(column) - 1 if column.isdecimal() and len(column) < 9 else -1
    place = keys.index(header_key(column)) if header_key(column) in keys else place
    if place < 0 or place == table.places["word"]:
        known = ", ".join(map(quoted, filled(table.header)[:_COLUMNS_NAMED])) or "its columns' numbers"
        raise InputError(
            table.file, None, f"has no column of values named {quoted(column)}.", f"Give one of {known}."
        )
    table.places = {name: own for name, own in table.places.items() if own != place} | {"polarity": place}


def usual_range(values: Sequence[float]) -> Range:
    """The narrowest of the ranges that raters are given which holds these values."""
    low, high = min(values), max(values)
    if low < 0:
        return -(widest := ceil(max(-low, high))), widest
    return next((each for each in _USUAL_RANGES if each[0] <= low and high <= each[1]), (low, high))


def _options(column: str | None, values: Sequence[float], is_gold: bool = False) -> Message:
    """What to add to the command, as far as the file tells."""
    if is_gold:
        return Message("{}", Arg("gold_column", column))
    low, high = usual_range(values)
    added = [Arg("value_column", column)] * (column is not None)
    added += [Arg("range", f"{low:g}:{high:g}")] * (low != -1 or not added)
    return Message(" ".join("{}" for _ in added), *added)


def unclear_range(file: File, values: Sequence[float]) -> InputError:
    low, high = min(values), max(values)
    doubt = "it is not clear which are negative" if low >= 0 else "they are no polarities from -1 to 1"
    cause = f"its values run from {low:g} to {high:g}, so {doubt}."
    return InputError(
        file, None, cause, "If the middle of that range is neutral, add {}", _options(None, values)
    )


def numbers_in(rows: Sequence[Row], place: int) -> list[float]:
    """Nothing, unless the column mostly holds numbers, and they do not just count the rows."""
    cells = filled([row.cell(place) for row in rows])
    values = [value for cell in cells if (value := parse_number(cell)) is not None]
    counts_rows = len(values) > 2 and values == list(range(int(values[0]), int(values[0]) + len(values)))
    return values if 2 * len(values) > len(cells) and not counts_rows else []


def _place_of_signs(table: Table, rows: Sequence[Row], is_gold: bool) -> int:
    """The column of `positive` and `negative`, whatever its name, unless one of numbers may be meant."""
    named = {place: name for place, name in enumerate(table.header) if name.strip()}
    if numbers := {name: own for place, name in named.items() if (own := numbers_in(rows, place))}:
        name = min(numbers, key=lambda name: set(numbers[name]) <= {0, 1})  # a flag is the least likely
        options = _options(name, values := numbers[name], is_gold)
        cure = Message("If {} holds them, add {}", quoted(name), options)
        if not is_gold and min(values) >= 0 and max(values) <= 1:  # 0 may be "not at all", or the worst
            words = "If {} is a category, add {}. If it holds ratings from worst to best, add {}"
            cure = Message(words, quoted(name), Arg("scale", name), options)
        raise InputError(table.file, None, "does not say which column holds the values.", cure)
    signs = [
        place
        for place in named.keys() - {table.places["word"]}
        if 2 * sum(row.cell(place).strip().lower() in NAMED_VALUES for row in rows) > len(rows)
    ]
    if len(signs) != 1:
        raise InputError(
            table.file, None, "has no header that names word and polarity.", "Put one in the first row."
        )
    return signs[0]


def sign_conflict(row: Row) -> InputError | None:
    """The error of a row that another column calls negative, for where its value says the opposite."""
    own = row.table.places["word"], row.table.places.get("polarity")
    for place, (name, cell) in enumerate(zip(row.table.header, row.cells, strict=False)):
        is_sign = header_key(name) in _SIGN_COLUMNS and (value_in(cell) or 0) < 0
        if place not in own and (is_sign or cell.strip().lower() in ("negative", "neg")):
            word, column = quoted(row.text("word")), quoted(name or str(place + 1))
            cause = f"{word} is negative under {column}, and has the value {row.text('polarity')}."
            cure = "Give negative words a minus sign, or keep only one of the two columns."
            return InputError(row.table.file, row.line, cause, cure)
    return None
