// Other sources' synsets that have an interlingual index, as [ili, node, source].
MATCH (synset:Synset)
WHERE synset.ili IS NOT NULL AND NOT $source IN synset.sources
UNWIND synset.sources AS source
RETURN collect([synset.ili, id(synset), source])
