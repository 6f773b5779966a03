// For those of `$ids` that name a synset: [id, gloss, its first words], the language's own before others.
UNWIND $ids AS id
MATCH (synset:Synset {id: id})
RETURN collect([id, synset.gloss, COLLECT {
  MATCH (synset)<-[sense:HAS_SENSE]-(word) RETURN word.form ORDER BY word.lang <> $lang, sense.place, word.form LIMIT 3
}])
