// The words that an adjective goes with, the likeliest first, less those that a correction unlinked.
MATCH (:Word {form: $form, lang: $lang})-[edge:RELATED {rule: $rule}]->(other)
WHERE edge.source IN $sources
  AND NOT EXISTS { (cut:Correction {lang: $lang}) WHERE [cut.form, cut.unlink] IN [[$form, other.form], [other.form, $form]] }
WITH other ORDER BY edge.position
RETURN collect(other.form)
