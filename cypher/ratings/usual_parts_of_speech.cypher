// For words that a wordnet's own tagged corpus has ten times, the parts of speech that make up a tenth
// of their uses, as [form, parts of speech]. "star" can be an adjective, but seldom is.
MATCH (word:Word)-[sense:HAS_SENSE]->(synset)
WHERE word.lang = $lang AND sense.tagged > 0 AND sense.source IN $sources
WITH word, synset.pos AS pos, sum(sense.tagged) AS uses
WITH word, sum(uses) AS total, collect([pos, uses]) AS counts
WHERE total >= 10
RETURN collect([word.form, [each IN counts WHERE each[1] * 10 >= total | each[0]]])
