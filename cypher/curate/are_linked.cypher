// Whether two words are joined by an edge, by a synset that they share, or by two synsets that are linked.
MATCH (word:Word {form: $form, lang: $lang}), (other:Word {form: $other, lang: $lang})
RETURN count(CASE WHEN
  EXISTS { MATCH (word)-[edge:SYNONYM|ANTONYM|NEAR_SYNONYM|RELATED]-(other) WHERE edge.source IN $sources } OR
  EXISTS { MATCH (word)-[:HAS_SENSE]->()-[:SYNONYM|ANTONYM|NEAR_SYNONYM|RELATED|HYPERNYM]-{0,1}()<-[:HAS_SENSE]-(other) }
THEN 1 END) > 0
