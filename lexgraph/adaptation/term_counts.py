"""How a corpus uses each term: where, with what weight, and in what company."""

from array import array
from collections import Counter
from collections.abc import Iterable
from dataclasses import dataclass
from functools import cached_property

import numpy as np
from numpy.typing import NDArray
from scipy import sparse

from lexgraph.adaptation.open_vocabulary import NEW
from lexgraph.model import Entry
from lexgraph.scoring import roles
from lexgraph.scoring.index import value_of
from lexgraph.scoring.scorer import BatchReading, Scorer
from lexgraph.scoring.scoring_lexicon import ScoringLexicon
from lexgraph.scoring.summing import NEGATED_POSITIVE, text_sizes
from lexgraph.scoring.text_token import Token, WordMatch
from lexgraph.text.lemmas import dictionary_test

Vector = NDArray[np.float64]
Mask = NDArray[np.bool_]

FEWEST_TEXTS = 3
LATENESS = 3  # a power of a word's place in its text, from 0 to 1
NEGATED_EVIDENCE = -0.7  # a negated use, against an affirmed one
CLEAR_OPINION = 0.2  # an adjective of this value says something of the word joined to it
_CLEAR_GRADING = 1.5  # weaker intensifiers, such as "so" and "more", stand before nouns and verbs too
_USUAL_FORM = 0.8


@dataclass(slots=True)
class Term:
    entry: Entry  # with polarity 0 where the lexicon lacks it
    column: int
    is_new: bool
    is_word: bool  # to the dictionary, as a name is not
    parts: tuple[int, ...] = ()  # of a new phrase: its words' columns
    uses: int = 0
    graded: int = 0  # uses after an intensifier
    joined: int = 0  # uses as in "X and good" or "X but bad", less those as in "X and bad" or "X but good"
    determined: int = 0  # uses after a determiner or a number, as of a noun
    capitalised: int = 0  # uses with a capital, away from the start of a sentence
    forms: Counter[str] | None = None  # the inflected forms of a new word

    @property
    def spelling(self) -> str:
        """A new word is entered in its dictionary form, unless nearly all its uses are of one other."""
        form, count = self.forms.most_common(1)[0] if self.forms else ("", 0)
        return form if count and count >= _USUAL_FORM * self.uses else self.entry.word


@dataclass
class TermCounts:
    """Matrices have a row for each text and a column for each term."""

    terms: list[Term]
    affirmed: sparse.csr_array
    negated: sparse.csr_array
    totals: Vector  # the sum of each text's values under the general lexicon
    masses: Vector  # the same without their signs
    sizes: Vector  # in sentences, as the rules count them
    polarities: Vector
    late_totals: Vector  # with each value weighed by how late in its text it stands

    def __post_init__(self) -> None:
        either = self.affirmed + self.negated
        self.texts_with = np.bincount(either.indices, minlength=len(self.terms)).astype(float)
        self.is_frequent = self.texts_with >= FEWEST_TEXTS
        self.is_phrase = np.array([bool(term.parts) for term in self.terms], dtype=bool)
        self.lengths = np.diff(either.indptr)  # how many terms each text holds

    @cached_property
    def evidence(self) -> sparse.csr_array:
        return (self.affirmed + NEGATED_EVIDENCE * self.negated).tocsr()

    @cached_property
    def values(self) -> Vector:
        """What each term adds to a text under the general lexicon."""
        return np.array([value_of(term.entry) for term in self.terms])

    def each(self, attribute: str) -> Vector:
        return np.array([getattr(term, attribute) for term in self.terms], dtype=float)


class _Rows:
    def __init__(self) -> None:
        self.columns, self.weights, self.starts = array("i"), array("f"), array("i", [0])

    def matrix(self, width: int) -> sparse.csr_array:
        parts = (np.asarray(self.weights), np.asarray(self.columns), np.asarray(self.starts))
        matrix = sparse.csr_array(parts, shape=(len(self.starts) - 1, width))
        matrix.sum_duplicates()
        return matrix


