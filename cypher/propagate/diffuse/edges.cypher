// The edges that a run follows, senses apart, as five lists: edges, their two ends, their weights by kind,
// and whether each leads to a hypernym. Word edges that follow from synsets would count twice.
MATCH (start)-[edge:SYNONYM|ANTONYM|NEAR_SYNONYM|RELATED|HYPERNYM]->(end)
WHERE edge.derived IS NULL AND edge.source IN $sources AND coalesce(edge.also IN $sources, true)
WITH start, edge, end, CASE
  WHEN edge:HYPERNYM THEN $weights.hypernym
  ELSE coalesce($weights[coalesce(edge.kind, CASE WHEN edge:RELATED THEN edge.rule END, '')], $weights[type(edge)])
END AS weight
RETURN collect(id(edge)), collect(id(start)), collect(id(end)), collect(weight), collect(edge:HYPERNYM)
