"""Time five more scales beside one run of sentiment, and scoring six scales beside scoring one.

    python scripts/benchmark_scales.py DATA --home FOLDER

FOLDER is a workspace in which English is built. Building is in seconds, and scoring in CPU seconds.
"""

import argparse
import tempfile
import time
from pathlib import Path
from statistics import median

from benchmark_scoring import cpu_seconds, write_numbered

from lexgraph import Workspace
from lexgraph.corpora.text_files import read_texts


def seconds(workspace: Workspace, scale: str | None) -> float:
    started = time.perf_counter()
    workspace.propagate("en", scale=scale, defaults=True)
    return time.perf_counter() - started


def show(work: str, ours: float, peer: float, target: float) -> None:
    print(
        f"{work}: {ours:.1f} s against {peer:.1f} s, {ours / peer:.2f} times (at most {target})", flush=True
    )


def main() -> None:
    parser = argparse.ArgumentParser(description=__doc__, formatter_class=argparse.RawTextHelpFormatter)
    parser.add_argument("data", type=Path)
    parser.add_argument("--home", type=Path, required=True)
    given = parser.parse_args()
    with Workspace(given.home) as workspace:
        show("Five emotions, and sentiment", seconds(workspace, "emotions"), seconds(workspace, None), 2)
    with tempfile.TemporaryDirectory() as folder:
        file = Path(folder) / "texts.txt"
        for corpus, copies in (("en/movie-reviews.csv.gz", 3), ("en/airline-tweets.csv.gz", 10)):
            write_numbered(list(read_texts(given.data / corpus)) * copies, file)
            score = ["-m", "lexgraph", "score", "--lang", "en", "--json", "--input", file]
            six, one = (
                median(cpu_seconds(*score, *scales) for _ in range(3))
                for scales in (["--scale", "emotions", "--scale", "sentiment"], [])
            )
            show(f"Six scales, and sentiment alone, on {corpus}", six, one, 1.5)


if __name__ == "__main__":
    main()
