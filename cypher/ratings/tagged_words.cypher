// A language's words that have a part of speech, as [form, one list of them for each source].
MATCH (word:Word)
WHERE word.lang = $lang
WITH word, [at IN range(0, size(word.sources) - 1) WHERE word.sources[at] IN $sources AND word.pos[at] <> '' | word.pos[at]] AS pos
WHERE pos <> []
RETURN collect([word.form, pos])
