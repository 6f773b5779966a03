// Edges that a source states. A row is [headword, target, symmetric, derived, rule, phrase, position in the source].
UNWIND $rows AS row
MATCH (head) WHERE id(head) = row[0]
MATCH (target) WHERE id(target) = row[1]
CREATE (head)-[:$($type) {
  source: $source, symmetric: row[2], derived: row[3], rule: row[4], phrase: row[5], position: row[6]
}]->(target)
