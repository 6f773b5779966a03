// `inspect` fetches a few pages of a run's trace by number.
CREATE CONSTRAINT lexgraph_trace IF NOT EXISTS FOR (trace:Trace) REQUIRE (trace.lang, trace.page) IS UNIQUE
