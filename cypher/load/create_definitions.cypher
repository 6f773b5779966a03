// A dictionary's definitions. A row is [word, text, pos, the text's language, rank].
UNWIND $rows AS row
MATCH (word) WHERE id(word) = row[0]
CREATE (word)-[:HAS_DEFINITION {source: $source}]->(:Definition {text: row[1], pos: row[2], lang: row[3], rank: row[4]})
