// The synsets of each lexicographer file, such as noun.animal.
MATCH (synset:Synset)
WHERE synset.topic IS NOT NULL AND any(source IN synset.sources WHERE source IN $sources)
RETURN synset.topic AS topic, collect(id(synset)) ORDER BY topic
