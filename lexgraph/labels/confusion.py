"""Figures from a confusion table, with a row for each given class and a column for each predicted one."""

from typing import Any

import numpy as np
from numpy.typing import ArrayLike, NDArray


def confusion_table(given: ArrayLike, predicted: ArrayLike) -> NDArray[np.intp]:
    """Of three classes, numbered from 0."""
    return np.bincount(3 * np.asarray(given, int) + predicted, minlength=9).reshape(3, 3)


def accuracy(table: NDArray[Any]) -> float:
    return float(table.trace() / table.sum())


def f1_scores(table: NDArray[Any]) -> NDArray[np.float64]:
    return np.asarray(2 * table.diagonal() / np.maximum(table.sum(axis=0) + table.sum(axis=1), 1))


def macro_f1(table: NDArray[Any], *, with_only_predicted: bool = False) -> float:
    """Over the classes that were given. A lexicon's neutral is then no class beside labels of two kinds."""
    return float(f1_scores(table)[table.any(axis=1) | with_only_predicted & table.any(axis=0)].mean())
