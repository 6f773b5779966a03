// A batch of nodes, as [id, labels, properties].
UNWIND $nodes AS id
MATCH (node) WHERE id(node) = id
RETURN collect([id, labels(node), properties(node)])
