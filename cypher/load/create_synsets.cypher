// The graph's first synsets. A row is [id, pos, gloss, gloss language, ili, examples, topic].
UNWIND $rows AS row
CREATE (synset:Synset {
  id: row[0], pos: row[1], gloss: row[2], gloss_lang: row[3], ili: row[4],
  examples: nullIf(row[5], []), topic: row[6], sources: [$source]
})
RETURN collect(id(synset))
