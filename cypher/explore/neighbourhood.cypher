// A word with its synonyms, near-synonyms and antonyms, its dictionary form and the adjectives that it goes with.
WITH 'good' AS word, 'en' AS lang, 300 AS most
OPTIONAL MATCH (typed:Word {form: word, lang: lang})
OPTIONAL CALL (*) { WITH * WHERE typed IS NULL MATCH (like:Word {lang: lang}) WHERE toLower(like.form) = toLower(word) RETURN like }
WITH lang, most, coalesce(typed, like) AS centre ORDER BY centre.form DESC LIMIT 1 WHERE centre IS NOT NULL
WITH centre, most, COLLECT {
  MATCH (cut:Correction {lang: lang}) WHERE cut.unlink IS NOT NULL AND centre.form IN [cut.form, cut.unlink]
  RETURN DISTINCT CASE cut.form WHEN centre.form THEN cut.unlink ELSE cut.form END AS form ORDER BY form
} AS unlinked
// Its dictionary form and corrected neighbours come first, then those that disagree with their link, then antonyms.
// The neutral ones and the strongest of the rest take turns.
CALL (centre, unlinked) {
  MATCH (centre)-[edge:SYNONYM|ANTONYM|NEAR_SYNONYM|RELATED]-(other)
  WHERE NOT other.form IN unlinked AND (NOT edge:RELATED OR edge.rule IN ['goes with', 'inflection'] AND startNode(edge) = centre)
  WITH other, edge, CASE WHEN centre:Neutral OR other:Neutral THEN 0 ELSE centre.polarity * other.polarity END
       * CASE WHEN edge:ANTONYM THEN -1 ELSE 1 END AS accord
  WITH other, min(CASE WHEN other:Corrected OR edge.rule = 'inflection' THEN 0 WHEN other.muted = 'slur' THEN 4
                       WHEN accord < 0 THEN 1 WHEN edge:ANTONYM THEN 2 ELSE 3 END) AS turn
  ORDER BY coalesce(abs(other.polarity), -1) DESC, other.form
  WITH turn, other:Neutral AS is_neutral, collect(other) AS alike
  UNWIND range(0, size(alike) - 1) AS at
  WITH alike[at] AS other ORDER BY turn, at, is_neutral
  RETURN collect(other) AS neighbours
}
// A word with few neighbours gets its score through its senses: sense, linked sense, a word of that.
CALL (centre, unlinked, neighbours) {
  MATCH meaning = (centre)-[has:HAS_SENSE|HAS_DEFINITION]->(sense)
  WHERE size([each IN neighbours WHERE (centre)-[:SYNONYM|ANTONYM|NEAR_SYNONYM]-(each)]) < 3
  OPTIONAL MATCH route = (centre)-[has]->(sense)-[link]-(far:Synset)<-[:HAS_SENSE]-(other:Word {lang: centre.lang})
  WHERE other <> centre AND NOT other.form IN unlinked
  WITH meaning, has, far, route, other ORDER BY link:HYPERNYM, coalesce(abs(other.polarity), -1) DESC, other.form, has.rank
  WITH has, far, collect(coalesce(route, meaning))[0] AS route
  RETURN collect(route) AS routes
}
WITH centre, neighbours[..most] AS shown, routes[..most / 4] AS senses, [part IN [
  COLLECT { MATCH (run:Run {lang: centre.lang}) RETURN 'The scores are stale, since ' + run.stale + '. Run `lexgraph propagate`.' ORDER BY run.number DESC }[0],
  CASE WHEN size(neighbours) > most THEN
    most + ' of ' + size(neighbours) + ' neighbours, the corrected and the disagreeing first. Left out: '
    + size([each IN neighbours[most..] WHERE each:Positive]) + ' positive, '
    + size([each IN neighbours[most..] WHERE each:Negative]) + ' negative, '
    + size([each IN neighbours[most..] WHERE NOT (each:Positive OR each:Negative)]) + ' neutral or unscored.' END,
  CASE WHEN size(routes) > most / 4 THEN most / 4 + ' of ' + size(routes) + ' links through senses.' END,
  CASE WHEN size(neighbours) > most OR size(routes) > most / 4 THEN 'Raise `most` in the query to see more.' END,
  CASE WHEN neighbours = [] AND routes = [] THEN 'No dictionary links this word.' END,
  'Unlinked by a correction, and left out: ' + reduce(all = unlinked[0], form IN unlinked[1..] | all + ', ' + form) + '.'
] WHERE part IS NOT NULL] AS notes
UNWIND CASE shown WHEN [] THEN [0] ELSE range(0, size(shown) - 1) END AS at
WITH centre, senses, notes, at, shown[at] AS neighbour
OPTIONAL MATCH (centre)-[edge:SYNONYM|ANTONYM|NEAR_SYNONYM|RELATED]-(neighbour) WHERE NOT edge:RELATED OR startNode(edge) = centre
RETURN centre, edge, neighbour, neighbour.polarity AS polarity, CASE at WHEN 0 THEN senses ELSE [] END AS senses,
       reduce(all = notes[0], part IN notes[1..] | all + ' ' + part) AS note
ORDER BY at, type(edge), edge.source
// No rows: the graph has no such word in that language.
