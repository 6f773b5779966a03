// The record of every source.
MATCH (source:Source)
RETURN properties(source)
ORDER BY source.name
