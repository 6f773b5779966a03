// A row is a word's node and then its value, reliability, distance, evidence and path, which `$keys` names.
UNWIND $rows AS row
MATCH (word) WHERE id(word) = row[0]
SET word[$keys[0]] = row[1], word[$keys[1]] = row[2], word[$keys[2]] = row[3],
    word[$keys[3]] = row[4], word[$keys[4]] = row[5], word[$keys[5]] = row[6]
