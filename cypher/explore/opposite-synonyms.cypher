// Synonyms of opposite sign.
// One of the two is wrong, or has several senses, or the link is wrong: see `lexgraph correct`.
WITH 'en' AS lang
MATCH (positive:Positive {lang: lang})-[:SYNONYM]-(negative:Negative {lang: lang})
WHERE coalesce(negative.muted, '') <> 'slur'
  AND NOT EXISTS { MATCH (:Correction {lang: lang, form: positive.form, unlink: negative.form}) }
  AND NOT EXISTS { MATCH (:Correction {lang: lang, form: negative.form, unlink: positive.form}) }
WITH DISTINCT positive, negative
RETURN positive.form AS positive_word, positive.polarity AS up, negative.form AS negative_word, negative.polarity AS down
ORDER BY up * down, positive_word, negative_word
LIMIT 30
// No rows: no synonyms of that language have opposite signs, or none has a score yet.
