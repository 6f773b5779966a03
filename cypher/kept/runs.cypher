// The runs that were kept whole, of one language or with a null $lang of all.
MATCH (kept:KeptRun {state: 'complete'})
WHERE $lang IS NULL OR kept.lang = $lang
RETURN kept.name AS name, kept.lang AS lang, kept.number AS number, kept.settings, kept.seeds_from, kept.words, kept.seeds
ORDER BY lang, number, name
