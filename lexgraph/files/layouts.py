"""What a kind of table holds, and where in a file's first rows it starts."""

from collections.abc import Callable, Iterable, Mapping, Sequence
from dataclasses import dataclass, field
from itertools import chain

from lexgraph.errors import Arg, InputError, Message, quoted
from lexgraph.files.header_rows import is_wording
from lexgraph.files.inputs import File
from lexgraph.files.splitting import NumberedCells

# Beside the name of a column that is wanted, these make a row a header beyond doubt.
_USUAL_NAMES = {"id", "label", "date", "rating", "stars"}
_CELLS_NAMED = 8


@dataclass(frozen=True)
class Layout:
    """What a kind of table holds."""

    # Each column's name here, with the other names that a header may give it.
    columns: Mapping[str, Sequence[str]]
    required: Sequence[str]
    # Where the header may be left out: the columns in order, and a test that a row is data.
    headerless: Sequence[str] = ()
    is_data: Callable[[list[str]], bool] = lambda cells: True
    # Running text: its column may be chosen, and a table of one column has no separator.
    holds_texts: bool = False
    # For a column, other names that are equally likely: a header with two of them must have its own too.
    equal_names: Mapping[str, Sequence[str]] = field(default_factory=dict)
    has_more_columns: bool = False  # without a header, than those of `headerless`

    def locate(self, header: Sequence[str]) -> dict[str, int]:
        names = [header_key(cell) for cell in header]
        places = {}
        for column, aliases in self.columns.items():
            if found := [key for name in (column, *aliases) if (key := header_key(name)) in names]:
                places[column] = names.index(found[0])
        return places

    def fits(self, cells: list[str]) -> bool:
        """Whether this is a row of a table without a header."""
        return 0 < len(self.headerless) <= len(cells) and self.is_data(cells)

    def header_at(self, rows: Sequence[NumberedCells]) -> int | None:
        for at, (_, cells) in enumerate(rows):
            if self.locate(cells).keys() >= set(self.required):
                above, below = (
                    [at for at in places if filled(rows[at][1])]
                    for places in (range(at), range(at + 1, len(rows)))
                )
                is_second = (
                    self.holds_texts
                    and above
                    and is_wording(rows[above[-1]][1], cells, rows[below[0]][1] if below else [])
                )
                return above[-1] if is_second else at
            if self.fits(cells):
                break
        return None

    def data_at(self, rows: Sequence[NumberedCells]) -> int | None:
        """Past the titles. What may be a row with a slip in it is data, so that the slip is reported."""
        if not any(self.fits(cells) for _, cells in rows):
            return None
        at = next(at for at, (_, cells) in enumerate(rows) if self.fits(cells) or not _is_title(cells))
        # A slip in a text would not show, so there it is a header with other names.
        return None if self.holds_texts and not self.fits(rows[at][1]) else at

    def rival(self, rows: Sequence[NumberedCells], at: int) -> int | None:
        """A line above the header that may be the true one, if the header is a row that says `comment`."""
        header = rows[at][1]
        if len(self.locate(header)) > 1 or not _USUAL_NAMES.isdisjoint(map(header_key, header)):
            return None
        above = [(line, cells) for line, cells in rows[:at] if filled(cells)]
        if len(filled(header)) == 1:
            if any("".join(cells).count('"') % 2 for _, cells in above):  # it stands inside a quoted cell
                return above[0][0]
            is_own_name = header_key(filled(header)[0]) in map(header_key, self.required)
            if is_own_name and all(_is_title(cells) for _, cells in above):
                return None
        if at and not filled(rows[at - 1][1]) and all(filled(cells) for _, cells in rows[at + 1 : at + 2]):
            return None  # an empty row sets it apart
        # A header names every column that a row fills, but perhaps the first.
        places = {place for place, cell in enumerate(header) if place and cell.strip()}
        named = (
            line for line, cells in above if places <= {at for at, cell in enumerate(cells) if cell.strip()}
        )
        return next(named, None)

    def check_names(self, header: Sequence[str], file: File, line: int) -> None:
        """Refuse a header that leaves open which column is meant."""
        names = [header_key(cell) for cell in header]
        for column, place in self.locate(header).items():
            if names.count(names[place]) > 1:
                raise InputError(file, line, f"two columns are named {quoted(names[place])}.", "Rename one.")
            others = [name for name in map(header_key, self.equal_names.get(column, ())) if name in names]
            if header_key(column) not in names and others[1:]:
                cause = f"both {quoted(others[0])} and {quoted(others[1])} may hold the {column}."
                if self.holds_texts:
                    raise InputError(file, line, cause, "Choose with {}.", Arg("column"))
                raise InputError(file, line, cause, f"Rename the right one to {column}.")

    def no_header(self, file: File, first_row: Sequence[str] = ()) -> InputError:
        if self.holds_texts:
            cure = Message("Name the texts' column in the first row and in {}.", Arg("column"))
            cells = ", ".join(quoted(cell, 30) for cell in filled(first_row)[:_CELLS_NAMED])
            start = f" Its first row has {cells}." * (len(first_row) > 1)
            return InputError(file, None, f"has no column named {quoted(self.required[0])}.{start}", cure)
        names = " and ".join(self.headerless if len(self.headerless) == 2 else self.required)
        return InputError(file, None, f"has no header that names {names}.", "Put one in the first row.")

    def two_headers(self, file: File, rival: int, line: int) -> InputError:
        cause = f"has no column named {quoted(self.required[0])}, and line {line} may be a row or the header."
        choose = (
            Message("Name the texts' column with {}", Arg("column")) if self.holds_texts else "Rename one"
        )
        return InputError(file, rival, cause, "{}, or delete the lines above the header.", choose)


def header_key(cell: str) -> str:
    return " ".join(cell.lower().replace("_", " ").replace("-", " ").split()).strip("#: ")


def find_column(columns: Iterable[str], names: Sequence[str]) -> str | None:
    """The column with the earliest of the names, in any letter case. `user.id` finds `tweet.user.id`."""
    by_key, keys = {header_key(column): column for column in columns}, list(map(header_key, names))
    inner = (column for key in keys for own, column in by_key.items() if own.endswith(f".{key}"))
    return next(chain((by_key[key] for key in keys if key in by_key), inner), None)


def filled(cells: Sequence[str]) -> list[str]:
    return [cell.strip() for cell in cells if cell.strip()]


def is_remark(cells: Sequence[str]) -> bool:
    """An empty row, a comment, a fence, or the line that tells Excel the separator."""
    return not filled(cells) or filled(cells)[0].startswith(("#", "sep=", "```"))


def _is_title(cells: Sequence[str]) -> bool:
    texts = filled(cells)
    return is_remark(cells) or (len(texts) == 1 and (" " in texts[0] or not texts[0].islower()))
