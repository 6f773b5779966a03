"""Scored texts as arrays of numbered word forms, so that everything after the scoring is done by NumPy."""

import pickle
from collections.abc import Iterable, Iterator
from dataclasses import replace
from typing import IO, NamedTuple

import numpy as np
from numpy.typing import NDArray

from lexgraph import progress
from lexgraph.reporting.label_shares import LABELS, Codes
from lexgraph.scoring import roles
from lexgraph.scoring.scorer import BatchReading, Scorer
from lexgraph.scoring.summing import implied_match
from lexgraph.scoring.text_token import Token
from lexgraph.text.batching import batches

_BATCH_CHARACTERS = 600_000
_SAMPLE_BATCHES = 15
_COVERED = Token(roles.FUNCTION)  # stands for each word of a phrase after the first


class TextBatch(NamedTuple):
    """Some texts end to end. Each ends with a full stop, so no sentence runs on into the next text."""

    first: int  # the number of its first text
    starts: Codes  # each text's first token
    forms: Codes  # each token's form
    places: Codes  # the tokens that scored
    scored_forms: Codes  # theirs, of which a phrase is one
    values: NDArray[np.float64]  # what each of them adds to its text

    def texts_at(self, places: Codes) -> tuple[Codes, Codes]:
        """The number of each token's text, and the token's place in that text."""
        within = np.searchsorted(self.starts, places, "right") - 1
        return self.first + within, places - self.starts[within]


class _FormNumbers:
    """The scorer's own numbers start afresh now and then, and tell apart spellings that are one form."""

    def __init__(self) -> None:
        self.forms: list[Token] = []
        self._numbers: dict[tuple[int, str, str], int] = {}

    def of_token(self, token: Token) -> int:
        name = token.role & (roles.CONTENT | roles.CLAUSE_END), token.key, token.match.term
        if self._numbers.setdefault(name, len(self.forms)) == len(self.forms):
            self.forms.append(token)
        return self._numbers[name]

    def of_batch(self, reading: BatchReading, first: int) -> TextBatch:
        batch, hits = reading.batch, reading.hits
        used = np.bincount(np.concatenate((batch.words, batch.numbers))).nonzero()[0]
        by_row, is_failure = np.zeros(used[-1] + 1, int), np.zeros(used[-1] + 1, bool)
        tokens = [batch.tokens.table[row] for row in used.tolist()]
        by_row[used] = list(map(self.of_token, tokens))
        is_failure[used] = [token.match.found_by == "failure" for token in tokens]
        forms = np.full(len(batch.words), self.of_token(_COVERED))
        forms[batch.first_words] = by_row[batch.numbers]
        # The rules read "screen broke" as one phrase, but it holds its own subject.
        in_failure = np.repeat(is_failure[batch.numbers], np.diff(batch.first_words, append=len(forms)))
        forms[in_failure] = by_row[batch.words[in_failure]]
        scored = by_row[batch.numbers[hits.places]]
        for hit in hits.implied.nonzero()[0].tolist():
            if not (token := batch.tokens[hits.places[hit]]).role & (roles.NEGATOR | roles.LATE_NEGATOR):
                scored[hit] = self.of_token(replace(token, match=implied_match(token, hits.implied[hit])))
        starts = np.append(0, batch.first_words[batch.ends[:-1]] + 1)
        return TextBatch(first, starts, forms, batch.first_words[hits.places], scored, hits.values)


class ScoredTexts:
    def __init__(self, scorer: Scorer, texts: Iterable[str], size: int, spool: IO[bytes]) -> None:
        self._spool, self._offsets = spool, list[int]()
        self.labels, self.polarities, self.wordless = np.zeros(size, dtype=int), np.zeros(size), 0
        numbers, first = _FormNumbers(), 0
        self.forms = numbers.forms  # a token of each form
        with progress.step("Scoring", size) as advance:
            for reading in map(scorer.read, batches(texts, _BATCH_CHARACTERS)):
                polarities, _, labels, words = scorer.verdicts(reading)
                own = slice(first, first + len(labels))
                self.polarities[own], self.labels[own] = polarities, list(map(LABELS.index, labels))
                self.wordless += words.count(0)
                self._keep(numbers.of_batch(reading, first))
                advance(len(labels))
                first = own.stop

    def batches(self, title: str) -> Iterator[TextBatch]:
        with progress.step(title, len(self._offsets)) as advance:
            for offset in self._offsets:
                yield self._read(offset)
                advance(1)

    def sample(self) -> Codes:
        """The forms of a million or two tokens, from all over the corpus."""
        step = -(-len(self._offsets) // _SAMPLE_BATCHES)
        return np.concatenate([self._read(offset).forms for offset in self._offsets[::step]]).astype(int)

    def _keep(self, batch: TextBatch) -> None:
        self._offsets.append(self._spool.tell())
        pickle.dump(batch, self._spool)

    def _read(self, offset: int) -> TextBatch:
        self._spool.seek(offset)
        batch: TextBatch = pickle.load(self._spool)
        return batch
