// The highest words of a scale, with the links among them. Browser colours them by their value on it.
WITH 'anger' AS scale, 'en' AS lang, 300 AS most
MATCH (held:Scale {name: scale, lang: lang}), (word:Word {lang: lang}) WHERE word[scale + '_value'] IS NOT NULL
WITH held, most, word, scale + '_value' AS key ORDER BY word[key] DESC, word.form
WITH held, key, most, collect(word) AS all
UNWIND all[..most] AS word
RETURN word, word[key] AS value, key AS coloured_by,
       [(word)-[edge:SYNONYM|ANTONYM|NEAR_SYNONYM]->(other) WHERE other IN all[..most] | edge] AS edges,
       'This scale is stale, since ' + held.stale + '. Run `lexgraph propagate --scale ' + held.name + '`.' AS note
// No rows: the graph has no such scale in that language.
