"""Breadth-first votes (Santos, Ramos and Marques 2011)."""

from lexgraph.propagation.votes.counting import propagate
from lexgraph.propagation.votes.explaining import explain

__all__ = ["explain", "propagate"]
