// The highest words of a scale, with the links among them. Browser colours them by their value on it.
WITH 'anger' AS scale, 'en' AS lang, 300 AS most
WITH lang, most, scale + '_value' AS key
MATCH (word:Word {lang: lang}) WHERE word[key] IS NOT NULL
WITH key, most, word ORDER BY word[key] DESC, word.form
WITH key, collect(word)[..most] AS words, most
UNWIND words AS word
RETURN word, word[key] AS value, key AS coloured_by
// No rows: the graph has no such scale in that language.
