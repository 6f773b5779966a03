// Note on the scales of these languages that the dictionary has changed.
MATCH (scale:Scale)
WHERE scale.lang IN $langs
SET scale.stale = $since
