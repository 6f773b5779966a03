"""The Python blocks of docs/scoring.md, run as they stand."""

import re
import subprocess
import sys
from pathlib import Path

import pandas


def test_the_recipes_run(write):
    page = (Path(__file__).parents[2] / "docs" / "scoring.md").read_text(encoding="utf-8")
    program = "\n".join(re.findall(r"```python\n(.*?)```", page, re.DOTALL))
    write("home/lexicons/en.tsv", "friendly,0.5\nclean,0.5\ndirty,-0.5\n")
    reviews = 'id,text\n1,"Clean,\nand friendly"\n2,\n3,not clean\n'
    write("reviews.csv", reviews)
    write("reviews/1.csv", reviews)
    write("reviews/2.csv", "id,text\n4,dirty\n")
    start = "from dask.distributed import LocalCluster\n"
    start += "scheduler = LocalCluster(n_workers=1, host='127.0.0.1', dashboard_address='127.0.0.1:0')\n"
    end = "print(list(reviews.label))\nclient.close()\nscheduler.close()\n"
    done = subprocess.run([sys.executable, "-c", start + program + end], capture_output=True, text=True)
    assert done.returncode == 0, done.stderr
    assert done.stdout.splitlines()[-1] == "['positive', 'neutral', 'negative']"
    scored = pandas.concat(map(pandas.read_csv, sorted(Path("scored").glob("*.csv"))))
    assert list(zip(scored.id, scored.label, strict=True)) == [
        (1, "positive"),
        (2, "neutral"),
        (3, "negative"),
        (4, "negative"),
    ]
