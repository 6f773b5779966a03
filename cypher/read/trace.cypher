// Pages of the last run's trace.
UNWIND $pages AS page
MATCH (trace:Trace {lang: $lang, page: page})
RETURN collect(trace.packed)
