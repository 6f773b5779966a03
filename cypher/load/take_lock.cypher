// Wait to be the one writer. The transaction stays open while the command works, and is never committed.
MATCH (marker:Lexgraph)
SET marker.locked = true