class TermCounter:
    def __init__(self, lexicon: ScoringLexicon, open: Scorer, phrases: set[tuple[str, ...]]) -> None:
        self._general, self._open, self._phrases = lexicon.scorer(), open, phrases
        self._phrase_starts = {phrase[0] for phrase in phrases}
        self._grammar = self._general.look_up.grammar
        self._determiners = set(
            map(self._grammar.fold, lexicon.language.determiners if lexicon.language else ())
        )
        self._is_word = dictionary_test(self._grammar.lang)
        self._terms: dict[str, Term] = {}
        self._affirmed, self._negated = _Rows(), _Rows()

    def count(self, texts: Iterable[str]) -> TermCounts:
        figures = []
        for reading in self._general.readings(texts):
            figures.append(self._figures(reading))
            self._count_batch(self._open.read(reading.batch.texts))
        terms = list(self._terms.values())
        matrices = (rows.matrix(len(terms)) for rows in (self._affirmed, self._negated))
        return TermCounts(terms, next(matrices), next(matrices), *np.hstack(figures))

    def _figures(self, reading: BatchReading) -> list[Vector]:
        batch, (places, values, *_) = reading.batch, reading.hits
        texts, lengths = batch.text_numbers[places], np.diff(batch.ends, prepend=-1)
        lateness = (1 - (batch.ends[texts] + 1 - places) / lengths[texts]) ** LATENESS
        totals, masses, late = map(reading.sums, (values, abs(values), values * lateness))
        return [
            totals,
            masses,
            text_sizes(batch, reading.hits),
            np.array(self._general.verdicts(reading)[0]),
            late,
        ]

    def _count_batch(self, reading: BatchReading) -> None:
        tokens = list(reading.batch.tokens)
        uses = list(
            zip(reading.hits.places.tolist(), reading.matches(), reading.hits.values.tolist(), strict=True)
        )
        for hits in reading.by_text():
            for at, match, weight in uses[hits.start : hits.stop]:
                if match.entry and weight and not tokens[at].role & roles.SYMBOL:
                    self._count_use(tokens, at, weight)
            for rows in (self._affirmed, self._negated):
                rows.starts.append(len(rows.columns))

    def _count_use(self, tokens: list[Token], at: int, weight: float) -> None:
        token, conjunctions = tokens[at], self._grammar.conjunctions
        term = self._term_of(token.match)
        self._use(term, weight, tokens, at)
        if term.is_new and token.key != term.entry.word:
            term.forms = term.forms or Counter()
            term.forms[token.key] += 1
        for side in (-1, 1):
            link = tokens[at + side]  # before the first token stands, in effect, a closing full stop
            if link.key in conjunctions or link.role & roles.CONTRAST:
                term.joined += _clear_sign(tokens[at + 2 * side].match) * (
                    1 if link.key in conjunctions else -1
                )
        if token.key in self._phrase_starts:
            self._count_phrases(tokens, at, weight)

    def _count_phrases(self, tokens: list[Token], at: int, weight: float) -> None:
        for length in (2, 3):
            words = tokens[at : at + length]
            if len(words) == length and (keys := tuple(token.key for token in words)) in self._phrases:
                term = self._terms.get(phrase := " ".join(keys)) or self._add(Entry(phrase, 0.0), True)
                if not term.uses:
                    term.parts = tuple(self._term_of(each.match).column for each in words if each.match.entry)
                self._use(term, weight, tokens, at)

    def _term_of(self, match: WordMatch) -> Term:
        assert match.entry
        return self._terms.get(match.term) or self._add(match.entry, match.found_by == NEW)

    def _add(self, entry: Entry, is_new: bool) -> Term:
        term = self._terms[entry.word] = Term(
            entry, len(self._terms), is_new, all(map(self._is_word, entry.word.split()))
        )
        return term

    def _use(self, term: Term, weight: float, tokens: list[Token], at: int) -> None:
        rows = self._affirmed if weight > 0 else self._negated
        rows.columns.append(term.column)
        rows.weights.append(weight if weight > 0 else weight / NEGATED_POSITIVE)
        term.uses += 1
        before = tokens[at - 1]
        term.determined += before.key in self._determiners or before.key[:1].isdigit()
        # A degree word does not count: "dead zone" grades nothing.
        if before.multiplier >= _CLEAR_GRADING and self._grammar.roles.get(before.key) == roles.INTENSIFIER:
            term.graded += 1
        if tokens[at].role & roles.CAPITALISED and not before.role & roles.STOP:
            term.capitalised += 1


def _clear_sign(match: WordMatch) -> int:
    entry = match.entry
    if entry is None or entry.pos[:1] not in ((), ("adj",)) or abs(value := value_of(entry)) < CLEAR_OPINION:
        return 0
    return 1 if value * match.value > 0 else -1
