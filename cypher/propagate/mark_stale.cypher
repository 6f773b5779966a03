// Note on each language's newest run that its input has changed.
MATCH (run:Run)
WHERE run.lang IN $langs AND NOT EXISTS { MATCH (later:Run {lang: run.lang}) WHERE later.number > run.number }
SET run.stale = $since
