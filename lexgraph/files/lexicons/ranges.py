"""What is wrong with a lexicon's values: one outside its range, or a word with both signs."""

from collections import Counter

from lexgraph import progress
from lexgraph.errors import InputError, quoted
from lexgraph.files.inputs import File
from lexgraph.model import Entry

RANGES = {
    "polarity": (-1.0, 1.0),
    "reliability": (0.0, 1.0),
    "subjectivity": (0.0, 1.0),
    "intensity": (0.0, 5.0),
}
_MOST_WARNINGS = 10


class Clamp:
    """Brings a file's values into range and reports them by line. Strict refuses a bad polarity instead."""

    def __init__(self, file: File, strict: bool = False) -> None:
        self.file, self._strict = file, strict
        self._complaints: list[str] = []
        self.counts: Counter[str] = Counter()
        self._first_signs: dict[str, tuple[bool, int]] = {}

    def __call__(self, name: str, value: float, line: int) -> float:
        low, high = RANGES[name]
        if low <= value <= high:
            return value
        cause = f"the {name} {value:g} is outside {low:g} to {high:g}"
        if self._strict and name == "polarity":
            raise InputError(self.file, line, f"{cause}.", "Give a number in that range.")
        clamped = min(max(value, low), high)
        self._complain(name, line, f"{cause}; using {clamped:g}.")
        return clamped

    def check_sign(self, entry: Entry, line: int) -> None:
        if not entry.polarity:
            return
        was_positive, first_line = self._first_signs.setdefault(entry.word, (entry.polarity > 0, line))
        if was_positive != (entry.polarity > 0):
            cause = f"{quoted(entry.word)} has the opposite sign on line {first_line}"
            if self._strict:
                raise InputError(self.file, line, f"{cause}.", "Keep one of the two.")
            self._complain("sign", line, f"{cause}; using their mean.")

    def report(self) -> None:
        for complaint in self._complaints:
            progress.warn(complaint)
        if more := self.counts.total() - len(self._complaints):
            fate = "clamped or averaged" if self.counts["sign"] else "clamped"
            progress.warn(str(InputError(self.file, None, f"{more:,} more values were {fate}.")))

    def _complain(self, fault: str, line: int, cause: str) -> None:
        self.counts[fault] += 1
        if len(self._complaints) < _MOST_WARNINGS:
            self._complaints.append(str(InputError(self.file, line, cause)))
