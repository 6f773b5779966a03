// Words that many neighbours pull each way.
// They are good ones to check: `lexgraph review` asks about such words.
WITH 'en' AS lang
MATCH (word:Word {lang: lang})
WHERE word.positive > 0 AND word.negative > 0 AND coalesce(word.muted, '') <> 'slur'
RETURN word.form AS word, word.positive AS positive, word.negative AS negative, word.polarity AS polarity
ORDER BY CASE WHEN positive < negative THEN positive ELSE negative END DESC, word
LIMIT 30
// No rows: no word of that language is pulled both ways, or none has a score yet.
