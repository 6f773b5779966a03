"""Words and texts as vectors: the encoder, and what its vectors say of a word."""
