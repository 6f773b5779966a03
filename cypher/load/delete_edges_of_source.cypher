// Delete a source's edges that start at each row's node, and its definitions with them.
UNWIND $rows AS row
MATCH (node) WHERE id(node) = row[0]
CALL (node) {
  MATCH (node)-[edge]->(end) WHERE edge.source = $source
  RETURN edge, end
  UNION
  MATCH (node:Synset)<-[edge:SYNONYM {also: $source}]-(end)
  RETURN edge, end
}
DELETE edge
WITH end WHERE end:Definition AND NOT EXISTS { (end)--() }
DELETE end
