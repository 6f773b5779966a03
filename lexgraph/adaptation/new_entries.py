"""The fitted values, as entries of a lexicon."""

import numpy as np

from lexgraph.adaptation.term_counts import Term, TermCounts, Vector
from lexgraph.model import Entry, label_of
from lexgraph.scoring.index import value_of
from lexgraph.scoring.scores import rounded
from lexgraph.scoring.scoring_lexicon import ScoringLexicon

_SMALLEST_CHANGE = 0.05
_HALF_SURE_TEXTS = 10  # that hold a new word, at which its reliability is halfway up its range


class Templates:
    """Each frequent term's entry with polarity 1, which the rules weigh by its reliability."""

    def __init__(self, lexicon: ScoringLexicon, counts: TermCounts) -> None:
        self._general, self._before = lexicon, counts.values
        self._entries = {
            column: _template(counts.terms[column], lexicon, float(counts.texts_with[column]))
            for column in np.flatnonzero(counts.is_frequent).tolist()
        }
        self.highest = np.zeros(len(counts.terms))
        self.highest[list(self._entries)] = list(map(value_of, self._entries.values()))

    def lexicon(self, values: Vector) -> ScoringLexicon:
        entries = [*self._general.values(), *self.changed(values).values()]
        return ScoringLexicon(entries, self._general.language, idioms=True)

    def changed(self, values: Vector) -> dict[int, Entry]:
        """By their term's column."""
        entries: dict[str, tuple[int, Entry]] = {}
        for column in np.flatnonzero(abs(values - self._before) >= _SMALLEST_CHANGE).tolist():
            entry, value = self._entries[column], float(values[column])
            polarity = value / float(self.highest[column])
            entry = entry._replace(polarity=rounded(min(max(polarity, -1), 1)), label=label_of(polarity))
            if (
                abs(value) < _SMALLEST_CHANGE / 2
            ):  # without a distance it stays, so that it does not take its lemma's value
                entry = entry._replace(polarity=0.0, label="neutral", distance=None)
            entries.setdefault(entry.word, (column, entry))
        return dict(entries.values())


def _template(term: Term, lexicon: ScoringLexicon, texts: float) -> Entry:
    entry = term.entry
    if entry.polarity:
        reliability = None if entry.reliability is None else max(entry.reliability, 0.5)
    else:
        reliability = rounded(0.7 + 0.25 * texts / (texts + _HALF_SURE_TEXTS))
    if term.is_new:  # the lexicon may have it as neutral
        entry = lexicon.get(term.spelling, entry)._replace(word=term.spelling, subjectivity=None)
    return entry._replace(polarity=1.0, reliability=reliability, origin="adapted")
