// Then the nodes.
UNWIND $rows AS id
MATCH (node) WHERE id(node) = id
DETACH DELETE node
