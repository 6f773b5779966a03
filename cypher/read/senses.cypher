// A word's senses in their order, each with a few of the words that share it.
MATCH (word:Word {form: $form, lang: $lang})-[sense:HAS_SENSE]->(synset)
WHERE sense.source IN $sources
WITH word, synset, min(sense.rank) AS rank, max(sense.polarity) AS polarity, max(sense.subjectivity) AS subjectivity
CALL (word, synset) {
  MATCH (synset)<-[other:HAS_SENSE]-(synonym)
  WHERE other.source IN $sources AND synonym.lang = $lang AND synonym <> word
  WITH synonym.form AS form, min(other.place) AS place
  ORDER BY place, form
  RETURN collect(form)[..8] AS synonyms
}
RETURN synset.id, synset.pos, synset.gloss, synonyms, polarity, subjectivity
ORDER BY rank, synset.id
