"""What the source's own text says: models of glosses, fitted to the values that the graph gave."""

import numpy as np
from scipy.sparse import csr_array, diags_array

from lexgraph.language_data import Language
from lexgraph.propagation.diffuse import tuning
from lexgraph.propagation.diffuse.nodes import Mask, Nodes, Vector
from lexgraph.propagation.diffuse.solving import solve
from lexgraph.propagation.diffuse.terms import TermTables

_JOINING = ("contrasts", "concessions", "conditionals", "clause_openers")


class Glosses:
    def __init__(self, texts: TermTables, nodes: Nodes, reached: Mask) -> None:
        self._texts = texts
        self.defined: Mask = np.diff(texts.definitions.indptr) > 0
        self.qualities = texts.qualities
        self._features = _features(texts)
        self._taught = self.defined & reached
        self._rows = self._features[self._taught]
        self._squares = self._rows.power(2).sum(axis=0)

        words = {word: number for number, word in enumerate(zip(nodes.langs, nodes.names, strict=False))}
        grammar = {lang: grammar_words(language) for lang, language in texts.languages.items()}
        self._word_of_term = np.array([words.get(term[:2], -1) for term in texts.terms])
        self._sign_of_term = (self._word_of_term >= 0) * np.array(
            [0 if word in grammar[lang] else -1 if negated else 1 for lang, word, negated in texts.terms]
        )
        excess = {lang: _scoring_words(language, "excess") for lang, language in texts.languages.items()}
        too = np.array([not negated and word in excess[lang] for lang, word, negated in texts.terms])
        self._excessive = (texts.definitions @ too > 0) & texts.qualities

    def read(self, verdicts: Vector) -> Vector:
        """What each node's gloss says of it, once the verdicts have taught what its words mean."""
        read = self._predict(verdicts) + tuning.PARAPHRASE * self._paraphrase(verdicts)
        return np.where(self._excessive, tuning.EXCESS, read)

    def emphasis(self) -> Vector:
        """Above 0 for glosses such as "very good" and those worded like them, below 0 for "slightly bad"."""
        factors = {lang: language.intensifiers for lang, language in self._texts.languages.items()}
        terms = [1 if negated else factors[lang].get(word) or 1 for lang, word, negated in self._texts.terms]
        return self._predict(np.tanh(self._texts.definitions @ np.log(terms)))

    def _predict(self, values: Vector) -> Vector:
        """What a ridge regression from texts to their nodes' values makes of each text."""
        rows = self._rows
        coefficients = solve(
            lambda each: rows.T @ (rows @ each) + tuning.GLOSS_PENALTY * each,
            rows.T @ values[self._taught],
            self._squares + tuning.GLOSS_PENALTY,
            tuning.GLOSS_TOLERANCE,
        )
        predicted: Vector = self._features @ coefficients
        return predicted

    def _paraphrase(self, values: Vector) -> Vector:
        """An adjective's gloss says the same in other words: their mean, polar ones counting most."""
        terms, definitions = values[self._word_of_term] * self._sign_of_term, self._texts.definitions
        mean: Vector = (definitions @ (terms * abs(terms))) / (definitions @ abs(terms) + tuning.FAINT_GLOSS)
        return mean * self._texts.qualities


def grammar_words(language: Language) -> set[str]:
    """Words that work on others and carry no sentiment themselves."""
    joining = _scoring_words(
        language, *_JOINING, "excess", "lesseners", "fillers", "formulas", "negating_prefixes"
    )
    negators = {*language.negators, *_scoring_words(language, "negators_after")}
    return {*language.function_words, *negators, *language.intensifiers, *joining}


def _scoring_words(language: Language, *keys: str) -> set[str]:
    return {word for key in keys for word in language.settings.table("scoring").words(key)}


def _features(texts: TermTables) -> csr_array:
    """Stems weighted by rarity, each text scaled to length 1."""
    stems: dict[tuple[str, str, bool], int] = {}
    columns = [
        stems.setdefault((lang, word[: tuning.STEM_LENGTH], negated), len(stems))
        for lang, word, negated in texts.terms
    ]
    to_stems = csr_array((np.ones(len(columns)), (np.arange(len(columns)), columns)))
    table = (texts.definitions + tuning.EXAMPLE_WEIGHT * texts.examples) @ to_stems
    holders = np.bincount(table.indices, minlength=len(stems))
    documents = np.count_nonzero(np.diff(table.indptr))
    # A stem in one text alone could only learn that text's value by heart.
    table = table @ diags_array(np.sqrt(np.log((documents + 1) / np.maximum(holders, 1))) * (holders > 1))
    lengths = np.sqrt(table.power(2).sum(axis=1))
    return csr_array(diags_array(1 / np.maximum(lengths, 1e-9)) @ table)
