# Neo4j on loopback, and the lexgraph command beside it. docs/server.md shows how to use them.
name: lexgraph

services:
  neo4j:
    image: neo4j:5.26-community
    ports:
      - 127.0.0.1:7474:7474
      - 127.0.0.1:7687:7687
    environment:
      NEO4J_AUTH: neo4j/${LEXGRAPH_PASSWORD:?Set LEXGRAPH_PASSWORD to a password of at least 8 characters}
      NEO4J_server_memory_heap_max__size: ${LEXGRAPH_HEAP:-2g}
      NEO4J_dbms_usage__report_enabled: "false"
      NEO4J_client_allow__telemetry: "false"
      NEO4J_db_tx__log_rotation_retention__policy: keep_none
      # LOAD CSV reaches neither files nor URLs.
      NEO4J_dbms_security_allow__csv__import__from__file__urls: "false"
      NEO4J_internal_dbms_cypher__ip__blocklist: 0.0.0.0/0,::/0
    volumes:
      - graph:/data
    healthcheck:
      test: [CMD, wget, --quiet, --spider, "http://localhost:7474"]
      interval: 3s
      retries: 60

  lexgraph:
    profiles: [cli]  # started by `docker compose run`, not by `up`
    build:
      context: ..
      dockerfile: docker/Dockerfile
    depends_on:
      neo4j:
        condition: service_healthy
    environment:
      LEXGRAPH_URI: bolt://neo4j:7687
      LEXGRAPH_PASSWORD: ${LEXGRAPH_PASSWORD}
    volumes:
      - workspace:/data
      - ${PWD}:/work

volumes:
  graph:
  workspace:
