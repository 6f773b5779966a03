"""The two sets of rules that match words as they are written, and mark no scopes."""

from collections.abc import Sequence

import numpy as np

from lexgraph.scoring import roles
from lexgraph.scoring.look_up import LookUp
from lexgraph.scoring.scorer import LABELS, BatchReading, Scorer, Verdicts, to_six_decimals
from lexgraph.scoring.scores import CountedScore
from lexgraph.scoring.summing import Hits

POSITIVE_FROM = 0.1


class PaperRules(Scorer):
    """De Smedt and Daelemans (2012), section 4.1: the mean polarity of the lexicon's words."""

    def __init__(self, look_up: LookUp, intensity: bool) -> None:
        super().__init__(look_up)
        self._intensity = intensity

    def read(self, texts: Sequence[str]) -> BatchReading:
        batch = self.look_up.batch(texts)
        tokens, found = batch.tokens, []
        multiplier, reversed_at = 1.0, -1
        values = batch.rows["value"][batch.numbers]
        for at in ((values == values) | ((batch.roles & roles.NEGATOR) > 0)).nonzero()[0].tolist():
            token, after = tokens[at], tokens[at + 1]
            if token.role & roles.NEGATOR:
                reversed_at = at + 1
            elif (
                self._intensity
                and token.multiplier != 1
                and after.match.term
                and not after.role & roles.NEGATOR
            ):
                multiplier *= token.multiplier
                reversed_at += reversed_at == at
            else:
                found.append(
                    (at, token.match.polarity, token.match.subjectivity, multiplier, reversed_at == at)
                )
                multiplier = 1.0
        places, listed, subjectivity, degree, negated = np.reshape(found, (-1, 5)).T
        values = listed * degree * (1 - 2 * negated)
        rules = [("intensifier", degree != 1), ("negation", negated > 0)]
        hits = Hits(places.astype(int), values, subjectivity, np.zeros(len(places), np.int8), rules)
        return BatchReading(batch, hits)

    def verdicts(self, reading: BatchReading) -> Verdicts:
        words = reading.sums()
        polarity = to_six_decimals(np.clip(reading.sums(reading.hits.values) / np.maximum(words, 1), -1, 1))
        labels = LABELS[np.where(polarity >= POSITIVE_FROM, 1, -1) * (words > 0)]
        columns = polarity, to_six_decimals(reading.mean_subjectivity()), labels, words
        return [column.tolist() for column in columns]


class CountRules(Scorer):
    """As LIWC and quanteda count: every match is 1 or -1, whatever stands beside it."""

    score_class = CountedScore

    def read(self, texts: Sequence[str]) -> BatchReading:
        batch = self.look_up.batch(texts)
        values = batch.rows["value"][batch.numbers]
        signs = np.sign(values[places := (abs(values) > 0).nonzero()[0]])
        return BatchReading(batch, Hits(places, signs, abs(signs), np.zeros(len(places), np.int8), []))

    def verdicts(self, reading: BatchReading) -> Verdicts:
        tokens, matches = reading.batch.word_counts(), reading.sums()
        lead = reading.sums(reading.hits.values).astype(int)
        shares = (to_six_decimals(each / np.maximum(tokens, 1)) for each in (lead, matches))
        signs = (matches + lead) // 2, (matches - lead) // 2
        return [
            column.tolist() for column in (*shares, LABELS[np.sign(lead)], matches, tokens, matches, *signs)
        ]
