"""The words whose value a field's texts call most into question."""

from collections.abc import Iterable

import numpy as np

from lexgraph.adaptation.bounds import bounds_for, leans_in, topics
from lexgraph.adaptation.encoded import Encoded
from lexgraph.adaptation.open_vocabulary import open_scorer
from lexgraph.adaptation.term_counts import TermCounter
from lexgraph.adaptation.training_set import sort_texts, text_scores
from lexgraph.scoring.scoring_lexicon import ScoringLexicon


def suspected_errors(lexicon: ScoringLexicon, texts: Iterable[str]) -> dict[str, float]:
    """For each word, how far from its value the texts that hold it suggest that it should be."""
    counts = TermCounter(lexicon, open_scorer(lexicon), set()).count(texts)
    if not counts.terms:
        return {}
    unencoded = Encoded.nothing(len(counts.terms))
    scores = text_scores(counts, unencoded, counts.is_frequent & ~topics(counts))
    leans = leans_in(counts, sort_texts(counts, unencoded, scores, {}))
    # A person will judge, so a word may claim as much as it could if every text were labelled.
    bounds = bounds_for(counts, unencoded, np.ones(len(counts.terms)), leans, len(counts.totals))
    errors = abs(bounds.sign * bounds.prior - counts.values)
    return {counts.terms[column].entry.word: float(errors[column]) for column in np.flatnonzero(errors)}
