// Synsets hand their values to the senses of their words, and the most reliable arrivals at each are kept.
// A row is [share, synset, polarity, reliability in millionths, the rated word].
// Returns [share, the HAS_SENSE edge, the word's form, polarity, reliability, null, source].
UNWIND $rows AS row
MATCH (synset) WHERE id(synset) = row[1]
MATCH (synset)<-[sense:HAS_SENSE]-(word)
WHERE word.lang = $lang AND sense.source IN $sources
  AND NOT [word.form, row[4]] IN $cuts AND NOT word.form IN $function_words
WITH sense, max(row[3]) AS best, collect([row[0], id(sense), word.form, row[2], row[3], null, sense.source]) AS arrivals
UNWIND [arrival IN arrivals WHERE arrival[4] = best] AS arrival
RETURN collect(arrival)
