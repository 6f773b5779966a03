// Record a word's corrected polarity and show it on the word. The first time, keep for `undo` what it replaces,
// and of which run that is.
OPTIONAL MATCH (word:Word {form: $form, lang: $lang})
OPTIONAL MATCH (earlier:Correction {form: $form, lang: $lang}) WHERE earlier.polarity IS NOT NULL
CALL (word, earlier) {
  WITH word WHERE earlier IS NULL
  CREATE (:Correction {
    form: $form, lang: $lang, polarity: $polarity, pos: $pos,
    replaced_in: COLLECT { MATCH (run:Run {lang: $lang}) RETURN max(run.number) }[0],
    replaced_polarity: word.polarity, replaced_reliability: word.reliability,
    replaced_label: [label IN labels(word) WHERE label IN ['Positive', 'Negative', 'Neutral']]
  })
}
SET earlier.polarity = $polarity, earlier.pos = $pos
WITH word WHERE word IS NOT NULL
REMOVE word:Positive:Negative:Neutral
SET word:Corrected, word:$($label), word.polarity = $polarity, word.reliability = 1.0
