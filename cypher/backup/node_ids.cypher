// Every node but those that mark the database itself.
MATCH (node:!Lexgraph&!Restore)
RETURN collect(id(node))
