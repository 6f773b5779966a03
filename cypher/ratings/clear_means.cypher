// Take the raters' means off a language's senses, before they are written anew.
MATCH (word:Word)-[sense:HAS_SENSE]->()
WHERE word.lang = $lang AND sense.raters IS NOT NULL
REMOVE sense.rated_polarity, sense.rated_subjectivity, sense.rated_intensity, sense.raters
