// A row is [type, start, end, properties].
UNWIND $rows AS row
MATCH (start) WHERE id(start) = row[1]
MATCH (end) WHERE id(end) = row[2]
CREATE (start)-[edge:$(row[0])]->(end)
SET edge = row[3]
