// Glosses and definitions, as [the node explained, language, part of speech, text, examples].
CALL () {
  MATCH (synset:Synset)
  WHERE synset.gloss IS NOT NULL AND any(source IN synset.sources WHERE source IN $sources)
  RETURN [id(synset), synset.gloss_lang, synset.pos, synset.gloss, synset.examples] AS text
  UNION ALL
  MATCH (word)-[edge:HAS_DEFINITION]->(definition)
  WHERE edge.source IN $sources
  RETURN [id(word), definition.lang, definition.pos, definition.text, null] AS text
}
RETURN collect(text)
