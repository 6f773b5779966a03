// Write each sense's own results. A row of nulls clears it.
UNWIND $rows AS row
MATCH ()-[sense]->() WHERE id(sense) = row[0]
SET sense += {polarity: row[1], subjectivity: row[2], intensity: row[3], reliability: row[4]}
