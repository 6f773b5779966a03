// Lists of synsets: emotions, things, acts and amounts, adjectives, persons, groups of people and slurs.
// classes.toml has the parameters.
// A head is [an English word, a lexicographer file, the table that lists it].
CALL () {
  UNWIND $groups AS head
  CALL (head) {
    MATCH (:Word {lang: 'en', form: head[0]})-[sense:HAS_SENSE]->(synset {topic: head[1]})
    WHERE sense.source IN $sources AND EXISTS { (synset)-[:HYPERNYM]->() }  // a named person has none
    RETURN synset ORDER BY sense.rank, synset.id LIMIT 1
  }
  MATCH (synset)<-[:HYPERNYM*0..10]-(member)
  WHERE CASE head[2] WHEN 'alone' THEN member = synset WHEN 'with_hyponyms' THEN true ELSE member.gloss =~ $condition END
  UNWIND [member] + COLLECT {
    MATCH (member)-[:RELATED]-(derived:Synset) WHERE derived.pos = 'adj' OR derived.topic = 'noun.person'
    RETURN derived
  } AS synset_of_group
  WITH synset_of_group WHERE any(source IN synset_of_group.sources WHERE source IN $sources)
  RETURN collect(DISTINCT id(synset_of_group)) AS groups
}
CALL () {
  MATCH (synset:Synset)
  WHERE any(source IN synset.sources WHERE source IN $sources)
  WITH synset, id(synset) AS id, coalesce(synset.topic, '') AS topic
  RETURN collect(CASE WHEN topic IN $feelings THEN id END) AS feelings,
         collect(CASE WHEN NOT coalesce(synset.pos, '') IN ['adj', 'adv'] AND NOT topic IN $feelings + $qualities THEN id
                      WHEN synset.pos = 'adj' AND synset.gloss =~ $amount THEN id END) AS topics,
         collect(CASE WHEN synset.pos = 'adj' THEN id END) AS adjectives,
         collect(CASE WHEN topic = 'noun.person' THEN id END) AS persons,
         collect(CASE WHEN synset.pos = 'adj' AND synset.gloss =~ $adjective THEN synset END) AS of_groups,
         collect(CASE WHEN topic = 'noun.person' AND synset.gloss =~ $slur THEN id END) AS slurs
}
RETURN feelings, topics, adjectives, persons, groups + COLLECT {
  UNWIND of_groups AS head
  MATCH (head)-[:NEAR_SYNONYM {kind: 'similar'}]-{0,1}(member)
  WHERE any(source IN member.sources WHERE source IN $sources)
  RETURN id(member)
}, slurs
