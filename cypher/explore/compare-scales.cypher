// The words that are on two scales, those that are high on both first.
WITH 'anger' AS first, 'disgust' AS second, 'en' AS lang, 30 AS most
MATCH (word:Word {lang: lang})
WITH most, word.form AS word, word[first + '_value'] AS on_first, word[second + '_value'] AS on_second
WHERE on_first IS NOT NULL AND on_second IS NOT NULL
WITH most, word, on_first, on_second ORDER BY on_first * on_second DESC, word
WITH most, collect([word, on_first, on_second]) AS rows
UNWIND rows[..most] AS row
RETURN row[0] AS word, row[1] AS first, row[2] AS second
// No rows: no word of that language is on both scales.
