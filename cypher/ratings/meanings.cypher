// What a rater is shown of each word, as [form, senses, definitions].
// A sense is [synset id, pos, gloss, the language's other words for it, an example in that language].
// A definition is [text, pos].
UNWIND $forms AS form
MATCH (word:Word {form: form, lang: $lang})
RETURN collect([form, COLLECT {
  MATCH (word)-[sense:HAS_SENSE]->(synset)
  WHERE sense.source IN $sources
  WITH synset, min(sense.rank) AS rank ORDER BY rank, synset.id
  RETURN [synset.id, synset.pos, synset.gloss, COLLECT {
    MATCH (synset)<-[other:HAS_SENSE]-(synonym)
    WHERE other.source IN $sources AND synonym.lang = $lang AND synonym <> word
    WITH synonym, min(other.place) AS place
    RETURN synonym.form ORDER BY place, synonym.form LIMIT 6
  }, CASE WHEN synset.gloss_lang = $lang THEN [each IN synset.examples WHERE each CONTAINS form][0] END]
}, COLLECT {
  MATCH (word)-[has:HAS_DEFINITION]->(definition)
  WHERE has.source IN $sources
  RETURN [definition.text, definition.pos] ORDER BY has.source, definition.rank
}])
