// The corrections of one language, or with a null $lang of all.
MATCH (correction:Correction)
WHERE $lang IS NULL OR correction.lang = $lang
RETURN correction.lang AS lang, correction.form AS form, correction.polarity, correction.unlink AS unlink, correction.pos
ORDER BY lang, form, coalesce(unlink, '')
