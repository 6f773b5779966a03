"""What the labels bought, measured on labels that the lexicon did not learn from."""

from collections.abc import Callable, Collection, Mapping
from typing import NamedTuple

import numpy as np

from lexgraph import progress
from lexgraph.adaptation.evidence import ValidatedFigures
from lexgraph.scoring.scoring_lexicon import ScoringLexicon

FOLDS = 5
SIDES = {"positive": 1, "neutral": 0, "negative": -1}


class Labelled(NamedTuple):
    sides: Mapping[int, int]  # by the text's number
    texts: Mapping[int, str]

    def figures(self, lexicon: ScoringLexicon) -> ValidatedFigures:
        return self._figures(self._scored(lexicon, self.sides))

    def cross_validated(self, adapt_with: Callable[[Mapping[int, int]], ScoringLexicon]) -> ValidatedFigures:
        shuffled = np.random.default_rng(0).permutation(list(self.sides)).tolist()
        rows = sorted(shuffled, key=self.sides.__getitem__)  # so that each fold has its share of a class
        folds = [set(rows[start::FOLDS]) for start in range(min(FOLDS, len(rows)))]
        scored: dict[int, int] = {}
        with progress.step("Cross-validating", len(folds)) as advance:
            for fold in folds:
                lexicon = adapt_with({row: side for row, side in self.sides.items() if row not in fold})
                scored |= self._scored(lexicon, fold)
                advance(1)
        return self._figures(scored)

    def _scored(self, lexicon: ScoringLexicon, rows: Collection[int]) -> dict[int, int]:
        scores = lexicon.score_many(self.texts[row] for row in rows)
        return {row: SIDES[score.label] for row, score in zip(rows, scores, strict=True)}

    def _figures(self, scored: Mapping[int, int]) -> ValidatedFigures:
        given, found = np.array([(side, scored[row]) for row, side in self.sides.items()]).T
        classes = ((given == side, found == side) for side in np.unique(given))
        f1 = [2 * (right & said).sum() / (right.sum() + said.sum()) for right, said in classes]
        return ValidatedFigures(round(float((given == found).mean()), 6), round(float(np.mean(f1)), 6))
