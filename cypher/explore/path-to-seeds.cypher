// The paths by which a word got its score, back to a seed, rating or correction.
// `lexgraph inspect` shows the same ones. The last run left the way in `because` and `via`.
WITH 'superb' AS word, 'en' AS lang
OPTIONAL MATCH (typed:Word {form: word, lang: lang})
OPTIONAL CALL (*) { WITH * WHERE typed IS NULL MATCH (like:Word {lang: lang}) WHERE toLower(like.form) = toLower(word) RETURN like }
WITH lang, coalesce(typed, like) AS start ORDER BY start.form DESC LIMIT 1
CALL (start) {
  UNWIND range(0, size(coalesce(start.because, [])) - 1) AS rank
  WITH rank, sign(start.pulls[rank] * start.polarity) AS pulling ORDER BY pulling DESC, rank LIMIT 8
  RETURN rank, pulling, ' ' + start.lang + ':' + start.form + ' < ' + start.because[rank] AS route
  UNION ALL
  RETURN 1e9 AS rank, 0 AS pulling, null AS route
}
MATCH path = (start) (
  (here)-[edge:SYNONYM|ANTONYM|NEAR_SYNONYM|HAS_SENSE|RELATED|HYPERNYM]-(next)
  // The next node is the one that the route names, and after that the one in `via`.
  WHERE next <> start AND NOT start:Seed|Rated|Corrected
  AND CASE WHEN edge:ANTONYM THEN 'not ' ELSE '' END + coalesce(next.id, next.lang + ':' + next.form) = coalesce(
    split(split(route, ' ' + coalesce(here.id, here.lang + ':' + here.form) + ' < ')[1], ' < ')[0],
    CASE here.lang WHEN lang THEN here.via ELSE here['via_' + lang] END
  )
  AND NOT EXISTS { (cut:Correction {lang: lang}) WHERE [cut.form, cut.unlink] IN [[here.form, next.form], [next.form, here.form]] }
  // One edge stands for all that join the two.
  AND edge = COLLECT {
    MATCH (here)-[twin:SYNONYM|ANTONYM|NEAR_SYNONYM|HAS_SENSE|RELATED|HYPERNYM]-(next)
    WHERE twin:ANTONYM = edge:ANTONYM AND coalesce(twin.rule, '') <> 'goes with'
    RETURN twin ORDER BY startNode(twin) = here AND twin.symmetric IS NULL, twin.derived IS NOT NULL, type(twin) DESC, twin.source, twin.kind
  }[0]
)* (last)
WITH lang, start, rank, pulling, path, last AS seed
ORDER BY rank WHERE seed.lang = lang AND seed:Seed|Rated|Corrected AND (seed.via IS NULL OR seed = start)
// Paths that bring the word's own sign go before all others.
WITH start, seed, path, rank, pulling + sign(reduce(
  carried = seed.polarity * start.polarity, edge IN relationships(path) | CASE WHEN edge:ANTONYM THEN -carried ELSE carried END
)) AS agreeing ORDER BY rank
WITH start, max(agreeing) AS most, collect({seed: seed, path: path, agreeing: agreeing}) AS found
UNWIND [each IN found WHERE each.agreeing = most] AS each
RETURN DISTINCT each.seed.form AS seed, each.seed.polarity AS polarity, length(each.path) AS edges, each.path AS path,
       nullIf(coalesce(COLLECT { MATCH (run:Run {lang: start.lang}) RETURN 'The scores are stale, since ' + run.stale + '. Run `lexgraph propagate`.' ORDER BY run.number DESC }[0] + ' ', '') +
       CASE WHEN most < 1 AND start.stages IS NOT NULL AND NOT start:Neutral AND each.seed <> start
            THEN 'No path brings its sign, which comes from glosses, usage or connotation. ' ELSE '' END +
       coalesce('Usage gives it ' + round(start.usage_polarity, 2) + ', and it is used like '
                + reduce(all = start.used_like[0], form IN start.used_like[1..] | all + ', ' + form) + '.', ''), '') AS note
LIMIT 3
// No rows: the graph lacks the word, or no link brought it a value in the last run. `lexgraph inspect` says which.
