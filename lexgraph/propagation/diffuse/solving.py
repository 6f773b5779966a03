"""The linear systems of label propagation and of the model of glosses. SciPy asks for each sweep."""

from collections.abc import Callable

import numpy as np
from scipy.sparse.linalg import LinearOperator, cg
from threadpoolctl import threadpool_limits

from lexgraph.propagation.diffuse import tuning
from lexgraph.propagation.diffuse.network import Network
from lexgraph.propagation.diffuse.nodes import Mask, Vector

_MOST_ITERATIONS = 300
_SMALL = 2000  # nodes; sweeping so few costs next to nothing, so they are solved in full


def solve(product: Callable[[Vector], Vector], target: Vector, diagonal: Vector) -> Vector:
    """The x with product(x) = target, by conjugate gradients after scaling to a unit diagonal."""
    root, tolerance = np.sqrt(diagonal), 1e-6 if len(target) < _SMALL else tuning.TOLERANCE
    scaled = LinearOperator((len(target),) * 2, lambda x: product(x / root) / root, dtype=float)
    with threadpool_limits(1):  # the last digits of a sum depend on the number of threads
        return np.asarray(cg(scaled, target / root, rtol=tolerance, maxiter=_MOST_ITERATIONS)[0] / root)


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
