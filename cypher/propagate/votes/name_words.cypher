// The names of bridge words, as [node, lang, form].
UNWIND $words AS node
MATCH (word) WHERE id(word) = node
RETURN collect([node, word.lang, word.form])
