"""Short passages of the texts, with their scored words marked."""

from collections import Counter
from collections.abc import Iterable
from functools import lru_cache
from typing import NamedTuple

from lexgraph.reporting.pile import Pile
from lexgraph.reporting.tallies import Place
from lexgraph.scoring import roles
from lexgraph.scoring.scorer import Scorer

_TOKENS_AROUND, _CHARACTERS_AROUND = 22, 160
_SPELLINGS = 6
_WHOLE = 160  # a text this short is quoted whole


class Mark(NamedTuple):
    start: int  # in the quote
    end: int
    value: float  # what the word adds to its text


class Quote(NamedTuple):
    text: str  # exactly as it stands
    line: int  # of the file, or else the text's number from 1
    marks: tuple[Mark, ...]
    focus: tuple[int, int]  # where its subject or word stands
    cut: tuple[bool, bool]  # whether the text goes on before it, and after it


class _Passage(NamedTuple):
    text: str
    spans: list[tuple[int, int]]
    keys: list[str]
    ends: list[bool]  # for each token, whether it ends a sentence
    marks: list[Mark]


class Quoter:
    def __init__(self, pile: Pile, scorer: Scorer) -> None:
        self._pile, self._scorer = pile, scorer
        self._passage = lru_cache(maxsize=16)(self._read)

    def quotes(self, places: Iterable[Place], most: int) -> list[Quote]:
        found: dict[str, Quote] = {}
        for place in places:
            if len(found) < most:
                quote = self._quote(place)
                if all(other.line != quote.line for other in found.values()):
                    found.setdefault("".join(filter(str.isalpha, quote.text.casefold()))[:60], quote)
        return list(found.values())

    def spelled(self, name: str, places: Iterable[Place]) -> str:
        """A subject's name as the texts write it: "JFK", but "bag" though a sentence starts with it."""
        spellings: Counter[str] = Counter()
        for place in places:
            passage = self._passage(place.text)
            if " ".join(passage.keys[place.first : place.last + 1]) == name:
                written = " ".join(
                    passage.text[passage.spans[place.first][0] : passage.spans[place.last][1]].split()
                )
                spellings[written.lower() if passage.ends[place.first - 1] else written] += 1
            if spellings.total() >= _SPELLINGS:
                break
        return max(spellings, key=lambda written: (written.islower(), spellings[written]), default=name)

    def _quote(self, place: Place) -> Quote:
        text, spans, _, ends, marks = self._passage(place.text)
        focus = spans[place.first][0], spans[place.last][1]
        start, end = len(text) - len(text.lstrip()), len(text.rstrip())
        if len(text) > _WHOLE:
            first, last = place.first, place.last
            while first > max(0, place.first - _TOKENS_AROUND) and not ends[first - 1]:
                first -= 1
            while last < min(len(spans) - 1, place.last + _TOKENS_AROUND) and not ends[last]:
                last += 1
            start = (
                max(spans[first][0], focus[0] - _CHARACTERS_AROUND)
                if first
                else max(start, focus[0] - _CHARACTERS_AROUND)
            )
            end = min(spans[last][1], focus[1] + _CHARACTERS_AROUND)
        inside = (mark for mark in marks if start <= mark.start and mark.end <= end)
        return Quote(
            text[start:end],
            self._pile.lines[place.text],
            tuple(Mark(mark.start - start, mark.end - start, mark.value) for mark in inside),
            (focus[0] - start, focus[1] - start),
            (bool(text[:start].strip()), bool(text[end:].strip())),
        )

    def _read(self, number: int) -> _Passage:
        reading = self._scorer.read([text := self._pile.text(number)])
        tokens = [reading.batch.tokens.table[row] for row in reading.batch.words.tolist()]
        ends = [bool(token.role & roles.STOP) for token in tokens]
        [words] = self._scorer.explained(reading)
        marks = [Mark(word.start, word.end, word.value) for word in words if word.value]
        return _Passage(text, self._scorer.look_up.spans(text), [token.key for token in tokens], ends, marks)
