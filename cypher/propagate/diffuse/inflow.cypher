// For every node, the neighbour from which most of its value flows in, or -1 if none is above it.
// Returns a list for each block of gather.cypher.
UNWIND $blocks AS block_id
MATCH (block) WHERE id(block) = block_id
WITH block.first AS first, block.starts AS starts, block.neighbours AS neighbours, block.weights AS weights
RETURN [row IN range(0, size(starts) - 2) |
  reduce(best = [0.0, -1], link IN range(starts[row], starts[row + 1] - 1) | [
    flow IN [weights[link] * $values[neighbours[link]] * sign($values[first + row]) - abs(weights[link] * $values[first + row])] |
    CASE WHEN flow > best[0] THEN [flow, neighbours[link]] ELSE best END
  ][0])[1]
]
