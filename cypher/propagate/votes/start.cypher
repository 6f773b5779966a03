// Level 0. Each seed or rated word gets one vote for its own sign, and is the first to cast.
MATCH (spread:Spread) WHERE spread.level IS NULL
SET spread.level = 0
WITH spread
CALL (spread) {
  MATCH (word:Seed|Rated {lang: spread.lang})
  WHERE coalesce(any(source IN word.sources WHERE source IN spread.sources), true)
  WITH word, toInteger(sign(word.polarity)) AS sign
  REMOVE word:Positive:Negative:Neutral
  SET word:Frontier, word:$(['Neutral', 'Positive', 'Negative'][sign]), word.distance = 0,
      word.reliability = CASE WHEN word:Seed THEN 1.0 ELSE word.reliability END,
      word.positive = toInteger(sign = 1), word.negative = toInteger(sign = -1), word.neutral = toInteger(sign = 0)
  WITH word ORDER BY word.form
  RETURN collect(word) AS words, sum(word.positive) AS positive, sum(word.negative) AS negative
}
RETURN 0 AS level, size(words) AS reached, positive, negative, words[..50] AS words,
       // For Browser: a small graph whole, and of a large one these words with their neighbours.
       CASE WHEN spread.by_hand IS NULL THEN null
            WHEN COUNT { MATCH (word:Word {lang: spread.lang}) RETURN word LIMIT 51 } <= 50
            THEN [path = (:Word {lang: spread.lang})-[:SYNONYM|ANTONYM|NEAR_SYNONYM]->() | path]
            ELSE COLLECT { UNWIND words[..50] AS word MATCH path = (word)-[:SYNONYM|ANTONYM|NEAR_SYNONYM]-() RETURN path LIMIT 100 }
       END AS graph
// No rows: the count has begun already. Go on with next_level, or paste by_hand to start afresh.
