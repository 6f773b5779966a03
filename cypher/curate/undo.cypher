// Delete a cut, or with a null $other a corrected polarity. Its word gets the value that the newest run has for it,
// and where that is not known, none.
MATCH (correction:Correction {form: $form, lang: $lang})
WHERE coalesce(correction.unlink, '') = coalesce($other, '')
CALL () { MATCH (run:Run {lang: $lang}) RETURN max(run.number) AS newest }
CALL (correction, newest) {
  MATCH (word:Word {form: $form, lang: $lang}) WHERE $other IS NULL
  WITH word, CASE correction.replaced_in WHEN newest THEN correction END AS known
  REMOVE word:Positive:Negative:Neutral:Corrected
  SET word:$(coalesce(['Neutral', 'Positive', 'Negative'][sign(word.seed)], known.replaced_label, [])),
      word.polarity = coalesce(word.seed, known.replaced_polarity),
      word.reliability = CASE WHEN word.seed IS NULL THEN known.replaced_reliability ELSE 1.0 END
  WITH word WHERE word.polarity IS NULL
  REMOVE word.positive, word.negative, word.neutral, word.distance, word.subjectivity, word.intensity, word.because, word.pulls,
         word.via, word.cast, word.stages, word.muted, word.dictionary_polarity, word.usage_polarity, word.used_like,
         word.connotation_polarity
}
DELETE correction
