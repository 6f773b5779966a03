// The spellings of a word in any letter case.
MATCH (word:Word)
WHERE word.lang = $lang AND replace(toLower(word.form), '’', "'") = $folded
  AND (word.polarity IS NOT NULL OR any(source IN word.sources WHERE source IN $sources))
RETURN collect(word.form)
