"""A lexicon measured on texts that people labelled or gave stars."""

import heapq
from collections import Counter, defaultdict
from collections.abc import Iterator
from dataclasses import asdict, dataclass
from functools import partial
from itertools import tee
from typing import Any, NamedTuple

import numpy as np
from numpy.typing import NDArray

from lexgraph.corpora.text_files import Record, TextFile
from lexgraph.errors import Arg, InputError, quoted
from lexgraph.files.inputs import File
from lexgraph.files.layouts import find_column
from lexgraph.labels.confusion import accuracy, f1_scores, macro_f1
from lexgraph.labels.given_labels import STAR_NAMES, Given, given_label, label_meanings
from lexgraph.model import Label
from lexgraph.scoring.scoring_lexicon import ScoringLexicon

_LABEL_NAMES = ("label", "sentiment", *STAR_NAMES, "class", "polarity", "score")
_LABELS: tuple[Label, ...] = ("positive", "neutral", "negative")

Confusion = dict[Label, dict[Label, int]]  # from the right label to the scored one


class Miss(NamedTuple):
    line: int
    label: Label  # the right one
    polarity: float
    text: str


class LabelFigures(NamedTuple):
    texts: int  # with this label
    precision: float
    recall: float
    f1: float


class Baseline(NamedTuple):
    """The figures for always giving the commonest label."""

    label: Label
    accuracy: float
    macro_f1: float


@dataclass(frozen=True)
class TextEvaluation:
    """Every figure is of all texts, in three classes if the file has neutral ones. Otherwise what is not
    scored positive counts as negative. Precision, recall and F1 are those of the positives.
    """

    texts: int
    accuracy: float
    precision: float
    recall: float
    f1: float
    macro_f1: float
    classes: dict[Label, LabelFigures]
    baseline: Baseline
    confusion: Confusion
    lexicon_words: int
    words_met: int
    worst_misses: list[Miss]

    def as_dict(self) -> dict[str, Any]:
        return asdict(self) | {
            "classes": {label: figures._asdict() for label, figures in self.classes.items()},
            "baseline": self.baseline._asdict(),
            "worst_misses": [miss._asdict() for miss in self.worst_misses],
        }


class _Group:
    """The texts with one label as written. What it means is known only once the whole file is read."""

    def __init__(self) -> None:
        self.scored: Counter[Label] = Counter()
        self._extremes: dict[Label, list[tuple[float, int, str, float]]] = {label: [] for label in _LABELS}

    def add(self, record: Record, polarity: float, label: Label, keep: int) -> None:
        self.scored[label] += 1
        heapq.heappush(heap := self._extremes[label], (abs(polarity), -record.line, record.text, polarity))
        if len(heap) > keep:
            heapq.heappop(heap)

    def misses(self, right: Label, three_classes: bool) -> list[Miss]:
        wrong = [label for label in _LABELS if right != (label if three_classes else _of_two(label))]
        kept = (extreme for label in wrong for extreme in self._extremes[label])
        return [Miss(-line, right, polarity, text) for _, line, text, polarity in kept]


def evaluate_texts(
    lexicon: ScoringLexicon,
    file: File,
    rules: str = "default",
    *,
    column: str | None = None,
    label_column: str | None = None,
    encoding: str | None = None,
    intensity: bool | None = None,
    negation: bool | None = None,
    neutral_band: float | None = None,
    misses: int = 5,
) -> TextEvaluation:
    scorer = lexicon.scorer(rules, intensity, negation, neutral_band)
    groups: defaultdict[float | str, _Group] = defaultdict(_Group)
    met: set[str] = set()
    name = None
    records, again = tee(TextFile(file, column, encoding, "Scoring"))

    def verdicts() -> Iterator[tuple[float, Label]]:
        for reading in scorer.readings(record.text for record in again):
            met.update(match.term for match in reading.matches() if match.entry)
            polarities, _, labels, *_ = scorer.verdicts(reading)
            yield from zip(polarities, labels, strict=True)

    for record, (polarity, label) in zip(records, verdicts(), strict=True):
        if name not in record.fields:
            name = find_column(record.fields, (label_column,) if label_column else _LABEL_NAMES)
        if name is None:
            cause = f"has no column named {quoted(label_column or 'label')}."
            raise InputError(
                file, None, cause, "Give a CSV of label and text, or use {}.", Arg("label_column")
            )
        if record.text:
            groups[_given_label(record, name, file)].add(record, polarity, label, misses)
    meanings = label_meanings(groups, name or "", partial(InputError, file))
    confusion: Confusion = {right: dict.fromkeys(_LABELS, 0) for right in _LABELS}
    for given, group in groups.items():
        for label, count in group.scored.items():
            confusion[meanings[given]][label] += count
    two = _in_two_classes(confusion)
    if not _size(two):
        raise InputError(file, None, "holds no positive or negative text.", "Give a CSV of label and text.")
    if not (neutrals := sum(confusion["neutral"].values())):
        del confusion["neutral"]
    judged = confusion if neutrals else two
    found = [miss for given, group in groups.items() for miss in group.misses(meanings[given], neutrals > 0)]
    return TextEvaluation(
        _size(judged),
        _accuracy(judged),
        *_figures(judged, "positive")[1:],
        macro_f1=_macro_f1(judged),
        classes={label: _figures(judged, label) for label in judged},
        baseline=_baseline(judged),
        confusion=confusion,
        lexicon_words=len(lexicon),
        words_met=len(met),
        worst_misses=sorted(found, key=lambda miss: (-_error(miss), miss.line))[:misses],
    )


def _error(miss: Miss) -> float:
    """How far the polarity lies on the wrong side."""
    return {"positive": -miss.polarity, "neutral": abs(miss.polarity), "negative": miss.polarity}[miss.label]


def _of_two(label: Label) -> Label:
    return "positive" if label == "positive" else "negative"


def _in_two_classes(confusion: Confusion) -> Confusion:
    return {
        right: {"positive": row["positive"], "negative": row["negative"] + row["neutral"]}
        for right, row in confusion.items()
        if right != "neutral"
    }


def _table(confusion: Confusion) -> NDArray[np.intp]:
    return np.array([[row[label] for label in confusion] for row in confusion.values()])


def _size(confusion: Confusion) -> int:
    return int(_table(confusion).sum())


def _accuracy(confusion: Confusion) -> float:
    return accuracy(_table(confusion))


def _figures(confusion: Confusion, label: Label) -> LabelFigures:
    hits, labelled = confusion[label][label], sum(confusion[label].values())
    scored, f1 = sum(row[label] for row in confusion.values()), f1_scores(_table(confusion))
    return LabelFigures(
        labelled, hits / (scored or 1), hits / (labelled or 1), float(f1[list(confusion).index(label)])
    )


def _macro_f1(confusion: Confusion) -> float:
    return macro_f1(_table(confusion), with_only_predicted=True)


def _baseline(confusion: Confusion) -> Baseline:
    commonest = max(confusion, key=lambda label: sum(confusion[label].values()))
    always = {
        right: dict.fromkeys(row, 0) | {commonest: sum(row.values())} for right, row in confusion.items()
    }
    return Baseline(commonest, _accuracy(always), _macro_f1(always))


def _given_label(record: Record, name: str, file: File) -> Given:
    given = given_label(str(record.fields[name]), record.line, partial(InputError, file))
    if given is None:
        raise InputError(file, record.line, "the label is missing.", "Label every text, or delete the row.")
    return given
