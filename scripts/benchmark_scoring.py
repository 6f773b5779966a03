"""Time `lexgraph score` beside TextBlob and VADER, as whole processes that write JSON on one core.

    python scripts/benchmark_scoring.py DATA [LEXICON] [--scale N]

DATA holds the three files under RACES. The reviews are scored three times over and the tweets a hundred
times, which flatters a cache, so the airline tweets are scored once each. Times are CPU seconds.
"""

import argparse
import os
import subprocess
import sys
import tempfile
from pathlib import Path
from statistics import median

from lexgraph.corpora.text_files import read_texts

TEXTBLOB = """
import json, sys
from textblob import TextBlob
for line in open(sys.argv[1], encoding="utf-8"):
    print(json.dumps(TextBlob(line).sentiment._asdict()))
"""
VADER = """
import json, sys
from vaderSentiment.vaderSentiment import SentimentIntensityAnalyzer
analyzer = SentimentIntensityAnalyzer()
for line in open(sys.argv[1], encoding="utf-8"):
    print(json.dumps(analyzer.polarity_scores(line)))
"""
RACES = [  # corpus, copies, peer, its program, and how many times as fast lexgraph must be
    ("en/movie-reviews.csv.gz", 3, "TextBlob", TEXTBLOB, 5),
    ("en/tweets.csv.gz", 100, "VADER", VADER, 5),
    ("en/airline-tweets.csv.gz", 1, "VADER", VADER, None),
]
SENTENCE = "The staff weren't friendly, but the room was very clean."


def write_numbered(texts: list[str], file: Path) -> None:
    lines = (f"{number} {' '.join(text.split())}\n" for number, text in enumerate(texts))
    file.write_text("".join(lines), encoding="utf-8")


def cpu_seconds(*arguments: object) -> float:
    before = os.times()
    quiet = subprocess.DEVNULL
    subprocess.run([sys.executable, *map(str, arguments)], stdout=quiet, stderr=quiet, check=True)
    after = os.times()
    return after.children_user + after.children_system - before.children_user - before.children_system


def main() -> None:
    parser = argparse.ArgumentParser(description=__doc__, formatter_class=argparse.RawTextHelpFormatter)
    parser.add_argument("data", type=Path)
    parser.add_argument("lexicon", type=Path, nargs="?", help="an English lexicon, in place of the default")
    parser.add_argument("--scale", type=float, default=1, help="multiplies the size of the inputs")
    given = parser.parse_args()
    os.environ.pop("PYTHONDONTWRITEBYTECODE", None)  # an installed package has its bytecode, as the peers do
    score = ["-m", "lexgraph", "score", "--lang", "en", "--json"]
    score += ["--lexicon", given.lexicon] if given.lexicon else []
    one_sentence = median(cpu_seconds(*score, SENTENCE) for _ in range(5))  # the first also fills the caches
    print(f"One sentence: {one_sentence:.2f} s\n")
    print(
        "| Texts | Count | lexgraph, s | Peer | Peer, s | Times as fast | Target |",
        "|---" * 7 + "|",
        sep="\n",
    )
    with tempfile.TemporaryDirectory() as folder:
        file = Path(folder) / "texts.txt"
        for corpus, copies, peer, program, target in RACES:
            texts = list(read_texts(given.data / corpus)) * max(1, round(copies * given.scale))
            write_numbered(texts, file)
            ours, theirs = cpu_seconds(*score, "--input", file), cpu_seconds("-c", program, file)
            cells = (
                corpus,
                f"{len(texts):,}",
                f"{ours:.1f}",
                peer,
                f"{theirs:.1f}",
                f"{theirs / ours:.1f}",
                target or "",
            )
            print("|", " | ".join(map(str, cells)), "|", flush=True)


if __name__ == "__main__":
    main()
