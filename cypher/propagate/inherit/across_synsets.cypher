// Synsets hand their values on to linked synsets, and the most reliable arrivals at each are kept.
// A row is [share, synset, polarity, reliability in millionths, the rated word].
// Returns [share, the synset reached, its id, polarity, reliability, relation, source].
UNWIND $rows AS row
MATCH (synset) WHERE id(synset) = row[1]
MATCH (synset)-[link:SYNONYM|ANTONYM|NEAR_SYNONYM]-(heir)
WHERE link.source IN $sources AND coalesce(link.also, link.source) IN $sources
WITH row, link, heir, row[3] * $tenths[type(link)] / 10 AS reliability
WHERE reliability >= $least
WITH heir, max(reliability) AS best, collect([
  row[0], id(heir), heir.id, CASE WHEN link:ANTONYM THEN -row[2] ELSE row[2] END, reliability, type(link), link.source
]) AS arrivals
UNWIND [arrival IN arrivals WHERE arrival[4] = best] AS arrival
RETURN collect(arrival)
