// The gloss of each synset and a few of its words, those of the run's language first. Returns [id, words, gloss].
UNWIND $ids AS id
MATCH (synset:Synset {id: id})
CALL (synset) {
  MATCH (synset)<-[sense:HAS_SENSE]-(word)
  WHERE sense.source IN $sources
  WITH word, min(sense.place) AS place
  ORDER BY word.lang <> $lang, place, word.form
  RETURN collect(word.form)[..3] AS words
}
RETURN collect([id, words, synset.gloss])
