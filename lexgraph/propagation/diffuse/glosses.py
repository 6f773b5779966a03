"""What the source's own text says: models of glosses, fitted to the values that the graph gave."""

import numpy as np
from scipy.sparse import csr_array, diags_array

from lexgraph.propagation.diffuse import tuning
from lexgraph.propagation.diffuse.nodes import Mask, Vector
from lexgraph.propagation.diffuse.solving import solve
from lexgraph.propagation.diffuse.terms import TermTables


class Glosses:
    def __init__(self, texts: TermTables, reached: Mask) -> None:
        self._texts = texts
        self.defined: Mask = np.diff(texts.definitions.indptr) > 0
        self._features = _features(texts)
        self._taught = self.defined & reached
        self._rows = self._features[self._taught]
        self._squares = self._rows.power(2).sum(axis=0)

    def emphasis(self) -> Vector:
        """Above 0 for glosses such as "very good" and those worded like them, below 0 for "slightly bad"."""
        factors = {lang: language.intensifiers for lang, language in self._texts.languages.items()}
        terms = [1 if negated else factors[lang].get(word) or 1 for lang, word, negated in self._texts.terms]
        return self.predict(np.tanh(self._texts.definitions @ np.log(terms)))

    def predict(self, values: Vector) -> Vector:
        """What a ridge regression from texts to their nodes' values makes of each text."""
        rows = self._rows
        coefficients = solve(
            lambda each: rows.T @ (rows @ each) + tuning.PENALTY * each,
            rows.T @ values[self._taught],
            self._squares + tuning.PENALTY,
        )
        predicted: Vector = self._features @ coefficients
        return predicted


def _features(texts: TermTables) -> csr_array:
    """Stems weighted by rarity, each text scaled to length 1."""
    stems: dict[tuple[str, str, bool], int] = {}
    columns = [
        stems.setdefault((lang, word[: tuning.STEM_LENGTH], negated), len(stems))
        for lang, word, negated in texts.terms
    ]
    to_stems = csr_array((np.ones(len(columns)), (np.arange(len(columns)), columns)))
    table = texts.definitions @ to_stems
    holders = np.bincount(table.indices, minlength=len(stems))
    documents = np.count_nonzero(np.diff(table.indptr))
    # A stem in one text alone could only learn that text's value by heart.
    table = table @ diags_array(np.sqrt(np.log((documents + 1) / np.maximum(holders, 1))) * (holders > 1))
    lengths = np.sqrt(table.power(2).sum(axis=1))
    return csr_array(diags_array(1 / np.maximum(lengths, 1e-9)) @ table)
