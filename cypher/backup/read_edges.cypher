// The edges that start at a batch of nodes, as [type, start, end, properties].
UNWIND $nodes AS id
MATCH (start)-[edge]->(end:!Lexgraph) WHERE id(start) = id
RETURN collect([type(edge), id, id(end), properties(edge)])
