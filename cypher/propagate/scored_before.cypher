// The words and the senses that hold a value from an earlier run.
MATCH (word:Word)
WHERE word.lang = $lang AND word.polarity IS NOT NULL
WITH collect(word) AS words
RETURN [word IN words | id(word)] AS words,
       COLLECT {
         UNWIND words AS word
         MATCH (word)-[sense:HAS_SENSE]->() WHERE sense.polarity IS NOT NULL
         RETURN id(sense)
       } AS senses
