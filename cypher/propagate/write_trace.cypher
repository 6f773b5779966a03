// A row is [page number, the page as compressed JSON].
UNWIND $rows AS row
CREATE (:Trace {lang: $lang, page: row[0], packed: row[1]})
