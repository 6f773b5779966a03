"""The loops that drive cypher/propagate/."""
