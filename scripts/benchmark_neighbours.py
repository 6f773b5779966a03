"""Print the peak memory of `annotate neighbours` on a generated corpus. It needs no server.

    python scripts/benchmark_neighbours.py [--words 30000000]

Words are drawn by Zipf's law and independently, which gives more distinct pairs than real text does.
"""

import argparse
import resource
import sys
import time

import numpy as np

from lexgraph.curation.corpus.neighbours import Vectors
from lexgraph.curation.corpus.sentences import text_sentences
from lexgraph.curation.corpus.tagging import Tagger
from lexgraph.files.languages import load_language

VOCABULARY, RATED, SENTENCE, BLOCK = 200_000, 1_100, 20, 1_000_000
PARTS_OF_SPEECH = ("adj", "noun", "noun", "noun", "noun", "verb", "verb", "adv", "adv", "adv")


def generated(forms, words):
    chance, weights = np.random.default_rng(0), 1 / np.arange(10, len(forms) + 10)
    for _ in range(words // BLOCK):
        drawn = chance.choice(forms, (BLOCK // SENTENCE, SENTENCE), p=weights / weights.sum())
        yield from map(" ".join, drawn.tolist())


def main():
    parser = argparse.ArgumentParser(description=__doc__, formatter_class=argparse.RawTextHelpFormatter)
    parser.add_argument("--words", type=int, default=30_000_000)
    words = parser.parse_args().words
    known = {f"w{number}": (PARTS_OF_SPEECH[number % 10],) for number in range(VOCABULARY)}
    rated = set([form for form, pos in known.items() if pos == ("adj",)][:RATED])
    texts = generated(np.array(list(known), dtype=object), words)
    vectors = Vectors(text_sentences(texts, Tagger(load_language("xx"), known)), 2500, None)
    found = vectors.nearest(rated, 20, 2, among_rated=False)
    peak = resource.getrusage(resource.RUSAGE_SELF).ru_maxrss * (1 if sys.platform == "darwin" else 1024)
    print(f"{words:,} words, {found.adjectives:,} adjectives, {vectors.counts.nnz:,} cells")
    print(f"peak memory {peak / 1e9:.2f} GB, processor time {time.process_time():.0f} s")


if __name__ == "__main__":
    main()
