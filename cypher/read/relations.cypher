// The edges between a language's words, less the cut ones, each after the source and position by which it sorts.
WITH COLLECT { MATCH (cut:Correction {lang: $lang}) WHERE cut.unlink IS NOT NULL RETURN [cut.form, cut.unlink] } AS cuts
MATCH (head:Word)-[edge:SYNONYM|ANTONYM|NEAR_SYNONYM]->(target)
WHERE edge.source IN $sources AND head.lang = $lang AND target.lang = $lang
  AND NOT any(cut IN cuts WHERE head.form IN cut AND target.form IN cut)
RETURN collect([
  edge.source, coalesce(edge.position, 2 ^ 53), head.form, type(edge), target.form, edge.symmetric IS NOT NULL
])
