// Record a kept run as pending, with all that the record of a run holds.
MERGE (kept:KeptRun {lang: $lang, name: $name})
SET kept += $run, kept.state = 'pending'
