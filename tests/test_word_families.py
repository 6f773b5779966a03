"""Usage takes a word's forms together."""

from dataclasses import replace

import numpy as np
import pytest
from scipy.sparse import csr_array

from lexgraph.propagation.diffuse.families import pooled
from lexgraph.propagation.diffuse.usage_evidence import UsageEvidence
from lexgraph.text import common_words


def pool(polarities, lemma_of):
    """None is a word that the encoder has not read. All are equally common."""
    size = len(polarities)
    encoded = np.array([each is not None for each in polarities])
    usage = replace(
        UsageEvidence.absent(size), encoded=encoded, polarity=np.array([each or 0.0 for each in polarities])
    )
    lemmas = csr_array((np.ones(len(lemma_of)), ([*lemma_of], [*lemma_of.values()])), shape=(size, size))
    usage = pooled(usage, lemmas, np.full(size, 4.0))
    return [
        value if is_encoded else None for value, is_encoded in zip(usage.polarity, usage.encoded, strict=True)
    ]


def test_forms_share_their_mean_with_a_lemma_that_was_not_encoded():
    assert pool([None, 0.8, 0.2, -0.3, None], {1: 0, 2: 0}) == pytest.approx([0.5, 0.5, 0.5, -0.3, None])


def test_a_form_that_means_the_opposite_keeps_its_value_and_moves_no_other():
    assert pool([0.9, 0.7, -0.8], {1: 0, 2: 0}) == pytest.approx([0.8, 0.8, -0.8])


def test_forms_of_function_words_and_words_that_look_english_get_no_sign(workspace, monkeypatch):
    monkeypatch.setattr(common_words, "MOST_COMMON", 2000)
    danish = workspace.build("da", sources=["usage"]).lexicon
    assert not danish.keys() & {"mad", "maden"} and danish.score("Jeg elsker byen.").label == "positive"
    russian = workspace.build("ru", sources=["usage"]).lexicon
    assert not russian.keys() & {"вашей", "вашего"}
    assert russian["проблемы"].polarity == pytest.approx(russian["проблема"].polarity, abs=0.05)
