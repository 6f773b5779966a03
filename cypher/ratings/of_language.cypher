// Every rating of a language.
MATCH (rating:Rating)
WHERE rating.lang = $lang
RETURN collect(properties(rating))
