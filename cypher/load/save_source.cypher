// Create or replace a source's record.
MERGE (source:Source {name: $source.name})
SET source = $source
