"""The three stages in a row: from texts to their verdicts, and to the account of each."""

from collections.abc import Iterable, Iterator, Sequence
from functools import cache
from itertools import pairwise, repeat
from typing import Any, NamedTuple, Protocol, TypeVar

import numpy as np

from lexgraph.scoring.index import may_be_topic
from lexgraph.scoring.look_up import LookUp, TokenBatch
from lexgraph.scoring.scopes import Floats, Scopes
from lexgraph.scoring.scores import Explanation, Score, ScoredWord
from lexgraph.scoring.summing import Hits, find_hits, implied_match, polarities
from lexgraph.scoring.text_token import Token, WordMatch
from lexgraph.text.batching import batches

NEUTRAL_BAND = 0.05
LABELS = np.array(["neutral", "positive", "negative"], dtype=object)  # by sign

Verdicts = list[list[Any]]  # a column for each field of a score
Result = TypeVar("Result", covariant=True)


class Judge(Protocol[Result]):
    def judge(self, texts: Sequence[str]) -> Verdicts: ...
    def scores(self, texts: Sequence[str], verdicts: Verdicts) -> Iterator[Result]: ...


class BatchReading(NamedTuple):
    """A batch, and the tokens of it that score."""

    batch: TokenBatch
    hits: Hits

    def by_text(self) -> Iterator[range]:
        """The numbers of each text's hits."""
        ends = self.hits.places.searchsorted(self.batch.ends).tolist()
        return (range(*each) for each in pairwise([0, *ends]))

    def matches(self) -> list[WordMatch]:
        """What each hit is listed as. A rule may have given its value instead."""
        tokens = [self.batch.tokens[at] for at in self.hits.places.tolist()]
        found = [token.match for token in tokens]
        for hit in self.hits.implied.nonzero()[0].tolist():
            found[hit] = implied_match(tokens[hit], self.hits.implied[hit])
        return found

    def sums(self, values: Floats | None = None) -> Floats:
        """Of something that each hit has, by text. Without it, how many hits each text has."""
        return np.bincount(self.batch.text_numbers[self.hits.places], values, len(self.batch.texts))  # type: ignore[return-value]

    def mean_subjectivity(self) -> Floats:
        counts = self.hits.subjectivity == self.hits.subjectivity
        return self.sums(np.where(counts, self.hits.subjectivity, 0)) / np.maximum(self.sums(counts * 1.0), 1)


class Scorer:
    """The default rules. The other sets of rules change what a word is worth, and how a text is summed."""

    score_class: type[Score] = Score

    def __init__(self, look_up: LookUp) -> None:
        self.look_up, self.neutral_band = look_up, NEUTRAL_BAND

    def read(self, texts: Sequence[str]) -> BatchReading:
        batch = self.look_up.batch(texts)
        may_follow = self.look_up.grammar.negator_may_follow
        scopes = Scopes(batch.roles, batch.rows["multiplier"], batch.numbers, may_follow)
        return BatchReading(batch, find_hits(batch, scopes, self.look_up.index.has_idioms))

    def readings(self, texts: Iterable[str]) -> Iterator[BatchReading]:
        return map(self.read, batches(texts))

    def verdicts(self, reading: BatchReading) -> Verdicts:
        polarity = to_six_decimals(polarities(reading.batch, reading.hits))
        labels = LABELS[(polarity > self.neutral_band) * 1 - (polarity < -self.neutral_band)]
        columns = polarity, to_six_decimals(reading.mean_subjectivity()), labels, reading.sums()
        return [column.tolist() for column in columns]

    def judge(self, texts: Sequence[str]) -> Verdicts:
        return self.verdicts(self.read(texts))

    def scores(self, texts: Sequence[str], verdicts: Verdicts) -> Iterator[Score]:
        explain = cache(lambda: self.explain(texts))  # the whole batch, once any text's words are asked for
        return map(self.score_class, *verdicts[:4], repeat(explain), range(len(texts)), *verdicts[4:])

    def explain(self, texts: Sequence[str]) -> list[Explanation]:
        return self.explained(self.read(texts))

    def explained(self, reading: BatchReading) -> list[Explanation]:
        batch, hits, matches = reading.batch, reading.hits, reading.matches()
        rules = list(map(_standing_rules, matches, map(batch.tokens.__getitem__, hits.places.tolist())))
        for rule, mask in hits.rules:
            for hit in mask.nonzero()[0].tolist():
                rules[hit] += [rule] * bool(matches[hit].value)
        offsets = np.append(0, batch.first_words[batch.ends] + 1)[batch.text_numbers[hits.places]]
        firsts, lasts = ((batch.first_words[hits.places + step] - step - offsets).tolist() for step in (0, 1))
        values, explanations = to_six_decimals(hits.values).tolist(), []
        for text, own in zip(batch.texts, reading.by_text(), strict=True):
            spans, words = self.look_up.spans(text) if own else [], []
            for hit in own:
                start, end, (term, polarity, *_) = spans[firsts[hit]][0], spans[lasts[hit]][1], matches[hit]
                words.append(
                    ScoredWord(text[start:end], start, end, term, polarity, values[hit], (*rules[hit],))
                )
            explanations.append(tuple(words))
        return explanations


def to_six_decimals(values: Floats) -> Floats:
    return np.rint(values * 1e6) / 1e6 + 0.0  # which is never -0.0


def _standing_rules(match: WordMatch, token: Token) -> list[str]:
    """The rules that change a word wherever it stands."""
    rules = ["hashtag"] * token.in_hashtag + [match.found_by] * bool(match.found_by)
    if (entry := match.entry) and 0 < abs(match.value) < abs(match.polarity):
        rules += ["reliability"] * (entry.reliability not in (None, 1)) + ["topic"] * may_be_topic(entry)
    return rules
