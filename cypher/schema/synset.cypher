// A synset's id holds its resource, the version and the resource's own id.
CREATE CONSTRAINT lexgraph_synset IF NOT EXISTS FOR (synset:Synset) REQUIRE synset.id IS UNIQUE
