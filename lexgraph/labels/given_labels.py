"""The labels that people give to texts: names, signs, 0 and 1, or stars."""

from collections.abc import Callable, Collection

from lexgraph.corpora.text_files import NAMED_LABELS
from lexgraph.errors import LexgraphError, quoted
from lexgraph.files.layouts import find_column
from lexgraph.files.tables import parse_number
from lexgraph.model import Label, label_of

STAR_NAMES = ("stars", "star rating", "rating", "star")

Given = float | str
Refusal = Callable[[int | None, str, str], LexgraphError]  # makes the error of a line, a cause and a cure

_UNLABELLED = ("", "na", "n/a", "nan", "null", "none", "-", "?")
_CURE = "Use positive, negative and neutral, 1, -1 and 0, or 1 to 5 stars."


def given_label(cell: str, line: int, refusal: Refusal) -> Given | None:
    """The label as written, or None. What a number means is known only from all of a file's labels."""
    text = cell.strip().lower()
    if text in NAMED_LABELS:
        return text
    if text in _UNLABELLED:
        return None
    value = parse_number(text.removesuffix("stars").removesuffix("star").removesuffix("/5"))
    if value is None or not -1 <= value <= 5:
        raise refusal(line, f"the label {quoted(text)} is not known.", _CURE)
    return round(value, 2) or (value and value / abs(value) / 100)  # few values, each with its sign


def label_meanings(given: Collection[Given], column: str, refusal: Refusal) -> dict[Given, Label]:
    numbers = {value for value in given if not isinstance(value, str)}
    meanings: dict[Given, Label] = {
        value: label_of(NAMED_LABELS[value]) for value in given if isinstance(value, str)
    }
    low, high = min(numbers, default=0), max(numbers, default=0)
    named_stars = find_column([column], STAR_NAMES) is not None
    if 2 < high < 5 and low >= 1 and any(2 < value < 4 for value in numbers) and "star" not in column.lower():
        cause = f"has labels from {low:g} to {high:g}, so 3 may be positive, or neutral as three stars are."
        raise refusal(
            None,
            cause,
            "Use negative, neutral and positive, or name the column stars if they are out of five.",
        )
    if high > 1 and (low < 0.5 or (high == 2 and low == 1 and not named_stars)):
        raise refusal(None, f"has labels from {low:g} to {high:g}, which are neither signs nor stars.", _CURE)
    if high > 1 or (named_stars and low >= 1):
        return meanings | {
            stars: "positive" if stars >= 4 else "negative" if stars <= 2 else "neutral" for stars in numbers
        }
    if low >= 0:  # 0 and 1, or a share between them
        return meanings | {value: label_of(value - 0.5) for value in numbers}
    return meanings | {value: label_of(value) for value in numbers}


class GivenLabels:
    """A column that is filled in for some of the texts."""

    def __init__(self, column: str, refusal: Refusal) -> None:
        self._column, self._refusal = column, refusal
        self._given: dict[int, Given] = {}

    def add(self, number: int, cell: str, line: int) -> None:
        if cell and (given := given_label(cell, line, self._refusal)) is not None:
            self._given[number] = given

    def by_number(self) -> dict[int, Label]:
        if not self._given:
            cause = f"has no label in the column {quoted(self._column)}."
            raise self._refusal(None, cause, "Label some of the texts, chosen at random.")
        meanings = label_meanings(set(self._given.values()), self._column, self._refusal)
        return {number: meanings[given] for number, given in self._given.items()}
