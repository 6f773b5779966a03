// The first step of a propagation by hand: name the language here. Every computed value is cleared, and the seeds,
// ratings and corrections stay. The results count as unfinished until the next `lexgraph propagate`.
WITH 'en' AS lang
OPTIONAL MATCH (run:Run {lang: lang})
WITH lang, run ORDER BY run.number DESC LIMIT 1
SET run.state = 'pending'
// This one node holds the settings, and counts the levels.
MERGE (spread:Spread)
SET spread = {
  by_hand: true, lang: lang, langs: [lang], decay: 1, undirected: false, function_words: coalesce(run.function_words, []),
  sources: COLLECT {
    MATCH (source:Source) WHERE lang IN source.given_for AND source.recipe <> 'with a dictionary'  // the words that usage adds
    UNWIND source.needs + source.name AS name RETURN name
  } + ('by-hand-' + lang)
}
WITH lang
CALL () { MATCH ()-[edge:INHERITS|WEIGHS]->() DELETE edge }
CALL () { MATCH (node:Reached) REMOVE node:Reached, node.flow, node.own }
CALL () { MATCH (word:Frontier) REMOVE word:Frontier, word.turn }
MATCH (word:Word {lang: lang}) WHERE word.polarity IS NOT NULL
SET word += {positive: 0, negative: 0, neutral: 0}
REMOVE word.because, word.pulls, word.via, word.cast, word.stages, word.muted, word.dictionary_polarity, word.usage_polarity,
       word.used_like, word.connotation_polarity
SET word.distance = CASE WHEN word:Seed|Rated THEN 0 END
WITH word WHERE NOT word:Seed|Rated|Corrected
REMOVE word:Positive:Negative:Neutral, word.polarity, word.reliability, word.positive, word.negative, word.neutral,
       word.subjectivity, word.intensity
RETURN count(word) AS cleared
