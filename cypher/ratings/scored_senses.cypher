// The senses that the last run scored, as [form, senses], in the order of the word's own list.
// A sense is [synset id, pos, gloss, polarity, subjectivity, intensity, reliability].
UNWIND $forms AS form
MATCH (:Word {form: form, lang: $lang})-[sense:HAS_SENSE]->(synset)
WHERE sense.source IN $sources AND sense.polarity IS NOT NULL
WITH form, synset, sense ORDER BY sense.rank, synset.id, sense.source
WITH form, synset, collect(sense)[0] AS sense
WITH form, synset, sense ORDER BY synset.pos, sense.rank, synset.id
WITH form, collect([
  synset.id, synset.pos, synset.gloss, sense.polarity, sense.subjectivity, sense.intensity, sense.reliability
]) AS senses
RETURN collect([form, senses])
