// Mark an empty database as lexgraph's.
MERGE (marker:Lexgraph {name: 'lexgraph'})
ON CREATE SET marker.format = $format
