// A word's values and where they come from. A correction counts even if `forget` took the word's node.
OPTIONAL MATCH (word:Word {form: $form, lang: $lang})
OPTIONAL MATCH (correction:Correction {form: $form, lang: $lang}) WHERE correction.polarity IS NOT NULL
RETURN {
  label: CASE
    WHEN correction IS NOT NULL THEN ['negative', 'neutral', 'positive'][toInteger(sign(correction.polarity)) + 1]
    WHEN word:Positive THEN 'positive' WHEN word:Negative THEN 'negative' WHEN word:Neutral THEN 'neutral'
  END,
  origin: CASE
    WHEN correction IS NOT NULL THEN 'correction' WHEN word:Seed THEN 'seed' WHEN word:Rated THEN 'rating'
    WHEN word.polarity IS NOT NULL THEN 'computed'
  END,
  polarity: coalesce(correction.polarity, word.polarity),
  reliability: CASE WHEN correction IS NULL THEN word.reliability ELSE 1.0 END,
  distance: word.distance, positive: word.positive, negative: word.negative, neutral: word.neutral,
  subjectivity: word.subjectivity, intensity: word.intensity,
  pos: [at IN range(0, size(coalesce(word.sources, [])) - 1) WHERE word.sources[at] IN $sources | word.pos[at]]
}
