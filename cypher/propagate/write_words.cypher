// Write each word's results and labels. Values that a row lacks are cleared, and so a row of nulls clears
// a word that is no longer reached.
UNWIND $rows AS row
MATCH (word) WHERE id(word) = row[0]
SET word += {
  polarity: row[1], reliability: row[2], distance: row[3], positive: row[4], negative: row[5], neutral: row[6],
  subjectivity: row[7], intensity: row[8], seed: row[10], because: row[11], pulls: row[12], via: row[13], cast: null,
  stages: row[14], muted: row[15], dictionary_polarity: row[16], usage_polarity: row[17], used_like: row[18],
  connotation_polarity: row[19]
}
REMOVE word:Positive:Negative:Neutral:Seed:Rated:Corrected
SET word:$(row[9])
