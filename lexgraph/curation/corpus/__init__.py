"""What a corpus says about which words to rate: the frequent ones, and those used alike."""
