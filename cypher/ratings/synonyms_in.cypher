// A language's words for each of some synsets, or for the synset of another wordnet that has the same ILI.
// Returns [synset, words], the main synonym first; a word is [form, its own synset's id, part of speech].
UNWIND $synsets AS node
MATCH (synset) WHERE id(synset) = node
MATCH (synset)-[:SYNONYM {kind: 'ili'}]-{0,1}(same)<-[sense:HAS_SENSE]-(word)
WHERE word.lang = $lang AND sense.source IN $sources
WITH node, word, same, min(sense.place) AS place, count(sense) AS sources
ORDER BY place, sources DESC, word.form, same.id
WITH node, collect([word.form, same.id, same.pos]) AS words
RETURN collect([node, words])
