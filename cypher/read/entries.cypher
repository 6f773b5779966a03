// The scored words of a language, or only those of $forms,
// each as a row of the lexicon file with each source's parts of speech.
MATCH (word:Word)
WHERE word.lang = $lang AND ($forms IS NULL OR word.form IN $forms) AND word.polarity IS NOT NULL
  AND ($with_neutral OR NOT word:Neutral OR word:Seed|Rated|Corrected OR word.intensity <> 1.0)
WITH word, [at IN range(0, size(word.sources) - 1) WHERE word.sources[at] IN $sources | word.pos[at]] AS pos
WHERE pos <> [] OR word:Seed|Rated|Corrected
// A form that no dictionary holds has its lemma's.
WITH word, CASE WHEN pos = [''] THEN coalesce(COLLECT {
  MATCH (word)-[edge:RELATED {rule: 'inflection'}]->(lemma) WHERE edge.source IN $sources
  RETURN [at IN range(0, size(lemma.sources) - 1) WHERE lemma.sources[at] IN $sources | lemma.pos[at]]
}[0], pos) ELSE pos END AS pos
RETURN collect([
  word.form, word.polarity, word.reliability, word.distance, word.positive, word.negative, word.neutral,
  word.subjectivity, word.intensity,
  CASE WHEN word:Positive THEN 'positive' WHEN word:Negative THEN 'negative' ELSE 'neutral' END,
  pos,
  CASE WHEN word:Seed THEN 'seed' WHEN word:Rated THEN 'rating' ELSE 'computed' END
])
