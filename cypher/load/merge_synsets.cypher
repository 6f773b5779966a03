// Synsets that another copy of the resource may hold too. A row is [id, pos, gloss, gloss language, ili, examples, topic].
UNWIND $rows AS row
MERGE (synset:Synset {id: row[0]})
ON CREATE SET
  synset.pos = row[1], synset.gloss = row[2], synset.gloss_lang = row[3], synset.ili = row[4],
  synset.examples = nullIf(row[5], []), synset.topic = row[6]
SET synset.sources = coalesce(synset.sources, []) + $source
RETURN collect(id(synset))
