"""Choosing the subjects and words that a report shows, and their quotes."""

from collections.abc import Container, Iterator, Sequence
from functools import cache

import numpy as np

from lexgraph.model import Label
from lexgraph.reporting.findings import CarryingWord, GroupSubject, Opinions, RankedSubject, Subject
from lexgraph.reporting.label_shares import Codes, Shares
from lexgraph.reporting.mentions import Mentions, Uses, clearest
from lexgraph.reporting.quotes import Quoter
from lexgraph.reporting.stances import Stances
from lexgraph.reporting.subjects import SubjectList

SUBJECTS, SUBJECTS_OF_A_SIGN, WORDS_OF_A_SIGN = 24, 12, 12
SUBJECTS_OF_A_PART, SUBJECTS_APART = 5, 4
LEAST_SIGNIFICANCE, LEAST_RATIO = 3.0, 1.5  # by which a group's share must pass that of the others
FEWEST_APART = 10  # texts; the test fails on fewer

_QUOTES, _WORDS_SAID = 4, 5


class Highlights:
    def __init__(self, mentions: Mentions, subjects: SubjectList, quoter: Quoter) -> None:
        self._mentions, self._subjects, self._quoter = mentions, subjects, quoter
        self._stances, self._name = Stances(mentions.subjects, subjects), cache(self._spelled)

    def opinions(
        self, names: Sequence[str], part_of: Codes, most: int, shown: Container[int]
    ) -> dict[str, Opinions]:
        """What each part blames and praises. Only the parts that are `shown` get quotes."""
        found = {name: Opinions([], []) for name in names}
        for part, subject, label, uses in self._stances.ranked(part_of):
            own = found[names[part]][label == "positive"]
            if len(own) < most and not self._is_named_by(names[part], subject):
                quotes = self._quoter.quotes(clearest(uses), 2) if part in shown else ()
                own.append(RankedSubject(self._name(subject), len(uses), quotes))
        return found

    def subjects(self, overall: Opinions) -> list[Subject]:
        """Those that are blamed or praised, and those with the most opinions."""
        stances, ranked = self._stances, {each.name for side in overall for each in side}
        opinions = stances.positive + stances.negative
        order = np.argsort(-opinions, kind="stable")[: np.count_nonzero(opinions)].tolist()
        chosen = [key for at, key in enumerate(order) if at < SUBJECTS or self._name(key) in ranked]
        return [self._subject(key) for key in sorted(chosen, key=lambda key: (-stances.texts[key], key))]

    def group_subjects(self, groups: Sequence[Shares], group_of: Codes) -> Iterator[GroupSubject]:
        """What a group blames or praises far more often than the others do."""
        found = [0] * len(groups)
        for part, subject, label, uses in self._stances.ranked(
            np.where(group_of < len(groups), group_of, -1)
        ):
            size, rest = groups[part].texts, len(group_of) - groups[part].texts
            here, elsewhere = (
                len(uses) / size,
                (getattr(self._stances, label)[subject] - len(uses)) / max(rest, 1),
            )
            # The arcsine test of two shares, which holds where one of them is tiny.
            gap = 2 * (np.arcsin(np.sqrt(here)) - np.arcsin(np.sqrt(elsewhere)))
            is_apart = min(rest, len(uses)) >= FEWEST_APART and gap >= LEAST_SIGNIFICANCE * np.sqrt(
                1 / size + 1 / rest
            )
            is_apart = is_apart and here >= LEAST_RATIO * elsewhere and found[part] < SUBJECTS_APART
            if is_apart and not self._is_named_by(groups[part].name, subject):
                found[part] += 1
                shares, quotes = (
                    (round(here, 6), round(float(elsewhere), 6)),
                    self._quoter.quotes(clearest(uses), 2),
                )
                yield GroupSubject(groups[part].name, self._name(subject), label, len(uses), *shares, quotes)

    def words(self) -> list[CarryingWord]:
        totals = self._mentions.words.totals
        chosen = [
            key
            for sign in (1, -1)
            for key in np.argsort(-sign * totals, kind="stable")[:WORDS_OF_A_SIGN].tolist()
            if sign * totals[key] > 0
        ]
        return [self._word(key) for key in sorted(chosen, key=lambda key: -abs(totals[key]))]

    def _is_named_by(self, part: str, subject: int) -> bool:
        """That an airline's texts speak of that airline is no finding."""
        words = {*part.casefold().split(), part.casefold().replace(" ", "")}
        return words.issuperset(self._subjects.names[subject].split())

    def _spelled(self, key: int) -> str:
        uses = self._stances.uses
        return self._quoter.spelled(self._subjects.names[key], clearest(uses[uses["key"] == key]))

    def _word(self, key: int) -> CarryingWord:
        mentions, uses = self._mentions, self._mentions.clearest_words
        word, (texts, total) = mentions.terms[key // 2], (each[key].item() for each in mentions.words)
        quotes = self._quoter.quotes(uses[uses["key"] == key], 2)
        return CarryingWord(word, mentions.polarities[word], bool(key % 2), texts, round(total, 2), quotes)

    def _subject(self, key: int) -> Subject:
        sides: dict[Label, Uses] = {label: self._stances.of(key, label) for label in ("negative", "positive")}
        negative, positive = map(len, sides.values())
        quotes = [  # each sign gets its share of them, and the commoner one goes first
            quote
            for uses in sorted(sides.values(), key=len, reverse=True)
            for quote in self._quoter.quotes(
                clearest(uses), round(_QUOTES * len(uses) / (positive + negative))
            )
        ]
        words, texts = self._mentions.said_of(key)[:_WORDS_SAID], int(self._stances.texts[key])
        other_names = self._subjects.other_names[key]
        return Subject(self._name(key), texts, positive, negative, tuple(words), tuple(quotes), other_names)
