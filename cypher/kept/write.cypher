// Write a run's values to properties that end in its name. A row is [form, polarity, reliability, distance, intensity, label].
UNWIND $rows AS row
MERGE (word:Word {form: row[0], lang: $lang})
ON CREATE SET word.sources = [], word.pos = []
SET word['polarity_' + $name] = row[1], word['reliability_' + $name] = row[2], word['distance_' + $name] = row[3],
    word['intensity_' + $name] = row[4], word['label_' + $name] = row[5]
