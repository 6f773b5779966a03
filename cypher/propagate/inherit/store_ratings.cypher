// The values that `inherit` starts from: one for each rated sense, with its `synsets`, and one for each rated `word`.
UNWIND $rows AS row
CREATE (rating:Bequest {lang: $lang})
SET rating += row
