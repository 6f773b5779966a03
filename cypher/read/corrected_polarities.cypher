// The polarities that people set, as [form, polarity].
MATCH (correction:Correction {lang: $lang})
WHERE correction.polarity IS NOT NULL
RETURN collect([correction.form, correction.polarity])
