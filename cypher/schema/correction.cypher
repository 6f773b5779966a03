// Corrections are looked up by their word.
CREATE INDEX lexgraph_correction IF NOT EXISTS FOR (correction:Correction) ON (correction.form, correction.lang)
