// Clear the way for a restore, once a backup of the old graph is safe. Edges first, so that batches stay small.
UNWIND $rows AS id
MATCH (node)-[edge]->() WHERE id(node) = id
DELETE edge
