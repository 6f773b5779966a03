// A row is [word, synset, rank, the sense's id, the word's place in the synset, tagged occurrences].
UNWIND $rows AS row
MATCH (word) WHERE id(word) = row[0]
MATCH (synset) WHERE id(synset) = row[1]
CREATE (word)-[:HAS_SENSE {source: $source, rank: row[2], place: row[4], tagged: row[5], id: row[3]}]->(synset)
