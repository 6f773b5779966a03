// The graph's format version, which is null unless lexgraph has claimed the database, and whether it holds anything.
WITH EXISTS { MATCH () } AS holds_data
OPTIONAL MATCH (marker:Lexgraph)
RETURN max(marker.format) AS format, holds_data
