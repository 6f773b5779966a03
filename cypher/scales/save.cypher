// A scale's record, in place of that of its last run.
MERGE (scale:Scale {lang: $scale.lang, name: $scale.name})
SET scale = $scale
