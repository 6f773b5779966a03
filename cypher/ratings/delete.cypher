// Delete ratings that people entered. A row is [form, sense, held out, kind, parent, rater, sheet].
UNWIND $rows AS row
MATCH (rating:Rating {form: row[0], lang: $lang})
WHERE rating.source IS NULL AND row[1..] = [
  coalesce(rating.sense, ''), rating.held_out, rating.kind,
  coalesce(rating.parent, ''), coalesce(rating.rater, ''), coalesce(rating.sheet, '')
]
DELETE rating
