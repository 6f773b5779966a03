"""How two lexicons differ."""

from collections import Counter
from collections.abc import Iterable, Mapping
from dataclasses import dataclass
from typing import Any, NamedTuple, get_args

from lexgraph.model.entry import Entry, Label
from lexgraph.model.kappa import cohen_kappa

VISIBLE_MOVE = 0.01
_ROUNDING = 1e-6  # files keep six decimals


class Change(NamedTuple):
    word: str
    old: float | None
    new: float | None

    @property
    def size(self) -> float:
        return abs((self.new or 0.0) - (self.old or 0.0))


@dataclass(frozen=True, repr=False)
class Difference:
    """Each list has the largest change first. A flipped word is not among the moved ones."""

    added: list[Change]
    dropped: list[Change]
    flipped: list[Change]
    moved: list[Change]
    shared: int
    # Cohen's kappa of positive, neutral and negative over the shared words; None where it is undefined.
    kappa: float | None
    kappa_without_flipped: float | None

    @property
    def changes(self) -> dict[str, list[Change]]:
        return {"added": self.added, "dropped": self.dropped, "flipped": self.flipped, "moved": self.moved}

    def as_dict(self) -> dict[str, Any]:
        agreement = {
            "shared": self.shared,
            "kappa": self.kappa,
            "kappa_without_flipped": self.kappa_without_flipped,
        }
        return agreement | {
            kind: [change._asdict() for change in changes] for kind, changes in self.changes.items()
        }

    def __repr__(self) -> str:
        return f"<Difference: {', '.join(f'{len(found):,} {kind}' for kind, found in self.changes.items())}>"


def compare(old: Mapping[str, Entry], new: Mapping[str, Entry]) -> Difference:
    shared = [(entry, new[word]) for word, entry in old.items() if word in new]
    flipped, moved = [], []
    for before, after in shared:
        change = Change(before.word, before.polarity, after.polarity)
        if _is_flip(before.label, after.label):
            flipped.append(change)
        elif change.size >= _ROUNDING * 0.999 or before.label != after.label:
            moved.append(change)
    labels = Counter((before.label, after.label) for before, after in shared)
    return Difference(
        _largest_first(Change(word, None, entry.polarity) for word, entry in new.items() if word not in old),
        _largest_first(Change(word, entry.polarity, None) for word, entry in old.items() if word not in new),
        _largest_first(flipped),
        _largest_first(moved),
        len(shared),
        _kappa(labels),
        _kappa({pair: count for pair, count in labels.items() if not _is_flip(*pair)}),
    )


def _is_flip(before: Label, after: Label) -> bool:
    return {before, after} == {"positive", "negative"}


def _largest_first(changes: Iterable[Change]) -> list[Change]:
    return sorted(changes, key=lambda change: (-round(change.size, 9), change.word))


def _kappa(counts: Mapping[tuple[Label, Label], int]) -> float | None:
    labels = get_args(Label)
    return cohen_kappa([[counts.get((before, after), 0) for after in labels] for before in labels])
