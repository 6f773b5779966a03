// A word's neighbours by relation, the strongest first. A bridge word's own scores belong to another run.
MATCH (word:Word {form: $form, lang: $lang})-[edge:SYNONYM|ANTONYM|NEAR_SYNONYM]-(other)
WHERE edge.source IN $sources
WITH word, edge, other ORDER BY edge.source, edge.position
WITH other, type(edge) AS relation, CASE WHEN other.lang = $lang THEN other END AS scored,
     collect({
       source: edge.source, rule: edge.rule, phrase: edge.phrase,
       arrow: CASE WHEN edge.symmetric THEN 'both' WHEN startNode(edge) = word THEN 'out' ELSE 'in' END
     }) AS edges
ORDER BY relation DESC, coalesce(abs(scored.polarity), -1) DESC, other.form
RETURN collect({
  word: other.form, lang: other.lang, relation: relation, edges: edges, polarity: scored.polarity,
  label: CASE WHEN scored:Positive THEN 'positive' WHEN scored:Negative THEN 'negative' WHEN scored:Neutral THEN 'neutral' END,
  positive: scored.positive, negative: scored.negative, neutral: scored.neutral,
  cut: EXISTS { MATCH (:Correction {lang: $lang, form: $form, unlink: other.form}) }
    OR EXISTS { MATCH (:Correction {lang: $lang, form: other.form, unlink: $form}) }
})
