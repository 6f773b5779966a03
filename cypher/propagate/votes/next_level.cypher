// One level of `votes`: the :Frontier casts, and the words that it reaches for the first time take its place.
// Run it again until `reached` is 0.
MATCH (spread:Spread)
WITH spread, spread.level AS level, spread.decay ^ spread.level AS faded, spread.sources AS sources, spread.langs AS langs,
     COLLECT { MATCH (cut:Correction {lang: spread.lang}) WHERE cut.unlink IS NOT NULL RETURN [cut.form, cut.unlink] } AS cuts
SET spread.level = level + 1
WITH *, CASE faded WHEN 1 THEN 1 WHEN < 1e-12 THEN 1e-12 ELSE round(faded, 12) END AS weight
CALL (*) {
  // A word casts its sign, unless it is tied. `via` is the first voter that gave it this sign.
  MATCH (voter:Frontier)
  WITH voter, voter:Seed|Rated|Corrected AS given, toInteger(sign(voter.polarity)) AS sign
  REMOVE voter:Frontier
  SET voter.cast = CASE WHEN given OR sign <> 0 OR voter.negative < voter.neutral > voter.positive THEN sign END,
      voter.via = [at IN range(0, size(coalesce(voter.pulls, [])) - 1) WHERE NOT given AND sign(voter.pulls[at]) = sign | voter.because[at]][0]
  WITH voter

  // A vote follows the arrows. Two words exchange one however many edges join them, and an antonym reverses it.
  MATCH (voter)-[edge:SYNONYM|ANTONYM|NEAR_SYNONYM]-(word)
  WHERE CASE WHEN spread.undirected THEN coalesce(word.distance >= level, true) ELSE edge.symmetric OR startNode(edge) = voter END
    AND coalesce(edge.source IN sources, word.lang = voter.lang) AND word.lang IN langs AND word <> voter
    AND NOT any(cut IN cuts WHERE voter.form IN cut AND word.form IN cut AND voter.lang = word.lang = spread.lang)
  WITH word, voter, max(edge:ANTONYM) AS reversed ORDER BY voter.form, voter.lang
  WITH word, collect(voter.cast * CASE WHEN reversed THEN -1 ELSE 1 END) AS votes,
       collect(CASE WHEN voter.cast IS NOT NULL THEN CASE WHEN reversed THEN 'not ' ELSE '' END + voter.lang + ':' + voter.form END) AS voters

  // Add the votes to the counters.
  WITH word, votes, voters, word.distance IS NULL AND spread.closing IS NULL AS new, [counter IN [
    coalesce(word.positive, 0) + weight * size([vote IN votes WHERE vote = 1]),
    coalesce(word.negative, 0) + weight * size([vote IN votes WHERE vote = -1]),
    coalesce(word.neutral, 0) + weight * size([vote IN votes WHERE vote = 0])
  ] | CASE weight WHEN 1 THEN counter ELSE round(counter, 12) END] AS counters
  SET word.positive = counters[0], word.negative = counters[1], word.neutral = counters[2],
      word.because = coalesce(word.because, []) + voters, word.pulls = coalesce(word.pulls, []) + [vote IN votes | vote * weight]
  FOREACH (_ IN CASE WHEN new THEN [1] END | SET word:Frontier, word.distance = level + 1)

  // Polarity is the winning counter's share, and reliability its lead. What a person gave stays.
  WITH word, new, counters, COLLECT { UNWIND counters AS counter RETURN counter ORDER BY counter DESC } AS ranked
  WITH *, toFloat(ranked[0] + ranked[1] + ranked[2]) AS total,
       CASE ranked[0] WHEN ranked[1] THEN 0 WHEN counters[0] THEN 1 WHEN counters[1] THEN -1 ELSE 0 END AS sign
  FOREACH (_ IN CASE WHEN NOT word:Seed|Rated|Corrected THEN [1] END |
    SET word.polarity = CASE sign WHEN 0 THEN 0.0 ELSE sign * ranked[0] / total END,
        word.reliability = (ranked[0] - ranked[1]) / (total + 1) * 0.85 ^ (coalesce(word.distance, 1) - 1)
    REMOVE word:Positive:Negative:Neutral
    SET word:$(['Neutral', 'Positive', 'Negative'][sign])
  )
  WITH word ORDER BY word.form WHERE new
  RETURN collect(word) AS words
}
RETURN level + 1 AS level, size(words) AS reached, size([word IN words WHERE word:Positive]) AS positive,
       size([word IN words WHERE word:Negative]) AS negative, words[..50] AS words,
       // For Browser: a small graph whole, and of a large one these words with those that voted for them.
       CASE WHEN spread.by_hand IS NULL THEN null
            WHEN COUNT { MATCH (word:Word {lang: spread.lang}) RETURN word LIMIT 51 } <= 50
            THEN [path = (:Word {lang: spread.lang})-[:SYNONYM|ANTONYM|NEAR_SYNONYM]->() | path]
            ELSE COLLECT { UNWIND words[..50] AS word MATCH path = (word)-[:SYNONYM|ANTONYM|NEAR_SYNONYM]-(:Word {distance: level}) RETURN path LIMIT 100 }
       END AS graph
