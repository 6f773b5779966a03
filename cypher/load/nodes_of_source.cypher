// The words and synsets that a source holds, as [node, lang, form].
MATCH (node:Word|Synset)
WHERE $source IN node.sources
RETURN collect([id(node), node.lang, node.form])
