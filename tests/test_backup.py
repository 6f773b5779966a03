import json
import zipfile
from pathlib import Path

import pytest
from wordnets import lmf_text

from lexgraph import InputError, Lexicon

STORED = Path(__file__).parent / "stored"


def everything(workspace):
    nodes = workspace.query("MATCH (n) RETURN n")
    edges = workspace.query("MATCH p = ()-->() RETURN p")
    files = [file.read_text() for file in sorted(workspace.home.glob("l*/*.t*"))]
    return sorted(json.dumps(row, sort_keys=True) for row in [*nodes, *edges]), files


@pytest.fixture
def backed_up(workspace, write):
    language = write("mine.toml", 'code = "en"\n[seeds]\ngood = 1\nbad = -1\n')
    workspace.build(language, sources=[write("small.xml", lmf_text())])
    workspace.correct("cheap", polarity=-0.2)
    note = "{on: date('2020-02-29'), took: duration('P1DT2S'), at: point({x: 1, y: 2}), odd: [0.0 / 0.0]}"
    workspace.query(f"MATCH (w:Word {{form: 'good'}}) CREATE (w)-[:`MY NOTE`]->({note})", write=True)
    workspace.backup("backup.zip")
    return workspace


def test_a_restore_brings_everything_back_and_keeps_what_it_replaces(backed_up, cli, write):
    then, why = everything(backed_up), backed_up.inspect("awful").why
    backed_up.ingest(write("links.csv", "a,syn,b\n"), lang="xx")
    backed_up.propagate("xx", seeds={"a": 1, "absent": -1}, method="votes")
    later = everything(backed_up)
    kept = cli("db", "restore", "backup.zip").stderr.rpartition(" is in ")[2].strip()
    assert everything(backed_up) == then
    assert backed_up.inspect("awful").why == why
    backed_up.restore(kept)
    assert everything(backed_up) == later


def rewritten(change):
    with zipfile.ZipFile("backup.zip") as old, zipfile.ZipFile("changed.zip", "w") as new:
        for name, content in change({name: old.read(name) for name in old.namelist()}).items():
            new.writestr(name, content)
    return "changed.zip"


def test_a_bad_backup_changes_nothing(backed_up, write):
    before, whole = everything(backed_up), Path("backup.zip").read_bytes()
    newer = {"lexgraph-backup.json": b'{"format": 99}'}
    for make, message in [
        (lambda: write("cut.zip", whole[:-200]), "damaged"),
        (lambda: write("flipped.zip", whole[:500] + bytes([whole[500] ^ 1]) + whole[501:]), "damaged"),
        (lambda: rewritten(lambda members: {**members, "nodes.jsonl": b"[]\n"}), "damaged"),
        (lambda: rewritten(lambda members: {**members, "lexicons/../../escaped.tsv": b"x"}), "damaged"),
        (lambda: rewritten(lambda members: {**members, **newer}), "Upgrade lexgraph"),
    ]:
        with pytest.raises(InputError, match=message):
            backed_up.restore(make())
    assert everything(backed_up) == before
    assert not (backed_up.home / "replaced").exists()


def test_the_stored_workspace_of_format_1_opens_whole(workspace):
    workspace.restore(STORED / "workspace-format-1.zip")
    workspace.export("exported.tsv", "en", all=True)
    assert Path("exported.tsv").read_bytes() == (STORED / "lexicon-format-2.tsv").read_bytes()
    rows = [line.rpartition("\t")[0] for line in Path("exported.tsv").read_text().splitlines()]
    assert rows == (STORED / "lexicon-format-1.tsv").read_text().splitlines()
    assert [(each.word, each.polarity, each.unlink) for each in workspace.corrections()] == [
        ("cheap", -0.2, None),
        ("sorrow", None, "sadness"),
    ]
    assert workspace.inspect("brave", "en").ratings[0].answers == {"one": 0.4, "two": 0.6}
    assert workspace.inspect("awful", "en").why.paths[0][0].origin == "seed"
    assert workspace.propagate("en").lexicon["cheap"].polarity == -0.2


@pytest.mark.parametrize("format", [1, 2])
def test_a_stored_lexicon_opens_whole(format):
    lexicon = Lexicon.load(file := STORED / f"lexicon-format-{format}.tsv", "en")
    lexicon.save("again.tsv")
    header, *rows = file.read_text().splitlines()  # format 2 adds the last column, `origin`
    columns = header.count("\t") + 1
    assert ["\t".join(row.split("\t")[:columns]) for row in Path("again.tsv").read_text().splitlines()] == [
        header,
        *rows,
    ]
    assert lexicon.score("an awful smell").label == "negative"
