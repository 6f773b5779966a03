"""The one gateway to Neo4j: schema, loading, reading."""
