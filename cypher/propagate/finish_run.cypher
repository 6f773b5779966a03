// All results are written.
MATCH (run:Run {lang: $lang, number: $number})
SET run.state = 'complete', run.finished = datetime()
