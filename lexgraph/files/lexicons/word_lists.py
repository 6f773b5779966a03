"""VADER's and AFINN's files: a word, a tab and a score on the file's own scale, with no header or quoting."""

from collections.abc import Sequence
from pathlib import Path

from lexgraph import progress
from lexgraph.errors import InputError, quoted
from lexgraph.files.cell_numbers import check_is_no_total
from lexgraph.files.inputs import File, read_lines
from lexgraph.files.lexicons.ranges import Clamp
from lexgraph.files.lexicons.rated_words import unclear_range
from lexgraph.files.tables import checked_word, parse_number
from lexgraph.model import Entry, label_of

VADER_SCALE = 4
AFINN_SCALE = 5


def is_vader(first_lines: Sequence[str]) -> bool:
    """Its rows end in the list of the raters' values."""
    return any(len(row) == 4 and row[3].strip('" ').startswith("[") for row in _rows(first_lines)[:1])


def is_afinn(file: File) -> bool:
    return "afinn" in Path(file).name.lower()


def _rows(lines: Sequence[str]) -> list[list[str]]:
    rows = [line.strip().split("\t") for line in lines if "\t" in line.strip()]
    return rows if rows and parse_number(rows[0][1]) is not None else []  # else it has a header


def scale_of(file: File, first_lines: Sequence[str]) -> int | None:
    """The scale of a VADER or AFINN file, or None for any other table."""
    if is_vader(first_lines):
        return VADER_SCALE
    if not (rows := _rows(first_lines)) or len(rows[0]) != 2:
        return None
    scores = [abs(score) for row in rows if (score := parse_number(row[1])) is not None]
    large = sum(score > 1 for score in scores)
    # One large value among small ones is a slip, to be reported; it does not set a scale.
    if max(scores) > AFINN_SCALE or not (is_afinn(file) or (large > 1 and 2 * large >= len(scores))):
        return None
    whole = all(score.is_integer() for score in scores)
    scale = AFINN_SCALE if whole or max(scores) > VADER_SCALE else VADER_SCALE
    return scale


def read_word_list(file: File, scale: int, encoding: str | None, clamp: Clamp) -> list[Entry]:
    """Unless the name or VADER's lists tell the scale, it takes a negative score to show where 0 is."""
    entries: list[Entry] = []
    is_named, total = is_afinn(file), 0.0
    for line, text in read_lines(file, encoding):
        word, _, rest = text.strip().partition("\t")
        if not word or (not rest and (not entries or word.startswith("#"))):  # blank, a title or a comment
            continue
        score, _, ratings = rest.partition("\t")
        is_named |= ratings.endswith("]")
        if (value := parse_number(score)) is None:
            cause = f"the score {quoted(score)} is not a number." if score else "the score is missing."
            raise InputError(file, line, cause, "Write a word, a tab and its score.")
        check_is_no_total(word, value, total if len(entries) > 1 else None, file, line)
        total += value
        polarity = clamp("polarity", value / scale, line)
        entries.append(Entry(checked_word(word, file, line), polarity, label=label_of(polarity)))
        clamp.check_sign(entries[-1], line)
    if not is_named:
        if (
            min(values := [entry.polarity * scale for entry in entries]) >= 0
        ):  # ratings, of which the low are bad
            raise unclear_range(file, values)
        progress.note(f"Reading {Path(file).name} on a scale from -{scale} to {scale}.")
    return entries


def read_bare_words(file: File, encoding: str | None) -> list[Entry]:
    """A word a line, each with the value 1, under the header `word` or none."""
    lines = ((line, text.strip()) for line, text in read_lines(file, encoding))
    words = [checked_word(text, file, line) for line, text in lines if text and not text.startswith("#")]
    has_header = bool(words) and words[0].lower() in ("word", "words", "seed", "seeds")
    return [Entry(word, 1.0, label="positive") for word in words[has_header:]]
