// One source's senses, as four lists: edges, words, synsets and ranks.
MATCH (word)-[sense:HAS_SENSE {source: $source}]->(synset)
RETURN collect(id(sense)), collect(id(word)), collect(id(synset)), collect(coalesce(sense.rank, 0))
