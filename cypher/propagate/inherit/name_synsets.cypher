// The gloss of each synset and a few of its words, those of the run's language first. Returns [id, words, gloss].
UNWIND $ids AS id
MATCH (synset:Synset {id: id})
RETURN collect([id, COLLECT {
  MATCH (synset)<-[sense:HAS_SENSE]-(word)
  WHERE sense.source IN $sources
  WITH word, min(sense.place) AS place
  RETURN word.form ORDER BY word.lang <> $lang, place, word.form LIMIT 3
}, synset.gloss])
