"""The labels that people give to texts, and how well a lexicon agrees with them."""
