// The edges between those synsets from which edges between words follow, as [start, type, end, kind].
MATCH (start:Synset)-[link:ANTONYM|NEAR_SYNONYM]->(end)
WHERE link.source IN $sources AND link.kind IN ['antonym', 'similar']
WITH DISTINCT start.id AS start, type(link) AS type, end.id AS end, link.kind AS kind
ORDER BY start, end, kind
RETURN collect([start, type, end, kind])
