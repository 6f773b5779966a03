// The polarities that people set, as [form, polarity, the part of speech if one was named].
MATCH (correction:Correction {lang: $lang})
WHERE correction.polarity IS NOT NULL
RETURN collect([correction.form, correction.polarity, correction.pos])
