// Words that a person gave a value and no source of this language holds. A row is a form.
UNWIND $rows AS form
MERGE (word:Word {form: form, lang: $lang})
ON CREATE SET word.sources = [], word.pos = []
RETURN collect(id(word))
