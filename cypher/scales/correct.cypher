// A row is [form, value], and a null value takes the word's correction back. The scale is stale until its next run.
MATCH (scale:Scale {lang: $lang, name: $name})
SET scale.stale = 'a correction has not spread yet'
WITH scale
UNWIND $rows AS row
MERGE (correction:ScaleCorrection {lang: $lang, scale: $name, form: row[0]})
SET correction.value = row[1]
WITH correction WHERE correction.value IS NULL
DELETE correction
