"""Rated senses hand their values on (De Smedt and Daelemans 2012, section 3.2)."""

from lexgraph.propagation.inherit.explaining import explain
from lexgraph.propagation.inherit.handing_on import propagate

__all__ = ["explain", "propagate"]
