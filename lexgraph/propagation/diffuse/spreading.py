"""From the seeds to a signed value for every node: one wide diffusion, then rounds that refine it."""

from dataclasses import dataclass

import numpy as np

from lexgraph.progress import Advance
from lexgraph.propagation.diffuse.glosses import Glosses
from lexgraph.propagation.diffuse.network import Network
from lexgraph.propagation.diffuse.nodes import Mask, Vector
from lexgraph.propagation.diffuse.solving import diffuse

ROUNDS = 3
NEAR = 0.9  # how much of a node's value comes from its neighbours in a round
_WIDE = 0.99  # and in the first diffusion
_WIDE_TOLERANCE, _NEAR_TOLERANCE = 0.005, 0.06

# In a whole vocabulary most words are neutral, and the neutral ones lean a little positive.
_ZERO_QUANTILE, _NEUTRAL_SHARE, _STRONG_QUANTILE = 0.55, 0.6, 0.95
_SMALL_GRAPH, _WHOLE_VOCABULARY = 300, 30_000  # nodes reached
_PENALTY = 1.0
_PARAPHRASE = 0.4
_COMPANY = 0.5
_WITHOUT_TEXT = 0.5
_MOST_FOLDS = 10
_SUSPECT, _CONTRADICTION = 0.75, 0.3


@dataclass(frozen=True)
class Spread:
    """Values are scaled so that 1 is a clearly polar node."""

    flow: Vector  # the first diffusion as it was solved, highest at the seeds
    from_links: Vector  # the same, centred and scaled
    values: Vector
    own: Vector  # what each node brought to the last round, before its neighbours were heard
    contradicted: Mask
    breadth: float  # from 0 for a small graph to 1 for a whole vocabulary


class Spreader:
    def __init__(self, network: Network, given: Vector, origins: Mask, reached: Mask) -> None:
        self._network, self._given, self._origins, self._reached = network, given, origins, reached
        linked = reached & (network.degrees > 0)
        # From 0 to 1: how far the graph is a whole vocabulary, of which shares can be assumed.
        self._breadth = float(
            np.interp(np.log(max(linked.sum(), 1)), np.log([_SMALL_GRAPH, _WHOLE_VOCABULARY]), [0, 1])
        )
        self._sample = linked
        self._two_signs = bool((given[linked] > 0).any() and (given[linked] < 0).any())
        self.small = self._breadth == 0
        self._held = origins & self.small

    def spread(self, glosses: Glosses | None, advance: Advance) -> Spread:
        flow = self._near(np.zeros_like(self._given)) if self.small else self._wide(self._given)
        advance(1)
        # Antonyms give seeds of one sign the other too. Without them there is no middle to find.
        self._two_signs |= bool(min(flow.max(), -flow.min()) > self._size_at(flow, _STRONG_QUANTILE))
        values = from_links = self._centred(flow)
        for _ in range(ROUNDS):
            own = self._verdicts(values)
            if glosses:
                own = self._read(glosses, own)
            values = self._centred(self._near(own))
            advance(1)
        unit = self._unit(values)
        values = values / unit
        if glosses:
            values = values + _COMPANY * self._breadth * glosses.company(values)
        return Spread(
            flow,
            from_links / self._unit(from_links),
            values,
            own / unit,
            self._contradicted(values),
            self._breadth,
        )

    def _wide(self, given: Vector) -> Vector:
        """Both signs get the same mass, and a seed with many links does not drown the others."""
        totals = self._network.totals
        source = np.divide(given, np.sqrt(totals), out=np.zeros_like(totals), where=totals > 0)
        for side in (source > 0, source < 0):
            source[side] /= abs(source * totals)[side].sum()
        return diffuse(self._network, source, _WIDE, _WIDE_TOLERANCE)

    def _near(self, own: Vector, held: Mask | None = None) -> Vector:
        held = self._held if held is None else held
        share = np.where(self._network.degrees > 0, 1 - NEAR, 0.5)  # an unlinked node has only its text
        return diffuse(
            self._network, np.where(held, self._given, share * own), NEAR, _NEAR_TOLERANCE, held=held
        )

    def _centred(self, values: Vector) -> Vector:
        sample = self._sample & (values != 0)
        if self.small or not self._two_signs or not sample.any():
            return values
        weights = self._network.totals[sample]
        zero = np.quantile(values[sample], _ZERO_QUANTILE, weights=weights, method="inverted_cdf")
        return np.where(values != 0, values - self._breadth * zero, 0.0)

    def _size_at(self, values: Vector, quantile: float) -> float:
        sizes = abs(values[self._sample & (values != 0)])
        return float(np.quantile(sizes, quantile)) if len(sizes) else 1.0

    def _unit(self, values: Vector) -> float:
        return (
            0.5
            if self.small
            else self._size_at(values, 1 - (1 - _STRONG_QUANTILE) * 8 ** (1 - self._breadth))
        )

    def _verdicts(self, values: Vector) -> Vector:
        """0 for the neutral share, and levelling off at ±1, so that nearness to a seed stops counting."""
        floor = 0.1 if self.small else self._size_at(values, _NEUTRAL_SHARE * self._breadth)
        span = 1.0 if self.small else max(self._unit(values) - floor, floor / 10)
        verdicts = np.sign(values) * np.tanh(np.maximum(abs(values) - floor, 0) / span)
        return np.where(self._origins, self._given, verdicts)

    def _read(self, glosses: Glosses, verdicts: Vector) -> Vector:
        """Replace each verdict by what its gloss says. The fewer the glosses, the less they are trusted."""
        read = glosses.predict(verdicts, _PENALTY) + _PARAPHRASE * glosses.paraphrase(verdicts)
        trust = 0.3 + 0.7 * min(glosses.taught.sum() / _WHOLE_VOCABULARY, 1) ** 0.5
        kept = np.where(glosses.defined, 1 - trust, 1 - trust * (1 - _WITHOUT_TEXT))
        return np.asarray(kept * verdicts + trust * read)

    def _contradicted(self, values: Vector) -> Mask:
        """The seeds that get the other sign when they are left out."""
        signs, heard = np.sign(self._given), values
        if self.small:  # seeds were held, so leave each out in turn
            heard = np.zeros_like(values)
            turns = np.cumsum(self._origins) % _MOST_FOLDS
            for turn in np.unique(turns[self._origins]):
                left_out = self._origins & (turns == turn)
                heard += left_out * self._near(np.zeros_like(values), self._origins & ~left_out)
            heard /= self._unit(heard)
        else:  # a wrong seed persuades its neighbourhood, but never quite
            weak = (signs != 0) & self._sample & (values * signs < _SUSPECT)
            others = self._given * ~weak * self._sample
            if weak.any() and others.any():
                without = self._centred(self._wide(others))
                heard = np.where(weak, without / self._unit(without), values)
        return np.asarray(heard * signs < -_CONTRADICTION)
