"""What the company of an adjective says of it: adjectives that are joined by *and* mostly share a sign."""

from dataclasses import dataclass

import numpy as np
from scipy.sparse import csr_array

from lexgraph.propagation.diffuse import tuning
from lexgraph.propagation.diffuse.meanings import Meanings
from lexgraph.propagation.diffuse.nodes import Vector
from lexgraph.propagation.diffuse.readings import Readings, weighted_mean


@dataclass(frozen=True)
class ConnotationEvidence:
    polarity: Vector
    share: Vector  # of the word's use that it speaks of, which is that as an adjective; 0 where it is silent


class Connotation:
    def __init__(self, meanings: Meanings, readings: Readings) -> None:
        self._meanings, self._readings = meanings, readings
        self._share = (meanings.goes_with.sum(axis=1) > 0) * (1 - readings.own_share(~meanings.adjectives))
        self._words_of_senses = csr_array(readings.own_senses.T * self._share * meanings.adjectives[:, None])

    def evidence(self, values: Vector) -> ConnotationEvidence:
        """`values` are the words' own. A form such as *noisier* has its lemma's connotation."""
        listed, lemmas = self._meanings.listed, self._readings.lemmas
        return ConnotationEvidence(
            *(np.where(listed, each, lemmas @ each) for each in (self._of_words(values), self._share))
        )

    def revise(self, verdicts: Vector, values: Vector) -> Vector:
        """Give each sense of an adjective its words' connotation, which then spreads to their relatives."""
        trust = np.minimum(self._words_of_senses.sum(axis=1), 1)
        of_company = weighted_mean(self._words_of_senses, self._of_words(self._readings.mean(values)))
        return np.asarray((1 - trust) * verdicts + trust * of_company)

    def _of_words(self, values: Vector) -> Vector:
        """Each of a word's company counts for all that go with it, which are surer than it alone."""
        edges = self._meanings.goes_with
        return np.clip(tuning.CONNOTATION_GAIN * weighted_mean(edges, weighted_mean(edges.T, values)), -1, 1)
