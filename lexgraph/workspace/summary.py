"""What a run gave, in a few figures."""

import heapq
from collections import Counter
from collections.abc import Sequence
from dataclasses import dataclass
from pathlib import Path

from lexgraph.graph.runs import Run
from lexgraph.lexicon import Entry, Lexicon
from lexgraph.lexicon.comparison import Difference

_SUREST = 10


@dataclass(frozen=True)
class Summary:
    run: Run
    lexicon: Lexicon  # the default export
    moved: Difference | None  # since the last run, where a correction or a source came between
    counts: Counter[tuple[int | None, str]]  # of the words reached, by distance and label
    unreached: int
    contradicted: list[str]  # seeds that the others speak against
    output: Path | None = None

    @property
    def by_label(self) -> Counter[str]:
        totals: Counter[str] = Counter()
        for (_, label), count in self.counts.items():
            totals[label] += count
        return totals

    def surest(self, label: str) -> Sequence[Entry]:
        """The words of a label that are both strong and reliable, seeds aside."""
        computed = (entry for entry in self.lexicon.values() if entry.label == label and entry.distance)
        return heapq.nlargest(
            _SUREST, computed, key=lambda entry: abs(entry.polarity) * (entry.reliability or 0) ** 4
        )
