"""Short passages of the texts, with their scored words marked."""

import re
from bisect import bisect_left
from collections import Counter
from collections.abc import Callable, Sequence
from functools import cache, partial
from typing import NamedTuple

import numpy as np
from numpy.typing import NDArray

from lexgraph.reporting.mentions import Uses
from lexgraph.reporting.report_texts import ReportTexts
from lexgraph.scoring.scorer import Scorer

_AROUND = 160  # characters on each side at most; a text of this length is quoted whole
_SENTENCE_END = re.compile(r"[.!?…؟]+[\"'”’)]*\s+|[。！？]\s*")


class Mark(NamedTuple):
    start: int
    end: int
    value: float  # what the word adds to its text


class Quote(NamedTuple):
    text: str  # exactly as it stands
    line: int  # of the file, or else the text's number from 1
    marks: tuple[Mark, ...]  # by their place in the quote
    focus: tuple[int, int]  # where its subject or word stands
    cut: tuple[bool, bool]  # whether the text goes on before it, and after it
    row: int  # as a spreadsheet numbers it, in which a cell may hold several lines
    group: str
    period: str


def quote(texts: ReportTexts, number: int, focus: tuple[int, int], marks: Sequence[Mark]) -> Quote:
    """The sentence around `focus`. The marks are those of the whole text, in order."""
    text = texts.texts[number]
    start, end = 0, len(text)
    if len(text.strip()) > _AROUND:
        start, end = max(focus[0] - _AROUND, 0), min(focus[1] + _AROUND, end)
        before = [found.end() for found in _SENTENCE_END.finditer(text, start, focus[0])]
        after = _SENTENCE_END.search(text, focus[1], end)
        start = before[-1] if before else start and max(start, text.find(" ", start, focus[0]))
        end = (
            after.end()
            if after
            else end
            if end == len(text)
            else max(text.rfind(" ", focus[1], end), 0) or end
        )
    start += len(text[start:end]) - len(text[start:end].lstrip())
    end = start + len(text[start:end].rstrip())
    inside = marks[bisect_left(marks, (start,)) : bisect_left(marks, (end,))]
    return Quote(
        text[start:end],
        texts.lines[number],
        tuple(Mark(mark.start - start, min(mark.end, end) - start, mark.value) for mark in inside),
        (focus[0] - start, focus[1] - start),
        (bool(text[:start].strip()), bool(text[end:].strip())),
        texts.rows[number],
        *texts.parts_of(number),
    )


def distinct(candidates: Sequence[Callable[[], Quote]], most: int) -> tuple[Quote, ...]:
    """The first few that are no copies of each other."""
    found: dict[str, Quote] = {}
    for make in candidates:
        if len(found) < most:
            made = make()
            found.setdefault("".join(filter(str.isalpha, made.text.casefold()))[:60], made)
    return tuple(found.values())


class Quoter:
    """For uses that are known by their tokens."""

    def __init__(self, texts: ReportTexts, scorer: Scorer) -> None:
        self._texts, self._scorer = texts, scorer
        self._spans, self._marks = cache(self._read_spans), cache(self._read_marks)  # a text may be a book

    def quotes(self, uses: Uses, most: int) -> tuple[Quote, ...]:
        return distinct([partial(self._quote, use) for use in uses], most)

    def spelled(self, name: str, uses: Uses) -> str:
        """A subject's name as the texts write it: "JFK", but "bag" though a sentence starts with it."""
        spellings: Counter[str] = Counter()
        for use in uses:
            text, (start, end) = self._texts.texts[use["text"]], self._focus(use)
            if self._scorer.look_up.grammar.fold(written := " ".join(text[start:end].split())) == name:
                opens = not use["first"] or _SENTENCE_END.search(text, max(start - 3, 0), start)
                spellings[written.lower() if opens else written] += 1
        return max(spellings, key=lambda written: (written.islower(), spellings[written]), default=name)

    def _quote(self, use: np.void) -> Quote:
        return quote(self._texts, int(use["text"]), self._focus(use), self._marks(int(use["text"])))

    def _focus(self, use: np.void) -> tuple[int, int]:
        spans = self._spans(int(use["text"]))
        return int(spans[use["first"], 0]), int(spans[use["last"], 1])

    def _read_spans(self, number: int) -> NDArray[np.int32]:
        return np.array(self._scorer.look_up.spans(self._texts.texts[number]), np.int32)

    def _read_marks(self, number: int) -> list[Mark]:
        [words] = self._scorer.explain([self._texts.texts[number]])
        return [Mark(word.start, word.end, word.value) for word in words if word.value]
