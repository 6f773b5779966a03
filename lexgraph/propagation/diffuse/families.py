"""The encoder can misread a single form, so a word's forms are averaged."""

from dataclasses import replace

import numpy as np
from scipy.sparse import csr_array

from lexgraph.propagation.diffuse import tuning
from lexgraph.propagation.diffuse.nodes import Vector
from lexgraph.propagation.diffuse.usage_evidence import UsageEvidence


def pooled(usage: UsageEvidence, lemmas: csr_array, zipf: Vector) -> UsageEvidence:
    """A lemma and its forms get their mean, in which common forms count most."""
    family = np.arange(len(zipf))
    forms, of_forms = lemmas.nonzero()
    family[forms] = of_forms
    weights = usage.encoded * 10 ** (zipf / 2)

    def mean(values: Vector) -> Vector:
        sums, totals = (np.bincount(family, each, len(family)) for each in (weights * values, weights))
        return np.asarray((sums / np.maximum(totals, 1e-9))[family])

    # A form that clearly goes against the rest may negate its lemma, or be another word of that spelling.
    apart = (usage.polarity * mean(usage.polarity) < 0) & (abs(usage.polarity) >= tuning.FAINT)
    family = np.where(apart, len(zipf) + np.arange(len(zipf)), family)
    encoded = mean(np.ones(len(zipf))) > 0  # so is a rare lemma whose forms are common
    return replace(
        usage,
        encoded=encoded,
        polarity=mean(usage.polarity),
        feeling=mean(usage.feeling),
        familiarity=mean(usage.familiarity),
    )
