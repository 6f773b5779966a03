"""What the labels bought, measured on labels that the lexicon did not learn from."""

from collections.abc import Callable, Mapping

import numpy as np
from numpy.typing import NDArray

from lexgraph import progress
from lexgraph.adaptation.evidence import CrossValidation, ValidatedFigures
from lexgraph.labels.confusion import accuracy, confusion_table, macro_f1
from lexgraph.scoring.scoring_lexicon import ScoringLexicon

FOLDS = 5
SIDES = {"positive": 1, "neutral": 0, "negative": -1}


def cross_validate(
    sides: Mapping[int, int],
    texts: Mapping[int, str],
    general: ScoringLexicon,
    adapt_with: Callable[[Mapping[int, int]], ScoringLexicon],
) -> CrossValidation:
    """`sides` and `texts` are those of the labelled texts, by their numbers."""

    def table_of(lexicon: ScoringLexicon, rows: list[int]) -> NDArray[np.intp]:
        scores = lexicon.score_many(texts[row] for row in rows)
        return confusion_table([sides[row] + 1 for row in rows], [SIDES[each.label] + 1 for each in scores])

    shuffled = np.random.default_rng(0).permutation(list(sides)).tolist()
    rows = sorted(shuffled, key=sides.__getitem__)  # so that each fold has its share of a class
    folds = [rows[start::FOLDS] for start in range(min(FOLDS, len(rows)))]
    after = np.zeros((3, 3), np.intp)
    with progress.step("Cross-validating", len(folds)) as advance:
        for fold in folds:
            held_out = set(fold)
            after += table_of(adapt_with({row: sides[row] for row in sides if row not in held_out}), fold)
            advance(1)
    return CrossValidation(len(rows), _figures(table_of(general, rows)), _figures(after))


def _figures(table: NDArray[np.intp]) -> ValidatedFigures:
    return ValidatedFigures(round(accuracy(table), 6), round(macro_f1(table), 6))
