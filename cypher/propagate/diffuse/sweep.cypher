// One sweep: for every node, the weighted sum of its neighbours' values. With `$signed`, an antonym's
// value counts reversed. Returns a list of sums for each block of gather.cypher.
UNWIND $blocks AS block_id
MATCH (block) WHERE id(block) = block_id
WITH block.starts AS starts, block.neighbours AS neighbours,
     CASE WHEN $signed THEN block.weights ELSE block.sizes END AS weights
RETURN [row IN range(1, size(starts) - 1) |
  reduce(sum = 0.0, link IN range(starts[row - 1], starts[row] - 1) | sum + weights[link] * $values[neighbours[link]])
]
