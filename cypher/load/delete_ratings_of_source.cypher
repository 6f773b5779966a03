// Ratings that came in a source's file. Those that people entered have no `source`.
MATCH (rating:Rating {source: $source})
DETACH DELETE rating
