// A row is [number in the backup, labels, properties].
UNWIND $rows AS row
CREATE (node:$(row[1]))
SET node = row[2]
RETURN collect(id(node))
