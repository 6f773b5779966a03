// The neighbours of some nodes, each with the lowest-numbered of those nodes that it touches.
// A part of `$frontier` is [a block of pack.cypher, numbers in it].
UNWIND $frontier AS part
MATCH (block) WHERE id(block) = part[0]
WITH block.first AS first, block.starts AS starts, block.neighbours AS neighbours, part[1] AS numbers
UNWIND numbers AS number
UNWIND neighbours[starts[number - first]..starts[number - first + 1]] AS neighbour
WITH neighbour, min(number) AS came_from
RETURN collect(neighbour), collect(came_from)
