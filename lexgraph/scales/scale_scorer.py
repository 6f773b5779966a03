"""A text's value on each of several scales."""

from collections.abc import Callable, Collection, Iterator, Mapping, Sequence
from functools import cache
from itertools import repeat
from typing import Any, NamedTuple

import numpy as np
from numpy.typing import NDArray

from lexgraph.errors import LexgraphError
from lexgraph.model import Entry
from lexgraph.model.scale import SENTIMENT, is_category
from lexgraph.scales.scale_matrix import ScaleMatrix
from lexgraph.scoring.look_up import TokenBatch
from lexgraph.scoring.scorer import LABELS, Scorer, Verdicts, to_six_decimals
from lexgraph.scoring.scores import Explanation, ScoredWord
from lexgraph.scoring.scoring_lexicon import ScoringLexicon
from lexgraph.shipped.idioms import idioms_of


class ScaleValue(NamedTuple):
    value: float
    words: int  # how many counted


class ScaleScores:
    """One text on several scales."""

    __slots__ = ("_explain", "_place", "cells", "names")

    def __init__(
        self,
        names: Sequence[str],
        cells: tuple[Any, ...],
        explain: Callable[[], list[dict[str, Explanation]]],
        place: int,
    ):
        self.names, self.cells = names, cells  # the number of tokens, then each scale's value and words
        self._explain, self._place = explain, place

    @property
    def tokens(self) -> int:
        return int(self.cells[0])

    @property
    def scales(self) -> dict[str, ScaleValue]:
        return dict(zip(self.names, map(ScaleValue, self.cells[1::2], self.cells[2::2]), strict=True))

    @property
    def matches(self) -> dict[str, Explanation]:
        """Each scale's words in the text. A negated one has the value 0."""
        return self._explain()[self._place]

    def as_dict(self, explain: bool = False) -> dict[str, Any]:
        scales: dict[str, dict[str, Any]] = {name: own._asdict() for name, own in self.scales.items()}
        for name, words in self.matches.items() if explain else ():
            scales[name]["matches"] = [word._asdict() for word in words]
        return {"tokens": self.tokens, "scales": scales}

    def as_row(self, explain: bool = False) -> dict[str, Any]:
        """For a table: `tokens`, then `anger`, `anger_words` and so on."""
        row = {"tokens": self.tokens}
        for name, own in self.as_dict(explain)["scales"].items():
            row |= {name if key == "value" else f"{name}_{key}": cell for key, cell in own.items()}
        return row

    def __repr__(self) -> str:
        return f"ScaleScores(tokens={self.tokens}, scales={self.scales})"


class _Counted(NamedTuple):
    """The words of a batch that count on one scale."""

    texts: NDArray[np.intp]
    entries: NDArray[np.intp]  # by their numbers in the matrix


