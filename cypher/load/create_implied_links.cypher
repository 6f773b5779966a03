// Edges between words that follow from their synsets, each pair once. A row is the two words.
UNWIND $rows AS row
MATCH (first) WHERE id(first) = row[0]
MATCH (second) WHERE id(second) = row[1]
CREATE (first)-[:$($type) {source: $source, symmetric: true, derived: true}]->(second)
