// Give corrections the value that their word would have in the newest run. A row is [form, polarity, reliability, label].
MATCH (run:Run {lang: $lang})
WITH max(run.number) AS number
UNWIND $rows AS row
MATCH (correction:Correction {form: row[0], lang: $lang}) WHERE correction.polarity IS NOT NULL
SET correction += {replaced_in: number, replaced_polarity: row[1], replaced_reliability: row[2], replaced_label: [row[3]]}
