// Drop the trace of a language's last run.
MATCH (trace:Trace {lang: $lang})
DELETE trace
