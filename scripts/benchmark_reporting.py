"""Time `report` beside `score` on N reviews, as whole processes (Linux).

python scripts/benchmark_reporting.py DATA LEXICON N [SENTENCES]

Each review is some sentences of one film review, six unless told, with a group and a time of its own.
"""

import csv
import os
import random
import subprocess
import sys
import tempfile
from datetime import datetime, timedelta
from pathlib import Path

from lexgraph.corpora.text_files import read_texts


def write_reviews(data: Path, file: Path, count: int, sentences: int) -> None:
    chance = random.Random(0)
    films = [text.splitlines() for text in read_texts(data / "en/movie-reviews.csv.gz")]
    with file.open("w", encoding="utf-8", newline="") as stream:
        writer = csv.writer(stream)
        writer.writerow(("shop", "time", "text"))
        for _ in range(count):
            time = datetime(2020, 1, 1) + timedelta(seconds=chance.randrange(10**8))
            writer.writerow(
                (chance.randrange(10), time, " ".join(chance.choices(chance.choice(films), k=sentences)))
            )


def cost(*command: object) -> tuple[float, float]:
    """CPU seconds, and peak memory in GB."""
    process = subprocess.Popen(
        [sys.executable, "-m", "lexgraph", *map(str, command)], stdout=subprocess.DEVNULL
    )
    _, status, used = os.wait4(process.pid, 0)
    if status:
        sys.exit(f"{command[0]} failed")
    return used.ru_utime + used.ru_stime, used.ru_maxrss / 2**20


def main(data: str, lexicon: str, count: str, sentences: str = "6") -> None:
    with tempfile.TemporaryDirectory() as folder:
        write_reviews(Path(data), file := Path(folder, "reviews.csv"), int(count), int(sentences))
        shared = ("--lang", "en", "--lexicon", lexicon, "--output")
        scoring, _ = cost("score", "--input", file, *shared, Path(folder, "scores.csv"))
        seconds, memory = cost(
            "report", file, "--by", "shop", "--date", "time", *shared, Path(folder, "report.html")
        )
        print(f"{file.stat().st_size / 1e6:.0f} MB of reviews: score {scoring:.1f} s, report {seconds:.1f} s")
        print(f"{seconds / scoring:.2f} times as long (at most 3), in {memory:.2f} GB (at most 1)")
        book = " ".join(read_texts(Path(data) / "en/movie-reviews.csv.gz")).replace("\n", " ")
        times = []
        for size in (50_000, 500_000):
            (one := Path(folder, "one.txt")).write_text(book[:size], encoding="utf-8")
            times.append(cost("report", one, *shared, Path(folder, f"{size}.html"))[0])
        print("One text of 50 KB takes {:.1f} s, and one of 500 KB {:.1f} s".format(*times))


if __name__ == "__main__":
    if len(sys.argv) not in (4, 5):
        sys.exit(__doc__)
    main(*sys.argv[1:])
