// The glosses of some synsets, in their order.
UNWIND $synsets AS id
MATCH (synset) WHERE id(synset) = id
RETURN collect(coalesce(synset.gloss, ''))
