// The words that a run scores, as [form, node]: those of its language in the sources that it sees.
MATCH (word:Word)
WHERE word.lang = $lang AND any(source IN word.sources WHERE source IN $sources)
RETURN collect([word.form, id(word)])
