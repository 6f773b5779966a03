// The newest run of a language, without its seeds, which may be a whole lexicon.
MATCH (run:Run {lang: $lang})
RETURN run.lang AS lang, run.number AS number, run.settings AS settings, run.seeds_from AS seeds_from,
       run.sources AS sources, run.version AS version, run.state = 'complete' AS complete, run.stale AS stale,
       run.encoder AS encoder, coalesce(run.left_out, []) AS left_out
ORDER BY number DESC
LIMIT 1
