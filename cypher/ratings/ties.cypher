// What joins each picked word to its parent. A pair is [form, parent]. Returns those two, the synsets
// that they share, whether a dictionary gives one as the other's synonym, and each one's descriptions.
UNWIND $pairs AS pair
OPTIONAL MATCH (word:Word {form: pair[0], lang: $lang})
OPTIONAL MATCH (parent:Word {form: pair[1], lang: $lang})
RETURN collect(pair + [
  COLLECT {
    MATCH (word)-[own:HAS_SENSE]->(synset)<-[other:HAS_SENSE]-(parent)
    WHERE own.source IN $sources AND other.source IN $sources
    RETURN synset.id
  },
  EXISTS { MATCH (word)-[link:SYNONYM]-(parent) WHERE link.source IN $sources }
] + [each IN [word, parent] | COLLECT {
  MATCH (each)-[has:HAS_DEFINITION|HAS_SENSE]->(meaning)
  WHERE has.source IN $sources AND coalesce(meaning.lang, meaning.gloss_lang) = $lang
  WITH coalesce(meaning.text, meaning.gloss) AS text WHERE text IS NOT NULL
  RETURN text
}])
