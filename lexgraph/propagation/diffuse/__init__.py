"""Signed diffusion over words and synsets, refined by glosses. docs/methods.md works through it."""

from lexgraph.propagation.diffuse.explaining import explain
from lexgraph.propagation.diffuse.reviewing import review_order
from lexgraph.propagation.task import Outcome, Task

__all__ = ["explain", "propagate", "review_order"]


def propagate(task: Task) -> Outcome:
    from lexgraph.propagation.diffuse.method import run  # `explain` must start without numpy

    return run(task)
