// Words hand their values on along a dictionary's edges, and the most reliable arrivals at each are kept.
// Derived edges are left out, since the synsets have spoken for them.
// A row is [share, word, polarity, reliability in millionths, the rated word].
// Returns [share, the word reached, its form, polarity, reliability, relation, source].
UNWIND $rows AS row
MATCH (word) WHERE id(word) = row[1]
MATCH (word)-[link:SYNONYM|ANTONYM|NEAR_SYNONYM]-(heir)
WHERE link.source IN $sources AND link.derived IS NULL
  AND NOT [word.form, heir.form] IN $cuts AND NOT heir.form IN $function_words
WITH row, link, heir, row[3] * $tenths[type(link)] / 10 AS reliability
WHERE reliability >= $least
WITH heir, max(reliability) AS best, collect([
  row[0], id(heir), heir.form, CASE WHEN link:ANTONYM THEN -row[2] ELSE row[2] END, reliability, type(link), link.source
]) AS arrivals
UNWIND [arrival IN arrivals WHERE arrival[4] = best] AS arrival
RETURN collect(arrival)
