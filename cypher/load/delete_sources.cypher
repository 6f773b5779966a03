// The last step of `forget`.
MATCH (source:Source)
WHERE source.name IN $sources
DELETE source
