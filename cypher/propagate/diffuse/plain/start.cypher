// The plain form of the first diffusion. Join each pair of linked nodes by one WEIGHS edge, and start from the seeds.
MATCH (spread:Spread) WHERE spread.level IS NULL  // a second start changes nothing
SET spread.level = 0, spread.alpha = coalesce(spread.alpha, 0.99)
WITH spread, spread.sources AS sources, {
  antonym: -2.0, also: 2.0, ili: 2.0, hypernym: 1.6, derivation: 1.5, similar: 1.0, pertainym: 1.0, verb_group: 0.6,
  ANTONYM: -0.6, SYNONYM: 0.3, NEAR_SYNONYM: 0.2, RELATED: 0.2, inflection: 0.001
} AS weights, COLLECT { MATCH (source:Source) WHERE source.format IN ['omw', 'mythes'] RETURN source.name } AS unranked, COLLECT {
  // A cut hides the edges of its two words, the first word's place in a synset that they share, and links between their synsets.
  MATCH (cut:Correction {lang: spread.lang})
  MATCH (word:Word {lang: cut.lang, form: cut.form}), (other:Word {lang: cut.lang, form: cut.unlink})
  UNWIND [(word)-[edge]-(other) | edge] + [(word)-[edge:HAS_SENSE]->()<-[:HAS_SENSE]-(other) | edge]
       + [(word)-[:HAS_SENSE]->()-[edge]-(:Synset)<-[:HAS_SENSE]-(other) | edge] AS edge
  RETURN edge
} AS hidden
CALL (*) {
  MATCH (node)-[edge:HAS_SENSE|SYNONYM|ANTONYM|NEAR_SYNONYM|RELATED|HYPERNYM]->(other)
  WHERE coalesce(edge.source IN sources, node.lang = spread.lang = other.lang) AND coalesce(edge.also IN sources, true)
    AND coalesce(edge.rule, '') <> 'goes with' AND edge.derived IS NULL AND NOT edge IN hidden AND node <> other
  WITH CASE WHEN elementId(node) < elementId(other) THEN [node, other] ELSE [other, node] END AS pair, CASE
    // A word's senses in one source weigh 1 together, the first most.
    WHEN edge:HAS_SENSE AND edge.source IN unranked THEN 1.0 / COUNT { (node)-[:HAS_SENSE {source: edge.source}]->() }
    WHEN edge:HAS_SENSE THEN 1.0 / (1 + coalesce(edge.rank, 0)) / reduce(
      sum = 0.0, rank IN [(node)-[sense:HAS_SENSE {source: edge.source}]->() | coalesce(sense.rank, 0)] | sum + 1.0 / (1 + rank))
    WHEN edge:HYPERNYM THEN weights.hypernym / sqrt(COUNT {
      MATCH (hyponym)-[link:HYPERNYM]->(other) WHERE link.source IN sources RETURN DISTINCT hyponym })
    ELSE coalesce(weights[coalesce(edge.kind, CASE WHEN edge:RELATED THEN edge.rule END, '')], weights[type(edge)])
  END AS weight
  // An antonym outweighs the pair's other edges.
  WITH pair[0] AS node, pair[1] AS other, min(weight) AS least, max(weight) AS most
  CREATE (node)-[:WEIGHS {weight: CASE WHEN least < 0 THEN least ELSE most END}]->(other)
}
// What a seed brings in each sweep. Both signs get the same total, and a seed with many links does not drown the others.
MATCH (seed:Seed|Rated {lang: spread.lang})
SET seed:Frontier:Reached, seed.distance = 0, seed.flow = 0.0
WITH seed, sqrt(reduce(sum = 0.0, weight IN [(seed)-[edge:WEIGHS]-() | edge.weight] | sum + abs(weight))) AS root
WITH sign(seed.polarity) AS side, sum(abs(seed.polarity) * root) AS total, collect({seed: seed, root: root}) AS seeds
UNWIND seeds AS each
WITH each.seed AS seed, each.root * total AS divisor ORDER BY seed.form
SET seed.own = CASE WHEN divisor > 0 THEN seed.polarity / divisor END
RETURN 0 AS level, count(seed) AS reached, collect(seed)[..50] AS nodes
