// Ratings are looked up by their word.
CREATE INDEX lexgraph_rating IF NOT EXISTS FOR (rating:Rating) ON (rating.form, rating.lang)
