// How many hyponyms each synset has, as two lists: synsets and counts.
MATCH (hyponym)-[edge:HYPERNYM]->(synset)
WHERE edge.source IN $sources
WITH synset, count(DISTINCT hyponym) AS hyponyms
RETURN collect(id(synset)), collect(hyponyms)
