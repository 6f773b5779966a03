"""Which subjects are blamed and which are praised, in all the texts or in each part of them."""

from collections.abc import Iterator
from typing import NamedTuple

import numpy as np

from lexgraph.model import Label
from lexgraph.reporting.label_shares import Codes
from lexgraph.reporting.mentions import Uses
from lexgraph.reporting.noun_sample import Mask
from lexgraph.reporting.subjects import SubjectList

LEAST_OPINION = 0.05  # what a text says of a subject must add up to this
FEWEST_TEXTS = 3  # that blame or praise a subject, before it is ranked
BORNE_OUT = 1.5  # negative texts for each positive one, before a subject's own word counts as a complaint
# A lexicon misses more complaints than praise, so praise needs this share of the texts that lean either way.
CLEAR_PRAISE = 2 / 3
PRIOR_TEXTS = 10  # a subject's share starts from that of all subjects, as if from so many texts


class Ranked(NamedTuple):
    part: int
    subject: int
    label: Label
    uses: Uses  # the texts on that side


class Stances:
    """`uses` has a row for each subject in each text, whose `value` is the text's stance on it."""

    def __init__(self, uses: Uses, subjects: SubjectList) -> None:
        self._width, self._whole = len(subjects.names), subjects.whole
        # "Cancelled" is a complaint by itself, but not the "hard" of "hard drive". The other words tell.
        against, in_favour = (self._count(uses, (uses["own"] < 0) & side) for side in _sides(uses["around"]))
        is_word = np.array([" " not in name for name in subjects.names], bool)
        is_complaint = (against >= BORNE_OUT * in_favour) & (is_word | (against > 0))
        uses["value"] += uses["own"].clip(max=0) * is_complaint[uses["key"]]
        self.uses = uses
        self.texts = self._count(uses, slice(None))
        self.negative, self.positive = (self._count(uses, side) for side in _sides(uses["value"]))

    def of(self, subject: int, label: Label) -> Uses:
        return self.uses.compress(
            (self.uses["key"] == subject) & _sides(self.uses["value"])[label == "positive"]
        )

    def ranked(self, part_of: Codes) -> Iterator[Ranked]:
        """By part, and then by the sum of the stances, so a divided subject sinks. The whole goes last."""
        uses = self.uses[part_of[self.uses["text"]] >= 0]
        cells, rows = np.unique(part_of[uses["text"]] * self._width + uses["key"], return_inverse=True)
        sides, sums = _sides(uses["value"]), np.bincount(rows, uses["value"], len(cells))
        negative, positive = (np.bincount(rows, side, len(cells)) for side in sides)
        leanings = _sides(np.where(sides[0] | sides[1], uses["value"], uses["around"]))
        against, in_favour = (np.bincount(rows, side, len(cells)) for side in leanings)
        usual = in_favour.sum() / max(in_favour.sum() + against.sum(), 1)
        # Where no text is against it, there is no sign of missed complaints.
        prior = PRIOR_TEXTS * (against > 0)
        is_clear = in_favour + prior * usual >= CLEAR_PRAISE * (in_favour + against + prior)
        is_blamed = (negative > positive) & (negative >= FEWEST_TEXTS) & (sums < 0)
        is_praised = (positive > negative) & (positive >= FEWEST_TEXTS) & (sums > 0) & is_clear
        parts, subjects = np.divmod(cells, max(self._width, 1))
        by_cell = np.argsort(rows, kind="stable")
        starts = np.searchsorted(rows[by_cell], np.arange(len(cells) + 1))
        order = np.lexsort((-abs(sums), subjects == self._whole, parts))
        for cell in order[(is_blamed | is_praised)[order]].tolist():
            own = by_cell[starts[cell] : starts[cell + 1]]
            label: Label = "positive" if is_praised[cell] else "negative"
            yield Ranked(
                int(parts[cell]), int(subjects[cell]), label, uses[own[sides[label == "positive"][own]]]
            )

    def _count(self, uses: Uses, chosen: Mask | slice) -> Codes:
        return np.bincount(uses["key"][chosen], minlength=self._width)


def _sides(values: np.ndarray) -> tuple[Mask, Mask]:
    """The negative ones, and the positive ones."""
    return values < -LEAST_OPINION, values > LEAST_OPINION
