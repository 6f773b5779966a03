// What dictionaries say of a word.
MATCH (:Word {form: $form, lang: $lang})-[has:HAS_DEFINITION]->(definition)
WHERE has.source IN $sources
RETURN definition.text, definition.pos, has.source
ORDER BY has.source, definition.rank
