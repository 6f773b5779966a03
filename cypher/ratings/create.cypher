// Keep ratings. A row is a map of properties. They have no edges, so that they outlive any source.
UNWIND $rows AS row
CREATE (rating:Rating)
SET rating = row
