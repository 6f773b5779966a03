"""Stage 2: which tokens each negator, intensifier and the like bears on. It sees roles, and no values."""

from typing import TypeVar

import numpy as np
from numpy.typing import NDArray

from lexgraph.scoring import roles
from lexgraph.scoring.phrases import Ints

Mask = NDArray[np.bool_]
Floats = NDArray[np.float64]
Cell = TypeVar("Cell", bound=np.generic)

NEGATION_SCOPE, NEGATION_REACH_BACK, NEAR, FAILURE_REACH = 7, 4, 2, 5  # in tokens
STRONGEST_INTENSIFIER = 4.0

_FRAMES = roles.WISH | roles.LIMIT
_BACKGROUNDS = roles.CONCESSION | roles.CONDITIONAL | roles.STANDARD | roles.COUNTERFACTUAL
_NOWHERE = -1


class Scopes:
    """Every array has a cell for each token. Where it holds places, -1 is none."""

    def __init__(self, found: Ints, multipliers: Floats, negator_may_follow: bool) -> None:
        self._roles, self._places = found, np.arange(len(found), dtype=np.int32)
        self._present = int(np.bitwise_or.reduce(found))  # a role that the batch lacks costs no pass
        self.within: dict[int, Mask] = {}  # by the role whose scope it is
        self.negator = self.late_negator = self.frame = np.full(len(found), _NOWHERE, np.int32)
        self.heads_negation = self.may_negate = np.zeros(len(found), bool)
        self.degree = np.ones(len(found))
        self._clause_ends = self.has(roles.CLAUSE_END | roles.STANDARD)
        if self._present & roles.HASH:  # but "not #happy" is one clause
            self._clause_ends |= self.has(roles.HASH) & ~self.follows(roles.NEGATOR | roles.INTENSIFIER)
        self._clause_start = self._last(self._clause_ends)
        self._mark_negation(negator_may_follow)
        if self._present & roles.INTENSIFIER:
            self._mark_degree(multipliers)
        if self._present & _FRAMES:
            self._mark_frames()
        if self._present & (_BACKGROUNDS | roles.REQUEST):
            self._mark_background()
        self._mark_sentences()
        if self._present & roles.EXCESS:
            self.within[roles.EXCESS] = self.follows(roles.EXCESS) & (self.negator < 0)

    def has(self, role: int) -> Mask:
        return (self._roles & role).astype(bool)

    def follows(self, role: int) -> Mask:
        return _shifted(self.has(role))

    def _mark_negation(self, may_follow: bool) -> None:
        if self._present & roles.NEGATOR:
            # A second negator renews the scope, as in "ne … pas". It cancels only a denial, "I can't say".
            negators = self.has(roles.NEGATOR)
            earlier = self._reach(negators, self._clause_start, NEGATION_SCOPE)
            cancels = negators & self._is(earlier, roles.DENIAL)
            cancels |= (
                self.has(roles.LESSENER) & (earlier >= 0) & (self._places - earlier <= NEAR)
            )  # "no less"
            self.may_negate = negators & ~cancels
            self.may_negate[earlier[cancels]] = False
            last = self._reach(negators | cancels, self._clause_start, NEGATION_SCOPE)
            self.negator = np.where(self.may_negate[last] & ~negators & ~self._clause_ends, last, _NOWHERE)
            self.may_negate[earlier[negators]] = False  # the later one stands for both
            self._roles = np.where(cancels, self._roles & ~roles.LESSENER, self._roles)
            self.heads_negation = (self.negator > self._last(self.has(roles.CONTENT))) & (
                self._places - self.negator <= FAILURE_REACH
            )
        if self._present & roles.LESSENER:
            lessener = self._reach(self.has(roles.LESSENER), self._clause_start, NEAR)
            self.within[roles.LESSENER] = (lessener >= 0) & ~self._clause_ends
        if self._present & (roles.LATE_NEGATOR | roles.NEGATOR * may_follow):
            late = self.has(roles.LATE_NEGATOR)
            self.may_negate = self.may_negate | late
            following = self._next((self.may_negate if may_follow else late) | self._clause_ends)
            is_near = self.may_negate[following] & (following - self._places <= NEGATION_REACH_BACK)
            self.late_negator = np.where(is_near & (following > self._places), following, _NOWHERE)

    def _mark_degree(self, multipliers: Floats) -> None:
        """A row of intensifiers multiplies the next word, or the one after a function word."""
        intensifiers = self.has(roles.INTENSIFIER)
        places = intensifiers.nonzero()[0]
        firsts = (~intensifiers[places - 1]).nonzero()[0]
        with np.errstate(over="ignore", invalid="ignore"):
            products = np.fmin(np.multiply.reduceat(multipliers[places], firsts), STRONGEST_INTENSIFIER)
        after = places[~intensifiers[places + 1]] + 1
        # "Not very good" is no worse than "not good".
        counts = ~self._clause_ends[after] & (self.negator[after - 1] < 0)
        after, products = after[counts], products[counts]
        goes_on = ((self._roles[after] & roles.CONTENT) == 0) & ~self._clause_ends[after + 1]
        self.degree[after[goes_on] + 1] = products[goes_on]
        self.degree[after] = products

    def _mark_frames(self) -> None:
        """A wish or a limit holds to the end of its clause, and over "… and kinder"."""
        goes_on = self.has(roles.CONJUNCTION) & _shifted(self.has(roles.CONTENT | roles.INTENSIFIER), -1)
        ends = self._last(self._clause_ends & ~goes_on)
        # "I am not sure it could be better" wishes for nothing.
        self.frame = self._reach(self.has(_FRAMES) & (self.negator < 0), ends)
        self.frame[self._clause_ends] = _NOWHERE
        for role in (roles.WISH, roles.LIMIT):
            if self._present & role:
                self.within[role] = self._is(self.frame, role)

    def _mark_background(self) -> None:
        """Each holds to the next punctuation mark, and "than" only to the end of its clause."""
        ends = self._last(self.has(roles.PAUSE | roles.STOP | roles.CONTRAST))
        ends[self.has(roles.SYMBOL)] = len(ends)  # grammar does not reach an emoji
        opener = self._reach(self.has(_BACKGROUNDS & ~roles.STANDARD), ends)
        for role in (roles.CONCESSION, roles.CONDITIONAL, roles.COUNTERFACTUAL):
            if self._present & role:
                self.within[role] = self._is(opener, role)
        if self._present & roles.STANDARD:
            self.within[roles.STANDARD] = (
                self._is(self._clause_start, roles.STANDARD) & (opener < 0) & ~self._clause_ends
            )
        if self._present & roles.REQUEST:
            self.within[roles.REQUEST] = self._reach(self.has(roles.REQUEST), ends, NEGATION_SCOPE) >= 0

    def _mark_sentences(self) -> None:
        """These reach back, to the start of their sentence."""
        if self._present & roles.CONTRAST:
            following = self._next(self.has(roles.STOP | roles.CONTRAST))
            self.within[roles.CONTRAST] = self._is(following, roles.CONTRAST) & (following > self._places)
        if self._present & (roles.QUESTION | roles.EXCLAMATION):
            stops = self._roles[self._next(self.has(roles.STOP))]
            for role in (roles.QUESTION, roles.EXCLAMATION):
                self.within[role] = (stops & role).astype(bool)

    def _is(self, places: NDArray[np.int32], role: int) -> Mask:
        """Place -1 is the closing stop of the last text, which has none of the roles that are asked for."""
        return self.has(role)[places]

    def _last(self, marks: Mask) -> NDArray[np.int32]:
        """The place of the nearest mark before each token."""
        last: NDArray[np.int32] = _shifted(np.maximum.accumulate((self._places + 1) * marks)) - 1
        last[0] = _NOWHERE
        return last

    def _next(self, marks: Mask) -> NDArray[np.int32]:
        """The place of the nearest mark at or after each token. The closing stop must be one."""
        return np.minimum.accumulate(np.where(marks, self._places, len(marks))[::-1])[::-1]

    def _reach(self, openers: Mask, ends: NDArray[np.int32], most: int | None = None) -> NDArray[np.int32]:
        """The opener that each token is in the scope of, given the last end of a scope before it."""
        last = self._last(openers)
        holds = last >= ends if most is None else (last >= ends) & (self._places - last <= most)
        return np.where(holds, last, _NOWHERE)


def _shifted(cells: NDArray[Cell], by: int = 1) -> NDArray[Cell]:
    return np.concatenate((cells[-by:], cells[:-by]))
