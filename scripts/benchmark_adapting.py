"""Time `adapt` on N short reviews and on a tenth of them (Linux).

python scripts/benchmark_adapting.py DATA LEXICON N
"""

import os
import random
import subprocess
import sys
import tempfile
from pathlib import Path

from lexgraph.corpora.text_files import read_texts


def print_scale(data: Path, lexicon: Path, most: int) -> None:
    """Whole processes, on short reviews made of three random sentences of one film review."""
    chance = random.Random(0)
    films = [text.splitlines() for text in read_texts(data / "en/movie-reviews.csv.gz")]
    print("| Reviews | MB | CPU seconds | Peak memory, GB |\n|---|---|---|---|")
    with tempfile.TemporaryDirectory() as folder:
        texts = Path(folder) / "texts.txt"
        for count in (most // 10, most):
            with texts.open("w", encoding="utf-8") as file:
                file.writelines(
                    " ".join(chance.choices(chance.choice(films), k=3)) + "\n" for _ in range(count)
                )
            command = [
                "-m",
                "lexgraph",
                "adapt",
                texts,
                "-l",
                "en",
                "--lexicon",
                lexicon,
                "-o",
                Path(folder) / "out.tsv",
            ]
            process = subprocess.Popen([sys.executable, *command], stdout=subprocess.DEVNULL)
            _, status, used = os.wait4(process.pid, 0)
            if status:
                sys.exit("adapt failed")
            size, seconds = texts.stat().st_size / 1e6, used.ru_utime + used.ru_stime
            print(f"| {count:,} | {size:.0f} | {seconds:.0f} | {used.ru_maxrss / 2**20:.1f} |", flush=True)


if __name__ == "__main__":
    if len(sys.argv) != 4:
        sys.exit(__doc__)
    print_scale(Path(sys.argv[1]), Path(sys.argv[2]), int(sys.argv[3]))
