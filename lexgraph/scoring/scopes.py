"""Stage 2: which tokens each negator, intensifier and the like bears on. It sees roles, and no values."""

import numpy as np
from numpy.typing import NDArray

from lexgraph.scoring import roles
from lexgraph.scoring.phrases import Ints

Mask = NDArray[np.bool_]
Floats = NDArray[np.float64]

NEGATION_SCOPE, NEGATION_REACH_BACK, NEAR, FAILURE_REACH = 7, 4, 2, 5  # in tokens
STRONGEST_INTENSIFIER = 4.0

_FAR = 2**30
_PUNCTUATION = roles.PAUSE | roles.STOP | roles.SYMBOL | roles.CONTRAST
_BACKWARD = roles.CONTRAST | roles.QUESTION | roles.EXCLAMATION
_REACHES = {  # for a marker's role: what ends its scope, and how many tokens it covers at most
    roles.EXCESS: (roles.CLAUSE_END, 1),
    roles.STANDARD: (roles.CLAUSE_END, _FAR),
    roles.REQUEST: (_PUNCTUATION, NEGATION_SCOPE),
    **dict.fromkeys((roles.CONDITIONAL, roles.COUNTERFACTUAL, roles.CONCESSION), (_PUNCTUATION, _FAR)),
    **dict.fromkeys((roles.CONTRAST, roles.QUESTION, roles.EXCLAMATION), (roles.STOP, _FAR)),
}


