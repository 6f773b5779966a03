"""What people said of word senses: kept apart from the sources, and averaged when it is used."""
