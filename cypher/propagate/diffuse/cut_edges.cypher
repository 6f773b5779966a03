// The edges that cut links hide. A cut is [the corrected word, the word that it was unlinked from].
UNWIND $cuts AS cut
MATCH (word) WHERE id(word) = cut[0]
MATCH (other) WHERE id(other) = cut[1]
CALL (word, other) {
  MATCH (word)-[edge]-(other)
  RETURN edge
  UNION
  // The corrected word leaves a synset that the two share.
  MATCH (word)-[edge:HAS_SENSE]->()<-[theirs:HAS_SENSE]-(other)
  WHERE theirs.source IN $sources
  RETURN edge
  UNION
  MATCH (word)-[ours:HAS_SENSE]->(:Synset)-[edge]-(:Synset)<-[theirs:HAS_SENSE]-(other)
  WHERE ours.source IN $sources AND theirs.source IN $sources
  RETURN edge
}
RETURN collect(id(edge))
