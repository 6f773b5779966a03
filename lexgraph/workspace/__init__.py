"""A graph and all that can be done with it, one call for each command."""

from lexgraph.workspace.workspace import Workspace

__all__ = ["Workspace"]
