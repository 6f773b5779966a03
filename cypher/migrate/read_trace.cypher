// The pages in which format 1 packed a run's reasons.
MATCH (trace:Trace {lang: $lang})
RETURN collect(trace.packed)
