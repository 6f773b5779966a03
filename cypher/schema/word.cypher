// A word is one spelling in one language.
CREATE CONSTRAINT lexgraph_word IF NOT EXISTS FOR (word:Word) REQUIRE (word.form, word.lang) IS UNIQUE
