// A word with its neighbours, the highest on a scale first. Browser colours them by their value on it.
WITH 'fury' AS word, 'anger' AS scale, 'en' AS lang, 300 AS most
MATCH (centre:Word {form: word, lang: lang}), (held:Scale {name: scale, lang: lang})
WITH centre, held, most, scale + '_value' AS key
WITH centre, held, key, COLLECT {
  MATCH (centre)-[:SYNONYM|ANTONYM|NEAR_SYNONYM]-(other:Word {lang: centre.lang})
  RETURN DISTINCT other ORDER BY coalesce(abs(other[key]), -1) DESC, other.form
}[..most] AS neighbours
UNWIND CASE neighbours WHEN [] THEN [null] ELSE neighbours END AS neighbour
OPTIONAL MATCH (centre)-[edge:SYNONYM|ANTONYM|NEAR_SYNONYM]-(neighbour)
RETURN centre, edge, neighbour, neighbour[key] AS value, key AS coloured_by,
       'This scale is stale, since ' + held.stale + '. Run `lexgraph propagate --scale ' + held.name + '`.' AS note
// No rows: the graph has no such word or no such scale in that language.
