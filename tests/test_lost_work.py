"""No command loses earlier work, or lets `score` part from the graph."""

import os
import shutil
from concurrent.futures import ThreadPoolExecutor
from pathlib import Path

import pytest

from lexgraph import LexgraphError, Lexicon, Workspace
from lexgraph.operations import current_lexicon, running
from lexgraph.server.private import PrivateServer

LINKS = "good,syn,nice\nbad,syn,awful\nnice,syn,neat\n"


@pytest.fixture
def built(workspace, write):
    workspace.build("en", sources=[write("links.csv", LINKS)], method="votes", output="first.tsv")
    return workspace


@pytest.fixture(scope="module")
def other_server(tmp_path_factory):
    (server := PrivateServer(tmp_path_factory.mktemp("other") / "home")).start()
    yield server
    server.stop()


def scored(word):
    return Lexicon.current("en")[word].polarity


def test_an_output_replaces_only_its_own_kind_and_origin(built, cli, write):
    built.correct("neat", polarity=-0.5)
    built.save_corrections("corrections.csv")
    built.backup("work.zip")
    built.annotate.export("out/seeds.csv")
    cli("score", "-i", write("a.txt", "good"), "-o", "scores.csv")
    before = {file: file.read_bytes() for file in Path().rglob("*.*") if "home" not in file.parts}
    built.propagate()
    for action, cause in [
        (lambda: built.export("corrections.csv"), "holds corrections"),
        (lambda: built.export("first.tsv", format="relations"), "holds a lexicon"),
        (lambda: built.bundle("out"), "holds ratings"),
        (lambda: built.build("en", seeds="first.tsv", output="first.tsv"), "is an input"),
        (lambda: Lexicon({"a": 1}).save("first.tsv"), "holds a lexicon"),
    ]:
        with pytest.raises(LexgraphError, match=cause):
            action()
    assert (
        "is an input" in cli("score", "good", "--lexicon", "first.tsv", "-o", "first.tsv", fails=True).stderr
    )
    assert "another origin" in cli("score", "-i", write("b", "bad"), "-o", "scores.csv", fails=True).stderr
    assert before == {file: file.read_bytes() for file in before}
    built.export("first.tsv", all=True)
    built.backup("work.zip")
    cli("score", "-i", "a.txt", "-o", "scores.csv")


def test_a_new_graph_in_the_same_place_does_not_replace_a_backup(built):
    built.backup("work.zip")
    with built.driver() as driver:
        driver.execute_query("MATCH (n) DETACH DELETE n")
    with pytest.raises(LexgraphError, match="a backup of another origin"):
        built.backup("work.zip")


def test_score_follows_a_correction_whose_file_could_not_be_written(built, monkeypatch):
    def full_disk(*_):
        raise OSError

    for action, polarity in [
        (lambda: built.correct("neat", polarity=-0.8), -0.8),
        (lambda: built.undo("neat"), 1),
    ]:
        with monkeypatch.context() as patch, pytest.raises(OSError):
            patch.setattr(current_lexicon, "_patch", full_disk)
            action()
        assert scored("neat") == built.lexicon()["neat"].polarity == polarity


def test_score_follows_a_writing_query(built):
    built.query("MATCH (w:Word {form: 'neat'}) SET w.polarity = 0.25", write=True)
    assert scored("neat") == built.lexicon()["neat"].polarity == 0.25


def test_two_graphs_with_one_home_do_not_mix(built, other_server, write, monkeypatch):
    with Workspace(uri=other_server.start().uri, password=other_server.password()) as other:
        other.build("en", sources=[write("other.csv", "good,syn,dandy\n")], method="votes")
    assert "dandy" not in Lexicon.current("en")
    monkeypatch.delenv("LEXGRAPH_URI")
    with Workspace(uri=other_server.start().uri, password=other_server.password()) as other:
        other.correct("dandy", polarity=0.5)
    assert (scored("dandy"), "neat" in Lexicon.current("en")) == (0.5, False)
    built.correct("neat", polarity=-0.8)
    assert (scored("neat"), "dandy" in Lexicon.current("en")) == (-0.8, False)


@pytest.mark.parametrize("moment", ["write_results", "begin_run"])
def test_a_writer_that_has_lost_its_lock_stops(built, monkeypatch, moment):
    def lose_the_lock_first(*arguments, **options):
        with built.driver() as driver:
            idle = "SHOW TRANSACTIONS YIELD transactionId, activeLockCount WHERE activeLockCount > 0"
            driver.execute_query(f"{idle} TERMINATE TRANSACTIONS transactionId YIELD message RETURN message")
        in_turn = ThreadPoolExecutor().submit(lambda: Workspace().correct("neat", polarity=-0.8))
        in_turn.result()
        return original(*arguments, **options)

    original = getattr(running, moment)
    monkeypatch.setattr(running, moment, lose_the_lock_first)
    with pytest.raises(LexgraphError, match="lost its write lock"):
        built.propagate()
    assert built.query("MATCH (w:Corrected) RETURN w.polarity AS p") == [{"p": -0.8}]
    assert scored("neat") == -0.8


@pytest.mark.skipif(os.name != "posix", reason="elsewhere an open store cannot be replaced")
def test_a_workspace_put_back_from_a_copy_keeps_what_it_acknowledges(other_server, write):
    home = other_server.home
    with Workspace(home) as workspace:
        workspace.ingest(write("links.csv", LINKS), lang="nl")
        shutil.copytree(home, copy := home.with_name("copy"))
        shutil.rmtree(home)
        copy.rename(home)
        made = workspace.correct("neat", "nl", polarity=-0.8)
    other_server.stop()
    with Workspace(home) as workspace:
        assert workspace.corrections("nl") == [made]


def test_a_partial_file_removes_answers_only_when_asked(built, write, cli):
    def answers():
        return {each.form: each.polarity for each in built.annotate.ratings()}

    built.annotate.import_(write("a.csv", "rater,word,polarity\nanna,nice,0.5\nanna,neat,0.4\n"))
    built.annotate.import_(write("a.csv", "rater,word,polarity\nanna,neat,0.1\nanna,awful,-1\n"))
    assert answers() == {"nice": 0.5, "neat": 0.1, "awful": -1}
    cli("annotate", "import", "a.csv", "--replace")
    assert answers() == {"neat": 0.1, "awful": -1}
