// The words and synsets that a source holds.
MATCH (node:Word|Synset)
WHERE $source IN node.sources
RETURN collect(id(node))
