// A word's ratings, and those of the words that it was picked as a neighbour of.
WITH COLLECT { MATCH (pick:Rating {form: $form, lang: $lang, kind: 'pick'}) RETURN pick.parent } AS parents
UNWIND parents + $form AS form
WITH DISTINCT form
MATCH (rating:Rating {form: form, lang: $lang})
RETURN collect(properties(rating))
