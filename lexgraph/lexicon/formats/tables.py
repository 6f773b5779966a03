"""lexgraph's own lexicon file, and any other table of words and polarities."""

import csv
from collections.abc import Iterable, Iterator
from itertools import islice

from lexgraph.errors import InputError, quoted
from lexgraph.files.reading import File, read_lines
from lexgraph.files.tables import Layout, NumberedCells, Table, checked_word, parse_number
from lexgraph.forms import part_of_speech
from lexgraph.lexicon.entry import Entry, label_of
from lexgraph.lexicon.formats.ranges import RANGES, Clamp

HEADER = "\t".join(Entry._fields)

_NAMED_POLARITIES = {
    "positive": 1.0,
    "pos": 1.0,
    "+": 1.0,
    "negative": -1.0,
    "neg": -1.0,
    "-": -1.0,
    "neutral": 0.0,
}
_ALIASES = {
    "word": ("form", "term", "lemma", "token", "seed"),
    "polarity": ("score", "sentiment", "valence", "value"),
    "reliability": ("confidence",),
    "pos": ("part of speech",),
}
_FEWEST_ROWS_FOR_A_SCALE = 10


def _polarity(text: str) -> float | None:
    value = parse_number(text)
    return _NAMED_POLARITIES.get(text.strip().lower()) if value is None else value


_LAYOUT = Layout(
    {column: _ALIASES.get(column, ()) for column in Entry._fields},
    required=("word", "polarity"),
    headerless=("word", "polarity"),
    is_data=lambda cells: _polarity(cells[1]) is not None,
)


def own_rows(file: File, encoding: str | None) -> Iterator[NumberedCells]:
    """The rows under the header that lexgraph writes, whose words stand exactly as they are."""
    reader = csv.reader((text for _, text in read_lines(file, encoding)), delimiter="\t", strict=True)
    width = len(Entry._fields)
    try:
        for cells in islice(reader, 1, None):
            if len(cells) != width:
                if any(map(str.strip, cells[width:])):
                    cause = f"has {len(cells)} cells where the table has {width} columns."
                    raise InputError(file, reader.line_num, f"{cause} Remove the extra ones.")
                cells = (cells + [""] * width)[:width]
            if cells[1] != "polarity" and (cells[1] or any(map(str.strip, cells))):
                yield reader.line_num, cells
    except csv.Error as error:
        cure = "Close the quote, and write a quote inside a quoted cell twice."
        raise InputError(file, reader.line_num, f"is not a valid row ({error}). {cure}") from None


def table_rows(file: File, encoding: str | None) -> Iterator[NumberedCells]:
    """The rows of any table, with their cells in the order of an entry's fields."""
    for row in Table(file, _LAYOUT, encoding):
        yield row.line, [row.text(column) for column in Entry._fields]


def entries_of(rows: Iterable[NumberedCells], clamp: Clamp, one_sign: bool) -> list[Entry]:
    """With `one_sign`, a word that is given both signs is an error."""
    file = clamp.file
    entries: list[Entry] = []
    signs: dict[str, tuple[bool, int]] = {}
    # Columns other than the word repeat a few values, so each is parsed once.
    numbers: dict[str, float | None] = {"": None}
    parts: dict[str, tuple[str, ...]] = {}
    out_of_range = 0

    def number(name: str, text: str, line: int) -> float | None:
        if text not in numbers:
            numbers[text] = parse_number(text)
        value = numbers[text]
        if value is None:
            if text.strip():
                raise InputError(file, line, f"the {name} {quoted(text)} is not a number.")
            return None
        return clamp(name, value, line) if name in RANGES and not 0 <= value <= 1 else value

    for line, (word, given, reliability, distance, positive, negative, neutral, *rest) in rows:
        subjectivity, intensity, label, pos = rest
        if (polarity := _polarity(given)) is None:
            if word.startswith("#") and not given:
                continue
            cause = f"the polarity {quoted(given)} is not a number." if given else "the polarity is missing."
            raise InputError(file, line, f"{cause} Give one from -1 to 1.")
        if not -1 <= polarity <= 1:
            out_of_range += 1
            polarity = clamp("polarity", polarity, line)
        word = checked_word(word, file, line)
        if one_sign and polarity:
            was_positive, first_line = signs.setdefault(word, (polarity > 0, line))
            if was_positive != (polarity > 0):
                cause = f"{quoted(word)} has the opposite sign on line {first_line}."
                raise InputError(file, line, f"{cause} Keep one of the two.")
        if pos not in parts:
            tags = map(part_of_speech, pos.replace(";", ",").split(","))
            parts[pos] = tuple(dict.fromkeys(tag for tag in tags if tag))
        steps = number("distance", distance, line)
        entries.append(
            Entry(
                word,
                polarity,
                number("reliability", reliability, line),
                None if steps is None else int(steps),
                number("positive count", positive, line),
                number("negative count", negative, line),
                number("neutral count", neutral, line),
                number("subjectivity", subjectivity, line),
                number("intensity", intensity, line),
                # Otherwise the label follows the polarity, which is what somebody editing the file changes.
                "neutral" if label.strip().lower() == "neutral" else label_of(polarity),
                parts[pos],
            )
        )
    if len(entries) >= _FEWEST_ROWS_FOR_A_SCALE and 2 * out_of_range > len(entries):
        cause = f"{out_of_range:,} of its {len(entries):,} polarities are outside -1 to 1."
        raise InputError(file, None, f"{cause} Rescale them to that range, with 0 for neutral.")
    return entries
