// Level 0. An INHERITS edge is a share in a rating. Each rating goes whole to its word or its synsets, and at 7 tenths
// to the other words of those. Reliabilities are whole millionths here, so that equal ones are found equal.
MATCH (spread:Spread) WHERE spread.level IS NULL  // a second start changes nothing
SET spread.level = 0
WITH spread, spread.function_words AS function_words, spread.sources AS sources
MATCH (rating:Bequest {lang: spread.lang})
WITH *, {polarity: rating.polarity, reliability: rating.millionths, steps: 0, waiting: rating.millionths >= 100000} AS whole
CALL (rating, whole) {
  MATCH (word:Word {form: rating.form, lang: rating.lang}) WHERE rating.word
  CREATE (word)-[share:INHERITS]->(rating)
  SET share = whole
}
CALL (*) {
  UNWIND rating.synsets AS id
  MATCH (synset:Synset {id: id})
  CREATE (synset)-[share:INHERITS]->(rating)
  SET share = whole, share.route = rating.lang + ':' + rating.form
  WITH synset, share WHERE coalesce(spread.depth > 0, true) AND share.reliability * 7 / 10 >= 100000
  MATCH (synset)<-[sense:HAS_SENSE]-(word {lang: rating.lang})
  WHERE sense.source IN sources AND NOT word.form IN function_words
    AND NOT EXISTS { (:Correction {lang: rating.lang, form: word.form, unlink: rating.form}) }
    AND NOT EXISTS { (:Correction {lang: rating.lang, form: rating.form, unlink: word.form}) }
  WITH DISTINCT synset, share, word
  CREATE (word)-[:INHERITS {
    polarity: share.polarity, reliability: share.reliability * 7 / 10, steps: 1, synset: synset.id,
    route: synset.id + ' < ' + share.route, waiting: NOT word:Rated|Corrected
  }]->(rating)
}
WITH DISTINCT spread
MATCH (word:Rated|Corrected {lang: spread.lang})
WITH word ORDER BY word.form
RETURN 0 AS level, count(word) AS reached, sum(toInteger(word:Positive)) AS positive, sum(toInteger(word:Negative)) AS negative,
       collect(word)[..50] AS words
