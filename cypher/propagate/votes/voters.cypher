// The neighbours whose votes can reach a word, each with the edge that carries its vote.
MATCH (word:Word {form: $form, lang: $lang})-[edge:SYNONYM|ANTONYM|NEAR_SYNONYM]-(voter)
WHERE edge.source IN $sources AND ($undirected OR edge.symmetric OR startNode(edge) = voter)
WITH word, voter, edge
ORDER BY NOT $first_edge_wins AND NOT edge:ANTONYM, edge.source, edge.position, type(edge)
WITH word, voter, collect(edge)[0] AS edge
RETURN collect({
  form: voter.form, lang: voter.lang, relation: replace(toLower(type(edge)), '_', '-'),
  source: edge.source, rule: edge.rule, phrase: edge.phrase,
  origin: CASE WHEN voter:Corrected THEN 'correction' WHEN voter:Seed THEN 'seed' WHEN voter:Rated THEN 'rating' END,
  sense: CASE WHEN edge.derived THEN COLLECT {
    MATCH (word)-[sense:HAS_SENSE]->(own)-[link:NEAR_SYNONYM|ANTONYM]-{0,1}()<-[:HAS_SENSE]-(voter)
    WHERE sense.source = edge.source AND coalesce(type(link[0]), 'SYNONYM') = type(edge)
    RETURN own.gloss ORDER BY sense.rank, own.id LIMIT 1
  }[0] END
})
