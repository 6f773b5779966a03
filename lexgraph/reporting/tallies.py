"""Each opinion word tied to its subject, and the counts of both, with the clearest texts of each."""

from collections import defaultdict
from collections.abc import Sequence
from typing import NamedTuple

import numpy as np
from numpy.typing import NDArray

from lexgraph.reporting.batches import ScoredTexts, TextBatch
from lexgraph.reporting.label_shares import Codes
from lexgraph.reporting.subjects import SubjectList
from lexgraph.scoring import roles
from lexgraph.scoring.text_token import Token

REACH = 8  # tokens between an opinion word and its subject
LEAST_OPINION = 0.15  # what is said of a subject in a text must add up to this
MOST_GROUPS = 30  # the largest, whose subjects are compared

Values = NDArray[np.float64]

_CLEAREST = 8  # more than are shown, since texts may repeat


class Place(NamedTuple):
    clarity: float
    text: int
    first: int  # token
    last: int


class Uses(NamedTuple):
    """Of subjects or of words, in one batch."""

    keys: Codes
    values: Values
    clarity: Values
    texts: Codes
    firsts: Codes
    lasts: Codes


class UseTally:
    """For each key: how many texts hold it, how many for and against it, and the clearest of those."""

    def __init__(self, size: int, least: float) -> None:
        self.texts, self.positive, self.negative = np.zeros((3, size), dtype=int)
        self.totals = np.zeros(size)
        self._least, self._bar = least, np.full(2 * size, -np.inf)
        self._clearest: defaultdict[int, list[Place]] = defaultdict(list)

    def add(self, uses: Uses) -> None:
        size = len(self.texts)
        cells, rows = np.unique(uses.texts * size + uses.keys, return_inverse=True)
        keys, sums = cells % size, np.bincount(rows, uses.values, len(cells))
        self.texts += np.bincount(keys, minlength=size)
        self.positive += np.bincount(keys[sums > self._least], minlength=size)
        self.negative += np.bincount(keys[sums < -self._least], minlength=size)
        self.totals += np.bincount(keys, sums, size)
        sides = 2 * uses.keys + (uses.values > 0)
        better = (uses.clarity > self._bar[sides]) & (uses.values * np.sign(sums[rows]) > self._least)
        columns = (
            each[better].tolist() for each in (sides, uses.clarity, uses.texts, uses.firsts, uses.lasts)
        )
        for side, *place in zip(*columns, strict=True):
            if place[0] > self._bar[side]:
                (kept := self._clearest[side]).append(Place(*place))
                if len(kept) > _CLEAREST:
                    kept.remove(min(kept))
                    self._bar[side] = min(kept).clarity

    def clearest(self, key: int, positive: bool) -> list[Place]:
        return sorted(self._clearest[2 * key + positive], key=lambda place: (-place.clarity, place.text))


class Tallies:
    """A word's key is twice its number in `terms`, plus one where the rules reversed it."""

    def __init__(self, scored: ScoredTexts, subjects: SubjectList, group_of: Codes) -> None:
        forms: Sequence[Token] = scored.forms
        terms: dict[str, int] = {}
        matches = [form.match for form in forms]
        self._term = np.array(
            [terms.setdefault(each.term, len(terms)) if each.term else -1 for each in matches]
        )
        self.terms = list(terms)
        self._own_value = np.array([each.polarity for each in matches])
        self.polarities = {each.term: each.polarity for each in matches}
        self._ends_clause = np.array([bool(form.role & roles.CLAUSE_END) for form in forms])
        self._ends_sentence = np.array([bool(form.role & roles.STOP) for form in forms])
        self._scored, self._subjects, self._group_of = scored, subjects, group_of
        self.width = len(subjects.names) + 1
        self.words = UseTally(2 * len(terms) + 1, 0)
        self.subjects = UseTally(self.width, LEAST_OPINION)
        self.by_group = UseTally(MOST_GROUPS * self.width, LEAST_OPINION)
        self._said = np.zeros((self.width, 2 * len(terms)), dtype=np.float32)
        for batch in scored.batches("Finding subjects"):
            self._add(batch)

    def said_of(self, subject: int) -> list[int]:
        """The keys of the words that are tied to a subject, the weightiest first."""
        keys = np.flatnonzero(self._said[subject])
        return list(keys[np.argsort(-self._said[subject, keys], kind="stable")].tolist())

    def _add(self, batch: TextBatch) -> None:
        counts = (self._term[batch.scored_forms] >= 0) & (batch.values != 0)  # not a lone negator
        places, values = batch.places[counts], batch.values[counts]
        forms = batch.scored_forms[counts]
        keys = 2 * self._term[forms] + (values * self._own_value[forms] < 0)
        sentences = np.cumsum(self._ends_sentence[batch.forms])
        by_sentence = np.bincount(sentences[places], values, sentences[-1] + 1)
        lengths = np.bincount(sentences)

        def uses(keys: Codes, values: Values, firsts: Codes, lasts: Codes, nearness: Values | float) -> Uses:
            """A clear quote is a sentence of middling length, which leans as the opinion and its text do."""
            texts, within = batch.texts_at(firsts)
            agreement = np.tanh(by_sentence[sentences[firsts]]) + self._scored.polarities[texts]
            clarity = np.sign(values) * agreement + np.tanh(abs(values)) + nearness
            clarity -= abs(np.log(lengths[sentences[firsts]] / 14))
            return Uses(keys, values, clarity, texts, within, within + lasts - firsts)

        self.words.add(uses(keys, values, places, places, 0))
        subjects, firsts, lasts = self._subjects.mentions(batch.forms)
        if not len(subjects):
            return
        clauses = np.cumsum(self._ends_clause[batch.forms])
        owners, distances = _nearest(places, firsts, lasts, clauses, sentences)
        tied = owners >= 0
        said = np.bincount(owners[tied], values[tied], len(subjects)).astype(float)
        nearness = np.bincount(owners[tied], (values / (1 + distances))[tied], len(subjects))
        mentions = uses(subjects, said, firsts, lasts, np.tanh(2 * nearness * np.sign(said)))
        self.subjects.add(mentions)
        apart = tied & (distances > 0)
        np.add.at(self._said, (subjects[owners[apart]], keys[apart]), abs(values[apart]))
        if len(self._group_of):
            groups = self._group_of[mentions.texts]
            mentions = mentions._replace(keys=groups * self.width + subjects)
            self.by_group.add(Uses._make(column[groups < MOST_GROUPS] for column in mentions))


def _nearest(
    places: Codes, firsts: Codes, lasts: Codes, clauses: Codes, sentences: Codes
) -> tuple[Codes, Codes]:
    """The mention that each opinion word is about, or -1, and how far away it is.

    That is the nearest in its sentence, one in its own clause going first.
    """
    following = np.searchsorted(lasts, places)
    sides = np.clip([following - 1, following], 0, len(firsts) - 1)
    distances = np.maximum(np.maximum(firsts[sides] - places, places - lasts[sides]), 0)
    possible = (sentences[firsts[sides]] == sentences[places]) & (distances <= REACH)
    costs = distances + REACH * (clauses[firsts[sides]] != clauses[places])
    costs = np.where(possible, costs, np.inf)
    side = ((costs[1] < costs[0]) | (costs[1] <= 1)).astype(
        int
    )  # "room dirty bed" is rare, "dirty bed" is not
    each = side, np.arange(len(places))
    return np.where(possible[each], sides[each], -1), distances[each]
