// The edges of connotation, less the cut ones, as two lists: adjectives, and the words that they go with.
MATCH (word:Word)-[edge:RELATED {rule: $rule}]->(other)
WHERE word.lang = $lang AND edge.source IN $sources
  AND NOT [id(word), id(other)] IN $cuts AND NOT [id(other), id(word)] IN $cuts
RETURN collect(id(word)), collect(id(other))
