// Every word that a run sees, bridge words too, as three lists: nodes, languages and forms.
MATCH (word:Word)
WHERE any(source IN word.sources WHERE source IN $sources)
RETURN collect(id(word)), collect(word.lang), collect(word.form)
