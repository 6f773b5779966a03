// Record a run as pending. Readers refuse the language's results until it is complete.
MERGE (run:Run {lang: $run.lang, number: $run.number})
SET run = $run, run.state = 'pending'
