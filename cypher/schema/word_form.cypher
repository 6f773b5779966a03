// For the queries that people type, which name a form and no language.
CREATE INDEX lexgraph_word_form IF NOT EXISTS FOR (word:Word) ON (word.form)
