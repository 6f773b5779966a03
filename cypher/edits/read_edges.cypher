// Those edges of one kind, as two lists: the edges, and the lines that name their ends.
MATCH (start)-[edge:SYNONYM|ANTONYM|NEAR_SYNONYM|HAS_SENSE|RELATED|HYPERNYM]->(end)
WHERE type(edge) = $type AND coalesce(toStringOrNull(edge.source), '') = coalesce($source, '')
  AND (edge.derived IS NOT NULL) = $derived AND edge.also IS NULL AND start:Word|Synset AND end:Word|Synset
RETURN collect(id(edge)), collect(
  coalesce(CASE WHEN start:Word THEN coalesce(start.lang, '?') + ':' + start.form ELSE start.id END, '?') + '\t' +
  coalesce(CASE WHEN end:Word THEN coalesce(end.lang, '?') + ':' + end.form ELSE end.id END, '?')
)
