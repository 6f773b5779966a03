// One sweep: for every node, the weighted sum of its neighbours' values. An antonym's weight is negative.
// Returns a list of sums for each block of pack.cypher.
MATCH (holder) WHERE id(holder) = $blocks[0]
SET holder.values = $values  // a stored list is quicker to look up in than a parameter
WITH holder.values AS values
UNWIND $blocks AS block_id
MATCH (block) WHERE id(block) = block_id
WITH values, block.starts AS starts, block.neighbours AS neighbours, block.weights AS weights
RETURN [row IN range(1, size(starts) - 1) |
  reduce(sum = 0.0, link IN range(starts[row - 1], starts[row] - 1) | sum + weights[link] * values[neighbours[link]])
]
