// The most reliable words of each sign, seeds and slurs aside.
WITH 'en' AS lang, 15 AS most
MATCH (word:(Positive|Negative)&!Seed {lang: lang}) WHERE coalesce(word.muted, '') <> 'slur'
WITH word, most ORDER BY round(word.reliability, 3) DESC, abs(word.polarity) DESC, word.form
WITH word:Positive AS is_positive, most, collect(word) AS words
UNWIND words[..most] AS word
RETURN word.form AS word, word.polarity AS polarity, word.reliability AS reliability, word.distance AS distance
// No rows: no word of that language has a sign yet, seeds aside.
