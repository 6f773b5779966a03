// How many neighbours speak for each sign. `$signs` holds 1, -1 or 0 for each node, and an antonym
// speaks for the other sign. Returns [positive, negative] for each node of each block of gather.cypher.
UNWIND $blocks AS block_id
MATCH (block) WHERE id(block) = block_id
WITH block.starts AS starts, block.neighbours AS neighbours, block.weights AS weights
WITH starts, [link IN range(0, size(weights) - 1) | weights[link] * $signs[neighbours[link]]] AS voices
RETURN [row IN range(1, size(starts) - 1) | size([voice IN voices[starts[row - 1]..starts[row]] WHERE voice > 0])],
       [row IN range(1, size(starts) - 1) | size([voice IN voices[starts[row - 1]..starts[row]] WHERE voice < 0])]
