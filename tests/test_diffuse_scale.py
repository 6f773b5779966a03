"""How `diffuse` weighs its kinds of evidence against each other."""

import numpy as np
from hypothesis import given
from hypothesis import strategies as st

from lexgraph.model import NEUTRAL_BELOW
from lexgraph.propagation.diffuse import tuning
from lexgraph.propagation.diffuse.classes import WordClasses
from lexgraph.propagation.diffuse.combining import DictionaryEvidence, score
from lexgraph.propagation.diffuse.connotation_evidence import ConnotationEvidence
from lexgraph.propagation.diffuse.usage_evidence import UsageEvidence

VALUES, SIGNS = st.floats(-1, 1), st.sampled_from([-1, 1])


def scored(dictionary, usage, connotation=None, topical=0.0, zipf=3.5):
    one, no = np.ones(1), np.zeros(1, dtype=bool)
    return score(
        DictionaryEvidence(dictionary * one, one, 0 * one, topical * one),
        UsageEvidence(~no, usage * one, 0 * one, 0 * one, no),
        ConnotationEvidence((connotation or 0) * one, (connotation is not None) * one),
        WordClasses(no, no, no, no),
        zipf * one,
    )


@given(st.floats(tuning.SURE, 1), st.floats(-0.1, 0.1), SIGNS)
def test_a_witness_with_nothing_to_say_does_not_silence_a_sure_one(sure, faint, sign):
    for evidence in ((sign * sure, faint), (faint, sign * sure)):
        assert sign * scored(*evidence).polarity[0] >= NEUTRAL_BELOW


def test_sure_evidence_that_are_opposed_give_a_low_reliability():
    opposed = scored(0.95, -0.75)
    assert opposed.reliability[0] < 0.75 and opposed.dissent[0] == 0.75
    assert scored(0.95, 0.75).reliability[0] > 0.99


@given(VALUES, VALUES, VALUES, st.floats(0, 1))
def test_more_evidence_for_a_sign_never_counts_against_it(dictionary, usage, connotation, more):
    before = scored(dictionary, usage, connotation).polarity[0]
    assert scored(dictionary, min(usage + more, 1), connotation).polarity[0] >= before - 1e-12


def test_a_thing_that_is_mildly_desirable_is_no_praise():
    assert scored(0.45, 0.45, topical=1).polarity[0] < NEUTRAL_BELOW <= scored(0.45, 0.45).polarity[0]
    assert scored(0.9, 0.9, topical=1).polarity[0] >= NEUTRAL_BELOW


def test_the_method_has_at_most_thirty_constants():
    assert len([name for name in vars(tuning) if name.isupper()]) <= 30
