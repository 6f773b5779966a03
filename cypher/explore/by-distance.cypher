// How many words of each label lie at each distance from the seeds.
WITH 'en' AS lang
MATCH (word:Word {lang: lang})
WHERE word.polarity IS NOT NULL
RETURN word.distance AS distance,
       count(CASE WHEN word:Positive THEN 1 END) AS positive,
       count(CASE WHEN word:Negative THEN 1 END) AS negative,
       count(CASE WHEN word:Neutral THEN 1 END) AS neutral,
       round(avg(word.reliability), 3) AS reliability
ORDER BY distance
