// Every synset that a run sees, as three lists: nodes, ids and parts of speech.
MATCH (synset:Synset)
WHERE any(source IN synset.sources WHERE source IN $sources)
RETURN collect(id(synset)), collect(synset.id), collect(coalesce(synset.pos, ''))
