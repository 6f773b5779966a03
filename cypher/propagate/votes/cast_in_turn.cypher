// The words of one level cast one after another, each seeing the votes of those before it.
// A place in the queue is [word, corrected sign or null]; `tally` is [positive, negative, neutral].
// Returns [word, the sign that it cast, its neighbours in the sources' order].
// This runs in a transaction that is rolled back.
UNWIND $queue AS place
CALL (place) {
  MATCH (word) WHERE id(word) = place[0]
  SET word.has_cast = true
  WITH word, place, coalesce(word.tally, [0, 0, 0]) AS own
  WITH word, coalesce(place[1], CASE
    WHEN own[0] > own[1] AND own[0] > own[2] THEN 1
    WHEN own[1] > own[0] AND own[1] > own[2] THEN -1
    WHEN own[2] > own[0] AND own[2] > own[1] THEN 0
  END) AS sign
  CALL (word, sign) {
    MATCH (word)-[edge:SYNONYM|ANTONYM|NEAR_SYNONYM]-(neighbour)
    WHERE edge.source IN $sources AND ($undirected OR edge.symmetric OR startNode(edge) = word)
      AND NOT ($undirected AND neighbour.has_cast IS NOT NULL)
      AND NOT any(cut IN $cuts WHERE id(word) IN cut AND id(neighbour) IN cut)
    // The first edge of a pair decides.
    WITH neighbour, min([edge.source, coalesce(edge.position, 2 ^ 53), type(edge)]) AS first
    ORDER BY first[0], first[1], neighbour.form, neighbour.lang
    WITH neighbour, sign * CASE first[2] WHEN 'ANTONYM' THEN -1 ELSE 1 END AS vote,
         coalesce(neighbour.tally, [0, 0, 0]) AS old
    SET neighbour.tally = [
      old[0] + CASE vote WHEN 1 THEN $weight ELSE 0 END,
      old[1] + CASE vote WHEN -1 THEN $weight ELSE 0 END,
      old[2] + CASE vote WHEN 0 THEN $weight ELSE 0 END
    ]
    RETURN collect(id(neighbour)) AS neighbours
  }
  RETURN [id(word), sign, neighbours] AS turn
}
RETURN collect(turn)
