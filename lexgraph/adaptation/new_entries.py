"""What terms are worth, as entries of a lexicon."""

import numpy as np

from lexgraph.adaptation.learning import HALF_SURE_TEXTS, Lesson
from lexgraph.adaptation.term_uses import Term, TermCounts
from lexgraph.model import Entry, label_of
from lexgraph.scoring.index import value_of
from lexgraph.scoring.scores import rounded
from lexgraph.scoring.scoring_lexicon import ScoringLexicon

_SMALLEST_CHANGE = 0.05


class Templates:
    """Each frequent term's entry with polarity 1, which the rules weigh by its reliability."""

    def __init__(self, lexicon: ScoringLexicon, counts: TermCounts) -> None:
        self.general, self._before = lexicon, counts.worth
        self._entries = {
            column: _template(counts.terms[column], lexicon, float(counts.texts_with[column]))
            for column in np.flatnonzero(counts.is_frequent).tolist()
        }
        self.highest = np.zeros(len(counts.terms))
        self.highest[list(self._entries)] = list(map(value_of, self._entries.values()))

    def lexicon(self, lesson: Lesson) -> ScoringLexicon:
        entries = [*self.general.values(), *self.changed(lesson).values()]
        return ScoringLexicon(entries, self.general.language, idioms=True)

    def changed(self, lesson: Lesson) -> dict[int, Entry]:
        """By their term's column."""
        entries: dict[str, tuple[int, Entry]] = {}
        for column in np.flatnonzero(abs(lesson.after - self._before) >= _SMALLEST_CHANGE).tolist():
            entry, worth = self._entries[column], float(lesson.after[column])
            polarity = worth / float(self.highest[column])
            entry = entry._replace(polarity=rounded(min(max(polarity, -1), 1)), label=label_of(polarity))
            if abs(worth) < _SMALLEST_CHANGE / 2:  # without a distance it stays, and hides its lemma's value
                entry = entry._replace(polarity=0.0, label="neutral", distance=None)
            entries.setdefault(entry.word, (column, entry))
        return dict(entries.values())


def _template(term: Term, lexicon: ScoringLexicon, texts: float) -> Entry:
    entry = term.entry
    if entry.polarity:
        reliability = None if entry.reliability is None else max(entry.reliability, 0.5)
    else:
        reliability = rounded(0.7 + 0.25 * texts / (texts + HALF_SURE_TEXTS))
    if term.is_new:  # the lexicon may have it as neutral
        entry = lexicon.get(term.spelling, entry)._replace(word=term.spelling, subjectivity=None)
    return entry._replace(polarity=1.0, reliability=reliability, origin="adapted")
