"""Runs the commands of docs/rating.md on a small wordnet. The raters' answers are model-labelled."""

import csv
import json
import re
import shlex
from pathlib import Path

from test_rating_files import omw
from typer.testing import CliRunner

from lexgraph import Lexicon
from lexgraph.cli.main import add_commands, app

GUIDE = Path(__file__).parent.parent / "docs" / "rating.md"
REVIEWS = "A superb table. An awful table. A cheap turkey. Nice furniture.\n" * 5 + "A splendid table.\n" * 2
POLARITIES = {"superb": "1", "nice": "0,5", "awful": "-0,8", "cheap": "ambiguous"}


def blank_rows(sheet):
    """The rows that a rater is given, as a table or as a page."""
    text = sheet.read_text(encoding="utf-8-sig")
    if sheet.suffix == ".csv":
        return list(csv.DictReader(text.splitlines()))
    data = json.loads(re.search(r'application/json">(.*?)</script>', text)[1])
    whose = {"rater": data["rater"], "sheet": data["id"]}
    if data["task"] == "neighbours":
        pairs = ((item["word"], option["word"]) for item in data["items"] for option in item["options"])
        return [{**whose, "parent": parent, "word": word} for parent, word in pairs]
    return [
        {**whose, "word": item["word"], "pos": item["pos"], "sense": item["sense"]} for item in data["items"]
    ]


def send_back(name):
    rater, _, picks = Path(name).stem.partition("-")
    [sheet] = Path().glob(f"{'neighbours' if picks else 's*'}-{rater}.*")
    rows = blank_rows(sheet)
    for row in rows:
        if picks:
            row["pick"] = "x" if row["parent"] == "superb" else ""
        else:
            row["polarity"] = POLARITIES.get(row["word"], "-" if row["word"] < "f" else "+")
    with Path(name).open("w", newline="") as stream:
        writer = csv.DictWriter(stream, rows[0], delimiter=";")
        writer.writeheader()
        writer.writerows(rows)


def test_the_guide_leads_from_a_corpus_to_a_lexicon(workspace, small_wordnet, write):
    workspace.ingest("wordnet-3.0", lang="en")
    write("reviews/all.txt", REVIEWS)
    stand_ins = {
        "omw-nl": write("nl.tab", omw("nld", superb="prachtig schitterend", bad="slecht")),
        "200": "8",
    }
    add_commands()
    printed = {}
    for block in re.findall(r"```sh\n(.*?)```", GUIDE.read_text(encoding="utf-8"), re.DOTALL):
        for line in block.splitlines():
            arguments = shlex.split(line)[1:]
            for name in arguments[2:] if "import" in arguments else ():
                send_back(name)
            done = CliRunner().invoke(app, [str(stand_ins.get(each, each)) for each in arguments])
            assert done.exit_code == 0, (line, done.exception)
            printed[" ".join(arguments[:3])] = done.stdout

    assert "Fleiss' kappa" in printed["annotate agreement"]
    assert "Inherited from" in printed["inspect excellent"]
    assert "cas (rows) and dee (columns)" in printed["annotate agreement --held-out"]
    assert "dee" in printed["evaluate words"]
    exported = Lexicon.load("lexicon.xml")
    assert [(exported[word].polarity, exported[word].reliability) for word in ("splendid", "dreadful")] == [
        (1, 1),
        (-0.8, 0.7),
    ]
    assert workspace.lexicon("nl")["schitterend"].label == "positive"
