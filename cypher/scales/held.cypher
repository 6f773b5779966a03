// The record of each scale of a language, or of all.
MATCH (scale:Scale)
WHERE scale.lang = coalesce($lang, scale.lang)
WITH scale ORDER BY scale.lang, scale.name
RETURN collect(properties(scale))