class ScaleScorer:
    def __init__(
        self, scales: Mapping[str, Collection[Entry]], sentiment: ScoringLexicon, rules: str
    ) -> None:
        """`sentiment` cuts the texts into words. It also scores them, if `scales` has its name."""
        if rules not in ("default", "count"):
            raise LexgraphError("Scales have the rules default and count.", "Use one of them.")
        self.names, self._is_count = list(scales), rules == "count"
        self.sentiment = sentiment.scorer(rules)
        self._others = {name: entries for name, entries in scales.items() if name != SENTIMENT}
        self._matrix = ScaleMatrix(
            self._others, self.sentiment.look_up, idioms_of(sentiment.language), self._is_count
        )
        self._has_one_end = list(map(is_category, self._matrix.values))

    def judge(self, texts: Sequence[str]) -> Verdicts:
        return self._judge(texts)[0]

    def judge_with_entries(self, texts: Sequence[str]) -> tuple[Verdicts, list[list[tuple[int, Entry]]]]:
        """Also, for each scale, the entries that count, each once with the number of a text that holds it."""
        verdicts, counted = self._judge(texts)
        found = []
        for entries, (of_text, numbers) in zip(self._matrix.entries, counted, strict=True):
            pairs = dict.fromkeys(zip(of_text.tolist(), numbers.tolist(), strict=True))
            found.append([(text, entries[number]) for text, number in pairs])
        return verdicts, found

    def _judge(self, texts: Sequence[str]) -> tuple[Verdicts, list[_Counted]]:
        """A category's value is its words' sum over the root of the length. Two ends give their mean."""
        columns: dict[str, Verdicts] = {}
        if SENTIMENT in self.names:
            batch = (reading := self.sentiment.read(texts)).batch
            columns[SENTIMENT] = self.sentiment.verdicts(reading)[0:4:3]
        else:
            batch = self.sentiment.look_up.batch(texts)
        tokens, ends = batch.word_counts(), batch.first_words[batch.ends]
        counted = [
            _Counted(ends.searchsorted(hits.places[hits.counts]), hits.entries[hits.counts])
            for hits in self._matrix.hits(batch)
        ]
        each_scale = zip(self._others, self._matrix.values, self._has_one_end, counted, strict=True)
        for name, values, has_one_end, (of_text, numbers) in each_scale:
            own = values[numbers]
            words = np.bincount(of_text, minlength=len(texts))
            sums = np.bincount(of_text, np.sign(own) if self._is_count else own, len(texts))
            divisors = tokens if self._is_count else np.sqrt(tokens) if has_one_end else words
            columns[name] = [to_six_decimals(sums / np.maximum(divisors, 1)).tolist(), words.tolist()]
        return [tokens.tolist(), *(column for name in self.names for column in columns[name])], counted

    def scores(self, texts: Sequence[str], verdicts: Verdicts) -> Iterator[ScaleScores]:
        explain = cache(lambda: self.explain(texts))
        return map(
            ScaleScores, repeat(self.names), zip(*verdicts, strict=True), repeat(explain), range(len(texts))
        )

    def explain(self, texts: Sequence[str]) -> list[dict[str, Explanation]]:
        found = self._explained(self.sentiment.look_up.batch(texts))
        if SENTIMENT in self.names:
            found[SENTIMENT] = self.sentiment.explain(texts)
        return [{name: found[name][number] for name in self.names} for number in range(len(texts))]

    def _explained(self, batch: TokenBatch) -> dict[str, list[Explanation]]:
        starts, found = np.append(0, batch.first_words[batch.ends] + 1), {}
        spans = cache(lambda number: self.sentiment.look_up.spans(batch.texts[number]))
        for name, entries, hits in zip(
            self._others, self._matrix.entries, self._matrix.hits(batch), strict=True
        ):
            words: list[list[ScoredWord]] = [[] for _ in batch.texts]
            texts = starts.searchsorted(hits.places, "right") - 1
            columns = (each.tolist() for each in (texts, hits.places - starts[texts], *hits[1:]))
            for number, first, length, entry, counts in zip(*columns, strict=True):
                start, end = spans(number)[first][0], spans(number)[first + length - 1][1]
                word, value = entries[entry][:2]
                added = counts * (float(np.sign(value)) if self._is_count else value)
                words[number].append(
                    ScoredWord(
                        batch.texts[number][start:end],
                        start,
                        end,
                        word,
                        value,
                        added,
                        ("negation",) * (not counts),
                    )
                )
            found[name] = list(map(tuple, words))
        return found


class OneScale(Scorer):
    """A scale with the face of sentiment. Its value is the polarity, and its share of words subjectivity."""

    def __init__(self, scorer: ScaleScorer) -> None:
        super().__init__(scorer.sentiment.look_up)
        self._scorer = scorer

    def judge(self, texts: Sequence[str]) -> Verdicts:
        tokens, values, words = self._scorer.judge(texts)
        shares = to_six_decimals(np.divide(words, np.maximum(tokens, 1)))
        return [values, shares.tolist(), LABELS[np.sign(values).astype(int)].tolist(), words]

    def explain(self, texts: Sequence[str]) -> list[Explanation]:
        return [words for found in self._scorer.explain(texts) for words in found.values()]
