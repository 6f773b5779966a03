"""From how terms are used to what each is worth in the field.

A term's worth is what it adds to a text that affirms it once.
"""

from collections.abc import Mapping
from dataclasses import dataclass

import numpy as np

from lexgraph.adaptation.encoded import Encoded
from lexgraph.adaptation.fitting import Room, fit
from lexgraph.adaptation.gates import Claims, Leans, claims, topics
from lexgraph.adaptation.sorting import Sorted, are_long, sort_texts, text_scores
from lexgraph.adaptation.term_uses import TermCounts, Vector

HALF_SURE_TEXTS = 10  # with this many texts, a term's own evidence counts half
HALF_TRUSTED_LABELS = 20
GAIN = 3.0  # how much wider the leans alone would spread the texts than the general lexicon does
STRONGEST, FULL_LEAN = 0.8, 0.4  # the polarity that a term can grow to, and the lean that this takes
PLAIN_OPINION_KEPT = 0.3
AGREEMENT = (0.3, 0.6)  # the mean side of a term's texts at which it may lose all, and nothing

_SHRINKAGE = 5  # texts with no lean that each term is taken to have besides its own


@dataclass(frozen=True)
class Lesson:
    after: Vector
    texts: Sorted
    trust: float


class Learner:
    """`highest` is what a polarity of 1 is worth, and `trust` how much to change without labels."""

    def __init__(self, counts: TermCounts, encoded: Encoded, highest: Vector, trust: float) -> None:
        self._counts, self._encoded, self._highest, self._trust = counts, encoded, highest, trust
        self._is_topic = topics(counts)
        is_word = np.array([not term.parts for term in counts.terms], dtype=bool)
        self._scores = text_scores(counts, encoded, counts.is_frequent & is_word & ~self._is_topic)

    def learn(self, labels: Mapping[int, int]) -> Lesson:
        counts, before = self._counts, self._counts.worth
        texts = sort_texts(counts, self._encoded, self._scores, labels)
        leans = _leans(counts, texts)
        granted = claims(counts, self._encoded, self._is_topic, leans, len(labels))
        worth = fit(counts, before, self._room(leans, granted), texts)
        trust = 1 - (1 - self._trust) * HALF_TRUSTED_LABELS / (HALF_TRUSTED_LABELS + len(labels))
        return Lesson(before + trust * (worth - before), texts, trust)

    def _room(self, leans: Leans, granted: Claims) -> Room:
        counts, before = self._counts, self._counts.worth
        sign = np.where((before == 0) | granted.flips, np.sign(leans.lean), np.sign(before))
        size = abs(before) * ~granted.flips
        kept = np.maximum(
            np.interp(leans.side * sign, AGREEMENT, (0, 1)), PLAIN_OPINION_KEPT * granted.is_plain
        )
        least = np.where(granted.may_weaken, kept * size, size)
        growth = np.minimum(abs(leans.lean) / FULL_LEAN, 1) * granted.may_grow
        most = size + np.maximum(STRONGEST * self._highest - size, 0) * growth
        guess = size
        if are_long(counts):  # no one word decides a long text, so the fit alone would learn too slowly
            spread = (leans.presence @ (leans.lean * granted.is_opinion)).std() or np.inf
            learned = GAIN * counts.totals.std() / spread * leans.lean * sign
            guess = size + (learned - size) * counts.texts_with / (counts.texts_with + HALF_SURE_TEXTS)
        return Room(sign, np.clip(guess, least, most), least, most)


def _leans(counts: TermCounts, texts: Sorted) -> Leans:
    presence, weights = counts.evidence.copy(), texts.weights + 1e-9
    presence.data = np.clip(presence.data, -1, 1)
    offsets = texts.sides - np.average(texts.sides, weights=weights)
    pull, mass = (weights * offsets) @ presence, weights @ abs(presence)
    error = np.sqrt(weights**2 @ presence.power(2) * np.average(offsets**2, weights=weights)) + 1e-6
    side = (texts.sureness * texts.sides) @ presence / (texts.sureness @ abs(presence) + 1)
    return Leans(presence, side, pull / (mass + _SHRINKAGE * weights.mean()), pull / error)
