"""Scales measured against people's labels or ratings: by AUC where those have two values, and else by rho."""

from collections.abc import Callable, Iterable, Iterator, Mapping, Sequence
from itertools import tee
from typing import NamedTuple

import numpy as np

from lexgraph.corpora.text_files import TextFile
from lexgraph.errors import Arg, InputError, quoted
from lexgraph.files.inputs import File
from lexgraph.files.layouts import find_column
from lexgraph.files.lexicons.rated_words import ALIASES, as_rated
from lexgraph.files.tables import Layout, Table, parse_number
from lexgraph.model import Entry
from lexgraph.model.scale import is_category, scale_name
from lexgraph.scales.scale_scorer import ScaleScores

_TRUTH = {"true": 1.0, "yes": 1.0, "false": 0.0, "no": 0.0}
_VALUE_NAMES = ("value", "rating", "score", "label")


class ScaleFigure(NamedTuple):
    scale: str
    compared: int  # texts or words
    coverage: float  # the share of them that hold a word of the scale, or that are one
    auc: float | None
    rho: float | None


def evaluate_texts(
    names: Sequence[str],
    score: Callable[[Iterable[str]], Iterator[ScaleScores]],
    file: File,
    column: str | None = None,
    label_column: str | None = None,
    encoding: str | None = None,
) -> list[ScaleFigure]:
    """A scale's labels are in the column of its name, or else one column names each text's scale."""
    records, again = tee(TextFile(file, column, encoding, "Scoring"))
    rows: dict[str, list[tuple[float, float, bool]]] = {name: [] for name in names}
    columns: dict[str, str | None] = {}
    for record, scores in zip(records, score(each.text for each in again), strict=True):
        for name, (value, words) in scores.scales.items():
            if name not in columns:
                columns[name] = find_column(
                    record.fields, [label_column] if label_column else [name, "label"]
                )
            if (own := columns[name]) is None:
                cause = f"has no column named {quoted(label_column or name)}."
                raise InputError(
                    file, None, cause, "Give each scale a column of 0 and 1, or use {}.", Arg("label_column")
                )
            if record.text and (
                cell := str("" if (given := record.fields.get(own)) is None else given).strip().lower()
            ):
                gold = _TRUTH.get(cell, parse_number(cell))
                if gold is None and own.lower() == name:
                    raise InputError(
                        file, record.line, f"{quoted(cell)} is no label.", "Write 0, 1 or a rating."
                    )
                rows[name].append((float(cell == name) if gold is None else gold, value, words > 0))
    return [_figure(name, own, file) for name, own in rows.items()]


def evaluate_words(
    scales: Mapping[str, Mapping[str, Entry]],
    file: File,
    include_seeds: bool = False,
    encoding: str | None = None,
) -> list[ScaleFigure]:
    """A word that a category lacks has the value 0. On two ends it is left out, and lowers the coverage."""
    named = as_rated(file).column
    columns = {"word": ALIASES["word"], "scale": (), "value": _VALUE_NAMES, **dict.fromkeys(scales, ())}
    columns = {"word": ALIASES["word"], named: ()} if named else columns
    table = Table(
        file,
        Layout(columns, ("word",), ("word", "value"), lambda cells: parse_number(cells[1]) is not None),
        encoding,
    )
    if named in table.places:
        table.places["value"] = table.places.pop(named)
    rows: dict[str, list[tuple[float, float, bool]]] = {name: [] for name in scales}
    if unmet := [name for name in scales if table.places.keys().isdisjoint((name, "value"))]:
        raise InputError(
            file,
            None,
            f"has no column named {named or f'value or {unmet[0]}'}.",
            "Name the ratings' column with {}.",
            Arg("gold_column"),
        )
    if len(scales) > 1 and table.places.keys().isdisjoint(("scale", *scales)):
        raise InputError(
            file, None, "does not say which scale it rates.", "Choose one with {}.", Arg("scale")
        )
    for row in table:
        for name, scale in scales.items():
            own = name if name in table.places else "value"
            if row.text(own) and (not row.text("scale") or scale_name(row.text("scale")) == name):
                entry = scale.get(row.word("word"))
                if include_seeds or not entry or entry.origin != "seed":
                    rows[name].append((row.number(own), entry.polarity if entry else 0.0, entry is not None))
    return [
        _figure(
            name, own, file, only_covered=not is_category(entry.polarity for entry in scales[name].values())
        )
        for name, own in rows.items()
    ]


def _figure(
    name: str, rows: list[tuple[float, float, bool]], file: File, only_covered: bool = False
) -> ScaleFigure:
    from scipy.stats import rankdata

    gold, values, covered = np.reshape(rows, (-1, 3)).T
    coverage = round(float(covered.mean()), 6) if rows else 0.0
    if only_covered:
        gold, values = gold[covered > 0], values[covered > 0]
    if len(levels := np.unique(gold)) < 2:
        raise InputError(
            file,
            None,
            f"has no two different labels for {name}.",
            "Give some that have it and some that do not.",
        )
    ranks = rankdata(values)
    if len(levels) == 2:
        high = gold == levels[1]
        auc = (ranks[high].mean() - (high.sum() + 1) / 2) / (~high).sum()
        return ScaleFigure(name, len(gold), coverage, round(float(auc), 6), None)
    rho = np.corrcoef(ranks, rankdata(gold))[0, 1] if ranks.std() else 0.0
    return ScaleFigure(name, len(gold), coverage, None, round(float(rho), 6))
