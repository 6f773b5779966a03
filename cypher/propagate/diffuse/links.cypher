// The neighbours and weights that blocks of gather.cypher hold, which `inspect` shows as pulls.
UNWIND $blocks AS block_id
MATCH (block) WHERE id(block) = block_id
RETURN block.neighbours, block.weights
