"""From how terms are used to the value of each in the field: what it adds to a text that affirms it once."""

from collections.abc import Mapping
from typing import NamedTuple

from lexgraph.adaptation.bounds import bounds_for, leans_in, topics
from lexgraph.adaptation.encoded import Encoded
from lexgraph.adaptation.fitting import fit
from lexgraph.adaptation.term_counts import TermCounts, Vector
from lexgraph.adaptation.training_set import TrainingSet, sort_texts, text_scores

HALF_TRUSTED_LABELS = 20


class Fitted(NamedTuple):
    values: Vector
    texts: TrainingSet
    trust: float


class Regression:
    """`highest` is each term's value at a polarity of 1, and `trust` how much to change without labels."""

    def __init__(self, counts: TermCounts, encoded: Encoded, highest: Vector, trust: float) -> None:
        self._counts, self._encoded, self._highest, self._trust = counts, encoded, highest, trust
        self._scores = text_scores(counts, encoded, counts.is_frequent & ~counts.is_phrase & ~topics(counts))

    def fit(self, labels: Mapping[int, int]) -> Fitted:
        counts, before = self._counts, self._counts.values
        texts = sort_texts(counts, self._encoded, self._scores, labels)
        bounds = bounds_for(counts, self._encoded, self._highest, leans_in(counts, texts), len(labels))
        trust = 1 - (1 - self._trust) * HALF_TRUSTED_LABELS / (HALF_TRUSTED_LABELS + len(labels))
        return Fitted(before + trust * (fit(counts, before, bounds, texts) - before), texts, trust)
