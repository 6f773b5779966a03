// The synsets that rated senses speak for. A row is [rating, form, synset id, part of speech].
// A rating without a synset that the run sees speaks for its word's synsets of that part of speech.
// Returns [rating, synset, its id].
UNWIND $rows AS row
OPTIONAL MATCH (own:Synset {id: row[2]})
WHERE any(source IN own.sources WHERE source IN $sources)
UNWIND CASE WHEN own IS NOT NULL THEN [own] ELSE COLLECT {
  MATCH (:Word {form: row[1], lang: $lang})-[sense:HAS_SENSE]->(synset)
  WHERE sense.source IN $sources AND coalesce(synset.pos = row[3], true)
  RETURN DISTINCT synset
} END AS synset
RETURN collect([row[0], id(synset), synset.id])
