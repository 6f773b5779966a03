"""A stored workspace of each format opens whole."""

import json
from pathlib import Path
from zipfile import ZipFile

import pytest

from lexgraph import Scales, Workspace
from lexgraph.graph import copying
from lexgraph.graph.schema import FORMAT

STORED = Path(__file__).parent / "stored"


def reasons(workspace, lang):
    return {word: workspace.inspect(word, lang).why for word in workspace.lexicon(lang, all=True)}


def test_a_graph_of_format_1_is_migrated_on_first_use_with_the_reasons_of_a_new_run(workspace, caplog):
    workspace.query("RETURN 1", write=True)
    with ZipFile(STORED / "workspace-format-1-votes-inherit.zip") as backup:
        lines = backup.open("nodes.jsonl"), backup.open("edges.jsonl")
        copying.replace_all(workspace._session.graph, *lines, lambda amount: None)
    with workspace.driver() as driver:
        driver.execute_query("MATCH (marker:Lexgraph) SET marker.format = 1")

    with Workspace() as opened:
        marks = "MATCH (marker:Lexgraph) RETURN marker.format AS format, EXISTS { (:Trace) } AS traces"
        assert opened.query(marks) == [{"format": FORMAT, "traces": False}]
        [kept] = opened.home.glob("replaced/*/workspace.zip")
        with ZipFile(kept) as backup:
            assert json.loads(backup.read("lexgraph-backup.json"))["format"] == 1
            assert b'"Trace"' in backup.read("nodes.jsonl")
        for lang, word in (("en", "awful"), ("xx", "rare")):
            words, why = list(opened.lexicon(lang, all=True).values()), reasons(opened, lang)
            assert why[word].paths
            opened.propagate(lang)
            assert list(opened.lexicon(lang, all=True).values()) == words
            assert reasons(opened, lang) == why
        assert not caplog.text and not opened.query("MATCH (seed:HandSeed) RETURN seed")
        opened.query("MATCH (:Word {form: 'tidy'})-[edge]-() DELETE edge", write=True)
        opened.propagate("xx")
        assert "unlink='tidy'" in caplog.text
        opened.restore(kept)
        assert opened.inspect("awful", "en").why.paths


def test_the_stored_workspace_of_format_2_opens_whole(workspace, caplog):
    workspace.restore(STORED / "workspace-format-2.zip")
    exported = workspace.lexicon("en", all=True)
    with ZipFile(STORED / "workspace-format-2.zip") as backup:
        workspace.export("now.tsv", "en")
        assert Path("now.tsv").read_bytes() == backup.read("lexicons/en.tsv")
    assert workspace.inspect("awful", "en").why.paths[0][0].origin == "seed"
    assert workspace.inspect("awful", "en").why.dictionary_polarity < 0
    assert workspace.inspect("brave", "en").ratings[0].answers == {"one": 0.4}
    assert [each.name for each in workspace.kept_runs()] == ["first"]
    assert workspace.lexicon("en", run="first")["awful"].polarity == -1 != exported["awful"].polarity

    again = workspace.propagate("en", method="votes", defaults=True).lexicon
    assert (again["cheap"].polarity, again["fickle"].polarity) == (-0.2, -0.5)  # a correction, a seed by hand
    assert again["table"].polarity == pytest.approx(1)  # across an edge made by hand
    assert not caplog.text


def test_a_graph_of_format_2_is_kept_and_takes_scales(workspace):
    workspace.restore(STORED / "workspace-format-2.zip")
    before = list(workspace.lexicon("en", all=True).values())
    with workspace.driver() as driver:
        driver.execute_query("MATCH (marker:Lexgraph) SET marker.format = 2")
    with Workspace() as opened:
        assert opened.query("MATCH (marker:Lexgraph) RETURN marker.format AS format") == [{"format": FORMAT}]
        assert "fearful" in opened.propagate("en", scale="dread", seeds={"afraid": 1}, usage=False).lexicon
        assert list(opened.lexicon("en", all=True).values()) == before


def test_the_stored_workspace_and_scales_of_format_3_open_whole(workspace):
    workspace.restore(STORED / "workspace-format-3.zip")
    workspace.export("now.tsv", "en", scale=["dread", "glee", "worth"], all=True)
    Scales.load(STORED / "scales-format-3.tsv", "en").save("again.tsv")
    assert (
        Path("now.tsv").read_bytes()
        == Path("again.tsv").read_bytes()
        == (STORED / "scales-format-3.tsv").read_bytes()
    )
    assert [(each.word, each.polarity) for each in workspace.corrections(scale="glee")] == [("gladden", 0)]
    assert [list(run.rivals) for run in workspace.scales()] == [["glee"], ["dread"], []]
    assert workspace.propagate(scale="glee").lexicon["gladden"].polarity == 0
    assert workspace.lexicon()["cheap"].polarity == -0.25  # sentiment holds the one word that was rated
