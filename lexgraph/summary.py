"""What a run gave, in a few figures."""

import heapq
from collections import Counter
from collections.abc import Sequence
from dataclasses import dataclass
from functools import cached_property

from lexgraph.lexicon import Lexicon
from lexgraph.model import Entry
from lexgraph.operations.building import Built
from lexgraph.operations.scale_runs import ScalesBuilt
from lexgraph.scale_set import Scales

_SUREST = 10


@dataclass(frozen=True)
class Summary(Built):
    @cached_property
    def lexicon(self) -> Lexicon:
        """The default export."""
        return Lexicon(self.entries, self.run.lang)

    @property
    def by_label(self) -> Counter[str]:
        totals: Counter[str] = Counter()
        for (_, label), count in self.counts.items():
            totals[label] += count
        return totals

    def surest(self, label: str) -> Sequence[Entry]:
        """The words of a label that are both strong and reliable, seeds aside."""
        computed = (entry for entry in self.entries if entry.label == label and entry.distance)
        return heapq.nlargest(
            _SUREST, computed, key=lambda entry: abs(entry.polarity) * (entry.reliability or 0) ** 4
        )


@dataclass(frozen=True)
class ScaleSummary(ScalesBuilt):
    @cached_property
    def scales(self) -> Scales:
        return Scales(self.entries, self.runs[0].lang)

    @property
    def lexicon(self) -> Lexicon:
        """That of the first scale."""
        return self.scales[self.runs[0].name]
