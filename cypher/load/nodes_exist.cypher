// Whether a new source may meet words or synsets that are there already.
RETURN EXISTS { MATCH (word:Word) WHERE word.lang IN $langs } AS words, EXISTS { MATCH (:Synset) } AS synsets
