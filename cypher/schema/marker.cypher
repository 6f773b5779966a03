// One node marks the database as lexgraph's, however many first commands race to make it.
CREATE CONSTRAINT lexgraph_marker IF NOT EXISTS FOR (marker:Lexgraph) REQUIRE marker.name IS UNIQUE
