// The shortest paths from a word to its three nearest seeds.
// A score comes from many paths; `lexgraph inspect` shows the strongest.
WITH 'superb' AS word, 'en' AS lang
MATCH (start:Word {form: word, lang: lang}), (seed:Seed {lang: lang})
WHERE seed <> start
MATCH path = shortestPath((start)-[:SYNONYM|ANTONYM|NEAR_SYNONYM|HAS_SENSE|RELATED|HYPERNYM*..20]-(seed))
RETURN seed.form AS seed, seed.polarity AS polarity, length(path) AS edges, path
ORDER BY edges, seed
LIMIT 3
