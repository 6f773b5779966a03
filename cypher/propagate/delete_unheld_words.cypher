// Delete such words once they have no value any more.
MATCH (word:Word)
WHERE word.lang = $lang AND word.polarity IS NULL AND word.sources = [] AND NOT EXISTS { (word)--() }
DELETE word
