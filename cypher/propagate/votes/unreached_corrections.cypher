// A corrected word that has had no turn still speaks to its neighbours, who get no distance from it.
// Returns how many there are. If any, one more level ends the count.
MATCH (spread:Spread)
SET spread.closing = true
WITH spread
CALL () { MATCH (word:Frontier) REMOVE word:Frontier, word.turn }
MATCH (word:Corrected {lang: spread.lang}) WHERE word.cast IS NULL
SET word:Frontier
RETURN count(word)
