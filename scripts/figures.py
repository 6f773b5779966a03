"""Print every quality figure beside its target.

    python scripts/figures.py DATA [PART...] [--home FOLDER] [--lexicons FOLDER]

DATA holds the gold lists and labelled texts, which only measure. Each PART is a module of scripts/quality/.
The exit status is 1 if a figure misses its target.
"""

import argparse
import logging
import pkgutil
import sys
import tempfile
from importlib import import_module
from pathlib import Path

import quality
from quality import Bench

from lexgraph import Workspace

PARTS = [module.name for module in pkgutil.iter_modules(quality.__path__)]
USUAL_PARTS = [name for name in PARTS if name != "other_builds"]  # which takes hours


def main() -> None:
    parser = argparse.ArgumentParser(description=__doc__, formatter_class=argparse.RawTextHelpFormatter)
    parser.add_argument("data", type=Path)
    parser.add_argument("parts", nargs="*", help=f"of {', '.join(PARTS)}; by default, all but other_builds")
    parser.add_argument("--home", type=Path, help="a workspace to build in and keep")
    parser.add_argument("--lexicons", type=Path, help="a folder of LANG.tsv to score with, unbuilt")
    given = parser.parse_args()
    if unknown := set(given.parts) - set(PARTS):
        parser.error(f"no part is named {min(unknown)}")
    logging.disable(logging.WARNING)
    with tempfile.TemporaryDirectory() as scratch, Workspace(given.home or scratch) as workspace:
        bench = Bench(given.data, workspace, given.lexicons)
        try:
            for name in given.parts or USUAL_PARTS:
                part = import_module(f"quality.{name}")
                print(f"\n{part.__doc__}", flush=True)
                part.measure(bench)
        finally:
            if not given.home:
                workspace.close()
                workspace.server.stop()
    sys.exit(f"\nMissed: {'; '.join(bench.missed)}" if bench.missed else 0)


if __name__ == "__main__":
    main()
