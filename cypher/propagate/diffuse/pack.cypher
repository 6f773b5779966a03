// A scratch node with the links of a block of nodes, so that a sweep need not walk the graph again. Its transaction
// is rolled back. Nodes are numbered in the order of their names, and the block holds those from `first` on.
// Their neighbours and weights stand one node after another, and `starts` says where each node's begin.
CREATE (block {first: $first, starts: $starts, neighbours: $neighbours, weights: $weights})
RETURN id(block)
