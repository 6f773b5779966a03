// A scale's record and its corrections.
MATCH (node:Scale|ScaleCorrection {lang: $lang})
WHERE coalesce(node.name, node.scale) = $name
DELETE node
