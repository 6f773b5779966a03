"""The private Neo4j of a workspace: fetch, configure, start, stop."""
