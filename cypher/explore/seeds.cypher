// The seeds, each with a few of its neighbours.
WITH 'en' AS lang
MATCH (seed:Seed {lang: lang})
OPTIONAL CALL (seed) {
  MATCH (seed)-[edge:SYNONYM|ANTONYM|NEAR_SYNONYM]-(neighbour)
  RETURN edge, neighbour ORDER BY edge:ANTONYM DESC, neighbour.reliability DESC, neighbour.form LIMIT 4
}
RETURN seed, seed.polarity AS polarity, edge, neighbour
ORDER BY seed.form
LIMIT 100
