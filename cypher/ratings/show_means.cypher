// Put the raters' mean on each sense that they rated, and return every rated sense's edge with its values.
// A row is [form, synset id, polarity, subjectivity, intensity, reliability, number of raters].
UNWIND $rows AS row
MATCH (:Word {form: row[0], lang: $lang})-[sense:HAS_SENSE]->(synset)
WHERE synset.id = row[1]
FOREACH (_ IN CASE WHEN row[6] > 0 THEN [1] END |
  SET sense += {rated_polarity: row[2], rated_subjectivity: row[3], rated_intensity: row[4], raters: row[6]}
)
RETURN collect([id(sense)] + row[2..6])
