// The seeds, with a few neighbours each where there is room.
WITH 'en' AS lang, 100 AS most
MATCH (seed:Seed {lang: lang})
WITH lang, most, seed ORDER BY seed.form
WITH lang, most, collect(seed) AS seeds
UNWIND seeds[..most] AS seed
WITH *, COLLECT {
  MATCH (seed)-[edge:SYNONYM|ANTONYM|NEAR_SYNONYM]-(other)
  WHERE NOT EXISTS { MATCH (:Correction {lang: lang, form: seed.form, unlink: other.form}) }
    AND NOT EXISTS { MATCH (:Correction {lang: lang, form: other.form, unlink: seed.form}) }
  RETURN {edge: edge, other: other} ORDER BY edge:ANTONYM DESC, other.reliability DESC, other.form
} AS links, CASE WHEN most >= 5 * size(seeds) THEN 4 ELSE most / size(seeds) - 1 END AS room
WITH most, seeds, seed, [at IN range(0, size(links) - 1) WHERE at < room OR links[at].other IN seeds[..most] | links[at]] AS links
UNWIND CASE links WHEN [] THEN [null] ELSE links END AS link
RETURN seed, seed.polarity AS polarity, link.edge AS edge, link.other AS neighbour,
       coalesce(COLLECT { MATCH (run:Run {lang: seed.lang}) RETURN 'The scores are stale, since ' + run.stale + '. Run `lexgraph propagate`.' ORDER BY run.number DESC }[0] + ' ', '') +
       CASE WHEN size(seeds) > most THEN most + ' of ' + size(seeds) + ' seeds. Raise `most` in the query to see more.'
       ELSE 'All ' + size(seeds) + ' seeds, without most of their neighbours. The query `neighbourhood` shows those of a word.' END AS note
ORDER BY seed.form
// No rows: the language has no seeds in the graph. A run marks them.
