// Words of a language that the graph does not hold yet. A row is [lang, form, parts of speech].
UNWIND $rows AS row
CREATE (word:Word {form: row[1], lang: row[0], sources: [$source], pos: [row[2]]})
RETURN collect(id(word))
