// Join synsets of two wordnets that share an ILI. A row is [our synset, their synset, their source].
// The edge belongs to both sources, and is the same whichever came first.
UNWIND $rows AS row
WITH CASE WHEN $source < row[2] THEN [row[0], row[1], $source, row[2]] ELSE [row[1], row[0], row[2], $source] END AS join
MATCH (start) WHERE id(start) = join[0]
MATCH (end) WHERE id(end) = join[1]
CREATE (start)-[:SYNONYM {kind: 'ili', source: join[2], also: join[3]}]->(end)
