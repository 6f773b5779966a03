// What `inspect` shows of the nodes and edges on paths. A name is [a synset's id] or [language, form],
// and a pair is two places in `$names`. Returns a list of nodes and a list of edges, empty for a missing one.
WITH [name IN $names | CASE size(name)
  WHEN 1 THEN COLLECT { MATCH (synset:Synset {id: name[0]}) RETURN synset }[0]
  ELSE COLLECT { MATCH (word:Word {lang: name[0], form: name[1]}) RETURN word }[0]
END] AS nodes
CALL (nodes) {
  UNWIND nodes AS node
  WITH {
    gloss: node.gloss,
    origin: CASE WHEN node:Corrected THEN 'correction' WHEN node:Seed THEN 'seed' WHEN node:Rated THEN 'rating' END,
    words: COLLECT {
      MATCH (node)<-[sense:HAS_SENSE]-(word) WHERE sense.source IN $sources
      WITH word ORDER BY word.lang <> $lang, sense.place, word.form
      RETURN DISTINCT word.form LIMIT 3
    }
  } AS description
  RETURN collect(description) AS described
}
CALL (nodes) {
  UNWIND $pairs AS pair
  WITH nodes[pair[0]] AS start, nodes[pair[1]] AS end
  WITH COLLECT {
    MATCH (start)-[edge]-(end) WHERE edge.source IN $sources AND edge.derived IS NULL
    RETURN {
      relation: CASE
        WHEN edge:HAS_SENSE THEN CASE WHEN end:Synset THEN 'sense' ELSE 'word' END
        WHEN edge:HYPERNYM AND startNode(edge) = end THEN 'hyponym'
        ELSE replace(coalesce(edge.kind, toLower(type(edge))), '_', '-')
      END,
      source: edge.source, rule: edge.rule, phrase: edge.phrase
    } ORDER BY NOT edge:ANTONYM, type(edge) DESC, edge.source, edge.position LIMIT 1
  } AS joining
  RETURN collect(coalesce(joining[0], {})) AS edges
}
RETURN described, edges
