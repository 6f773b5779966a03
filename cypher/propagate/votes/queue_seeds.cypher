// Give each seed its first vote, and queue the seeds as they first appear in the sources.
// A seed is [word, positive, negative, neutral]. This runs in a transaction that is rolled back.
UNWIND $seeds AS seed
MATCH (word) WHERE id(word) = seed[0]
SET word.tally = seed[1..]
WITH word, COLLECT {
  MATCH (word)-[edge:SYNONYM|ANTONYM|NEAR_SYNONYM]-()
  WHERE edge.source IN $sources AND edge.position IS NOT NULL
  RETURN [edge.source, edge.position, endNode(edge) = word] AS appearance
  ORDER BY appearance LIMIT 1
} AS first
ORDER BY first[0], word.form
RETURN collect(id(word))
