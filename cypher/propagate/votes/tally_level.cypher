// One level of words casts. A ballot is [word, sign], with a null sign for a tie, which reaches neighbours
// but gives no vote. Returns [neighbour, positive votes, negative votes, neutral votes].
UNWIND $ballots AS ballot
MATCH (word) WHERE id(word) = ballot[0]
MATCH (word)-[edge:SYNONYM|ANTONYM|NEAR_SYNONYM]-(neighbour)
WHERE edge.source IN $sources AND ($undirected OR edge.symmetric OR startNode(edge) = word)
// A pair casts one vote however many edges join it, and an antonym outweighs the rest.
WITH word, neighbour, ballot[1] AS sign, min(CASE WHEN edge:ANTONYM THEN -1 ELSE 1 END) AS flip
WHERE NOT any(cut IN $cuts WHERE id(word) IN cut AND id(neighbour) IN cut)
WITH neighbour, sign * flip AS vote
WITH id(neighbour) AS neighbour,
     count(CASE vote WHEN 1 THEN 1 END) AS positive,
     count(CASE vote WHEN -1 THEN 1 END) AS negative,
     count(CASE vote WHEN 0 THEN 1 END) AS neutral
RETURN collect([neighbour, positive, negative, neutral])
