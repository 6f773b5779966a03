"""Each opinion word tied to its subject: what every text says of every subject, and what each word adds."""

from collections.abc import Sequence
from typing import Any, NamedTuple

import numpy as np
from numpy.typing import NDArray

from lexgraph.reporting.batches import ScoredTexts, TextBatch
from lexgraph.reporting.label_shares import Codes
from lexgraph.reporting.subjects import SubjectList
from lexgraph.scoring import roles

REACH = 8  # tokens between an opinion word and its subject
CLEAREST = 8  # places are kept for quotes: more than are shown, since texts may repeat

Values = NDArray[Any]

# A subject or a word in one text. `first` and `last` are the tokens of its clearest use there.
USE = np.dtype(
    [(name, "i4") for name in ("key", "text", "first", "last")]
    + [(name, "f4") for name in ("value", "own", "around", "clarity")]
)
Uses = NDArray[np.void]

_USUAL_SENTENCE, _SHORT_TEXT = 14, 50  # tokens


class WordSums(NamedTuple):
    texts: Codes
    totals: Values


class Mentions:
    """A word's key is twice its number in `terms`, plus one where the rules reversed it.

    In `subjects`, `value` is what other words say of a subject, and `own` the value of its own words.
    `around` is the sum of the other words of its sentence, or of its text if that is short.
    """

    def __init__(self, scored: ScoredTexts, subjects: SubjectList) -> None:
        matches, terms = [form.match for form in scored.forms], dict[str, int]()
        self._term = np.array(
            [terms.setdefault(each.term, len(terms)) if each.term else -1 for each in matches]
        )
        self._own_value = np.array([each.polarity for each in matches])
        self._is_listed = np.array([each.entry is not None for each in matches])
        self._roles = np.array([form.role for form in scored.forms])
        self._scored, self._subject_list = scored, subjects
        self.terms, self.polarities = list(terms), {each.term: each.polarity for each in matches}
        self.words = WordSums(np.zeros(2 * len(terms), int), np.zeros(2 * len(terms)))
        self.clearest_words: Uses = np.zeros(0, USE)
        self._said = np.zeros((len(subjects.names) + 1, 2 * len(terms)), dtype=np.float32)
        self.subjects: Uses = np.concatenate(list(map(self._add, scored.batches("Finding subjects"))))

    def said_of(self, subject: int) -> list[str]:
        """The words that are tied to a subject and not reversed, the weightiest first."""
        weights = self._said[subject, ::2]
        return [self.terms[at] for at in np.argsort(-weights, kind="stable")[: np.count_nonzero(weights)]]

    def _add(self, batch: TextBatch) -> Uses:
        counts = (self._term[batch.scored_forms] >= 0) & (batch.values != 0)  # not a lone negator
        places, values, forms = batch.places[counts], batch.values[counts], batch.scored_forms[counts]
        keys = 2 * self._term[forms] + (values * self._own_value[forms] < 0)
        sentences, clauses = (
            np.cumsum(self._roles[batch.forms] & role != 0) for role in (roles.STOP, roles.CLAUSE_END)
        )
        by_sentence, lengths = (
            np.bincount(sentences[places], values, sentences[-1] + 1),
            np.bincount(sentences),
        )
        by_text = np.bincount(batch.texts_at(places)[0] - batch.first, values, len(batch.starts))
        is_short = np.diff(batch.starts, append=len(batch.forms)) <= _SHORT_TEXT

        def uses(
            keys: Codes, firsts: Codes, lasts: Codes, said: Values, own: Values, nearness: Values
        ) -> Uses:
            """A clear quote is a sentence of middling length, which leans as the opinion and its text do."""
            texts, within = batch.texts_at(firsts)
            agreement = np.tanh(by_sentence[sentences[firsts]]) + self._scored.polarities[texts]
            clarity = np.sign(said + own * (said == 0)) * (agreement + np.tanh(said) + np.tanh(2 * nearness))
            clarity -= abs(np.log(lengths[sentences[firsts]] / _USUAL_SENTENCE))
            here = texts - batch.first
            around = np.where(is_short[here], by_text[here], by_sentence[sentences[firsts]])
            columns = keys, texts, within, within + lasts - firsts, said, own, around, clarity
            return _one_a_text(np.rec.fromarrays(columns, dtype=USE))

        words = uses(keys, places, places, values, 0 * values, 0 * values)
        np.add.at(self.words.texts, words["key"], 1)
        np.add.at(self.words.totals, keys, values)
        self.clearest_words = clearest(np.concatenate((self.clearest_words, words)))
        subjects, firsts, lasts = self._subject_list.mentions(batch.forms)
        if not len(subjects):
            return np.zeros(0, USE)
        holders = np.searchsorted(lasts, places).clip(0, len(firsts) - 1)
        # What a rule made of its own word, as in "no refund", is said of it.
        is_own = (
            (firsts[holders] <= places)
            & (places <= lasts[holders])
            & self._is_listed[forms]
            & (keys % 2 == 0)
        )
        owners, distances = _nearest(places, firsts, lasts, clauses, sentences)
        tied = (owners >= 0) & ~is_own
        np.add.at(self._said, (subjects[owners[tied]], keys[tied]), abs(values * (distances > 0))[tied])
        said, nearness = (
            np.bincount(owners[tied], each[tied], len(subjects))
            for each in (values, values / (1 + distances))
        )
        own = np.bincount(holders[is_own], values[is_own], len(subjects))
        found = uses(subjects, firsts, lasts, said, own, nearness)
        return found[found["key"] < len(self._subject_list.names)]


def clearest(uses: Uses) -> Uses:
    """The clearest few of each key, the clearest first."""
    uses = uses[np.lexsort((uses["text"], -uses["clarity"], uses["key"]))]
    return uses[np.arange(len(uses)) - uses["key"].searchsorted(uses["key"]) < CLEAREST]


def _one_a_text(uses: Uses) -> Uses:
    """The values add up, and the clearest use that has the sign of their sum gives the place."""
    _, cells = np.unique(uses["text"].astype(int) << 32 | uses["key"], return_inverse=True)
    sums: Sequence[Values] = [np.bincount(cells, uses[name]) for name in ("value", "own")]
    order = np.lexsort((-uses["clarity"], uses["value"] * sums[0][cells] <= 0, cells))
    found = np.asarray(uses[order[np.flatnonzero(np.diff(cells[order], prepend=-1))]])
    found["value"], found["own"] = sums
    found["around"] -= found["own"]
    return found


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
    # An opinion goes to the word right after it: "room dirty bed" is rare, and "dirty bed" is not.
    side = ((costs[1] < costs[0]) | (costs[1] <= 1)).astype(int)
    each = side, np.arange(len(places))
    return np.where(possible[each], sides[each], -1), distances[each]
