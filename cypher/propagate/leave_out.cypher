// Note on a language's newest run that a person forgot a source which runs add by themselves.
MATCH (run:Run {lang: $lang})
WITH run ORDER BY run.number DESC LIMIT 1
SET run.left_out = [each IN coalesce(run.left_out, []) WHERE each <> $companion] + $companion
