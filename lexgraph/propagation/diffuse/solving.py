"""Conjugate gradients: the loop that drives the sweeps, and that fits the model of glosses."""

from collections.abc import Callable

import numpy as np

from lexgraph.propagation.diffuse import tuning
from lexgraph.propagation.diffuse.network import Network
from lexgraph.propagation.diffuse.nodes import Mask, Vector

_MOST_ITERATIONS = 300
_SMALL = 2000  # nodes; sweeping so few costs next to nothing, so they are solved in full


def solve(product: Callable[[Vector], Vector], target: Vector, diagonal: Vector) -> Vector:
    """The x with product(x) = target, once the residual has shrunk to the tolerance.

    scipy's solver takes its sums from BLAS, whose last digits depend on the number of threads.
    """
    solution, residual = np.zeros_like(target), target
    direction = residual / diagonal
    size = (residual * direction).sum()
    goal = size * (1e-6 if len(target) < _SMALL else tuning.TOLERANCE) ** 2
    for _ in range(_MOST_ITERATIONS):
        if size <= goal:
            break
        image = product(direction)
        step = size / (direction * image).sum()
        solution, residual = solution + step * direction, residual - step * image
        before, size = size, (residual * residual / diagonal).sum()
        direction = residual / diagonal + size / before * direction
    return solution


def diffuse(network: Network, source: Vector, alpha: float, held: Mask) -> Vector:
    """Solve x = alpha * (weighted mean of the neighbours' x) + source. Held nodes keep x = source."""
    totals, fixed = _divisors(network), source * held
    target = (totals * source + (alpha * network.sweep(fixed) if fixed.any() else 0)) * ~held
    return fixed + solve(lambda x: (totals * x - alpha * network.sweep(x)) * ~held, target, totals)


def smoothed(network: Network, values: Vector) -> Vector:
    """Values blended with those around them, an antonym counting like any other neighbour."""
    totals, alpha = _divisors(network), tuning.NEAR
    target = totals * (values * np.where(network.degrees > 0, 1 - alpha, 1))
    return solve(lambda x: totals * x - alpha * (network.closeness @ x), target, totals)


def _divisors(network: Network) -> Vector:
    return np.where(network.totals > 0, network.totals, 1.0)
