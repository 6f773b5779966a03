// Words with both a clearly positive and a clearly negative sense.
WITH 'en' AS lang
MATCH (word:Word {lang: lang})-[sense:HAS_SENSE]->(synset)
WHERE abs(sense.polarity) >= 0.1 AND coalesce(word.muted, '') <> 'slur'
WITH word, sense, synset ORDER BY sense.polarity, synset.id
WITH word, collect(round(sense.polarity, 2)) AS polarities,
     collect(CASE WHEN size(synset.gloss) > 32 THEN left(synset.gloss, 31) + '…' ELSE synset.gloss END) AS glosses
WHERE polarities[0] < 0 < polarities[-1]
RETURN word.form AS word, polarities[-1] AS best, glosses[-1] AS best_sense, polarities[0] AS worst, glosses[0] AS worst_sense
ORDER BY best * worst, word
LIMIT 30
// No rows: no word has such senses. Senses have polarities after `diffuse` and `inherit`, not after `votes`.