class Scopes:
    """A scope is a stretch of tokens that runs from its marker to the next end of some kind."""

    def __init__(self, found: Ints, multipliers: Floats, numbers: Ints, negator_may_follow: bool) -> None:
        """`found` has each token's roles, and `numbers` its row of `multipliers`."""
        self._roles, self._marks = found, ((found & roles.MARKS) != 0).nonzero()[0]
        self._mark_roles = found[self._marks]
        self._present = int(np.bitwise_or.reduce(self._mark_roles))  # a role that is absent costs nothing
        self.within: dict[int, Mask] = {}  # by the role whose scope it is
        # For each token the place of the marker that bears on it, or -1.
        self.negator = self.late_negator = self.frame = np.full(len(found), -1, np.int32)
        self.negators = self.frames = self.heads = self._marks[
            :0
        ]  # the first content word after a negator is its head
        self.degree = np.ones(len(found))
        ends = self.where(roles.CLAUSE_END | roles.STANDARD | roles.HASH)
        is_joined = (found[ends] == roles.HASH) & self._has(ends - 1, roles.NEGATOR | roles.INTENSIFIER)
        self._clause_ends = ends[~is_joined]  # "not #happy" is one clause
        if self._present & (roles.NEGATOR | roles.LESSENER):
            self._mark_negation()
        if self._present & (roles.LATE_NEGATOR | roles.NEGATOR * negator_may_follow):
            late = self.where(roles.LATE_NEGATOR)
            self.negators = np.union1d(self.negators, late)
            self.late_negator = self._back(
                self.negators if negator_may_follow else late, ends, NEGATION_REACH_BACK
            )
        if self._present & roles.INTENSIFIER:
            self._mark_degree(places := self.where(roles.INTENSIFIER), multipliers[numbers[places]])
        self._mark_clauses()

    def where(self, role: int) -> Ints:
        return np.asarray(self._marks[(self._mark_roles & role).astype(bool).nonzero()])

    def _has(self, places: Ints, role: int) -> Mask:
        return (self._roles[places] & role).astype(bool)

    def _mark_negation(self) -> None:
        """A second negator renews the scope, as in "ne … pas". "Can't say I didn't" and "no less" cancel."""
        marks, ends = self.where(roles.NEGATOR | roles.LESSENER), self._clause_ends
        negates, gaps = self._has(marks, roles.NEGATOR), marks[1:] - marks[:-1]
        follows = (gaps <= NEGATION_SCOPE) & (marks[1:] < ends[ends.searchsorted(marks[:-1])]) & negates[:-1]
        cancels = follows & np.where(negates[1:], self._has(marks[:-1], roles.DENIAL), gaps <= NEAR)
        counts, is_last = np.ones((2, len(marks)), bool)
        counts[1:], is_last[:-1] = ~cancels, ~(follows & negates[1:])
        counts[:-1] &= ~cancels
        self.negator = self._forward(negators := marks[counts & negates], ends, NEGATION_SCOPE)
        self.negators = marks[counts & negates & is_last]
        if self._present & roles.LESSENER:
            self.within[roles.LESSENER] = self._forward(marks[counts & ~negates], ends, NEAR) >= 0
        ahead = np.minimum(negators[:, None] + np.arange(1, FAILURE_REACH + 1), len(self._roles) - 1)
        heads = negators + 1 + self._has(ahead, roles.CONTENT).argmax(axis=1)
        self.heads = heads[self.negator[heads] == negators]

    def _mark_degree(self, places: Ints, multipliers: Floats) -> None:
        """A row of intensifiers multiplies the next word, or the one after a function word."""
        firsts = (~self._has(places - 1, roles.INTENSIFIER)).nonzero()[0]
        with np.errstate(over="ignore", invalid="ignore"):
            products = np.fmin(np.multiply.reduceat(multipliers, firsts), STRONGEST_INTENSIFIER)
        after = places[~self._has(places + 1, roles.INTENSIFIER)] + 1
        counts = ~self._has(after, roles.CLAUSE_END) & (self.negator[after - 1] < 0)  # "not very" is "not"
        after, products = after[counts], products[counts]
        goes_on = ~self._has(after, roles.CONTENT) & ~self._has(after + 1, roles.CLAUSE_END)
        self.degree[after[goes_on] + 1] = products[goes_on]
        self.degree[after] = products

    def _mark_clauses(self) -> None:
        ends, present = self._clause_ends, self._present
        if present & (roles.WISH | roles.LIMIT):  # but "I am not sure it could be better" wishes for nothing
            frames = self.where(roles.WISH | roles.LIMIT)
            goes_on = np.append(self._has(ends[:-1] + 1, roles.CONTENT | roles.INTENSIFIER), False)
            goes_on &= self._has(ends, roles.CONJUNCTION)  # "… and kinder"
            frames, ends = frames[self.negator[frames] < 0], ends[~goes_on]
            self.frames = frames[
                np.unique(ends.searchsorted(frames), return_index=True)[1]
            ]  # a clause's first
            self.frame = self._forward(self.frames, ends)
        for role, (stop, most) in _REACHES.items():
            if present & role:
                reach = self._back if role & _BACKWARD else self._forward
                self.within[role] = reach(self.where(role), self.where(stop), most) >= 0

    def _forward(self, markers: Ints, ends: Ints, most: int = _FAR) -> NDArray[np.int32]:
        stops = np.minimum(ends[ends.searchsorted(markers, "right")], markers + most + 1)
        stops[:-1] = np.minimum(stops[:-1], markers[1:])
        return self._painted(markers, markers + 1, stops)

    def _back(self, markers: Ints, ends: Ints, most: int) -> NDArray[np.int32]:
        starts = np.maximum(np.concatenate(([-1], ends))[ends.searchsorted(markers)] + 1, markers - most)
        starts[1:] = np.maximum(starts[1:], markers[:-1] + 1)
        return self._painted(markers, starts, markers)

    def _painted(self, markers: Ints, starts: Ints, stops: Ints) -> NDArray[np.int32]:
        """For each token the marker whose stretch it is in, or -1."""
        cells, bounds = np.full(2 * len(markers) + 1, -1, np.int32), np.zeros(2 * len(markers) + 2, int)
        cells[1::2], bounds[1:-1:2], bounds[2:-1:2], bounds[-1] = markers, starts, stops, len(self._roles)
        return cells.repeat(bounds[1:] - bounds[:-1])
