// Glosses and definitions, as [the node explained, language, text].
CALL () {
  MATCH (synset:Synset)
  WHERE synset.gloss IS NOT NULL AND any(source IN synset.sources WHERE source IN $sources)
  RETURN [id(synset), synset.gloss_lang, synset.gloss] AS text
  UNION ALL
  MATCH (word)-[edge:HAS_DEFINITION]->(definition)
  WHERE edge.source IN $sources
  RETURN [id(word), definition.lang, definition.text] AS text
}
RETURN collect(text)
