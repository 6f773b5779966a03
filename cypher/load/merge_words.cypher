// Words that another source may hold too. A row is [lang, form, parts of speech].
// `pos` has one item for each of `sources`, so that `forget` can take a source's share out.
UNWIND $rows AS row
MERGE (word:Word {form: row[1], lang: row[0]})
SET word.sources = coalesce(word.sources, []) + $source, word.pos = coalesce(word.pos, []) + row[2]
RETURN collect(id(word))
