// Edges of one type and kind between synsets. A row is the two synsets.
UNWIND $rows AS row
MATCH (start) WHERE id(start) = row[0]
MATCH (end) WHERE id(end) = row[1]
CREATE (start)-[:$($type) {source: $source, kind: $kind}]->(end)
