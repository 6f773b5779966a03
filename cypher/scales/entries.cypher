// The words of a scale, each as [form, value, reliability, distance, parts of speech by source].
MATCH (word:Word)
WHERE word.lang = $lang AND word[$keys[0]] IS NOT NULL
RETURN collect([word.form, word[$keys[0]], word[$keys[1]], word[$keys[2]], coalesce(word.pos, [])])
