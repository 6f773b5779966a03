// The synsets that a new source may point to, as [id, node, pos].
MATCH (synset:Synset)
WHERE any(source IN synset.sources WHERE source IN $sources)
RETURN collect([synset.id, id(synset), synset.pos])
