// The queue's final counters, as [word, positive, negative, neutral], before its transaction is rolled back.
UNWIND $words AS node
MATCH (word) WHERE id(word) = node
RETURN collect([node] + coalesce(word.tally, [0, 0, 0]))
