"""The statements that a person pastes into Browser give what the command gives."""

import re
import shlex
from pathlib import Path

import numpy as np
import pytest
from test_inherit import pattern
from test_votes import RANDOM_SEEDS, random_edges
from wordnets import write_wndb

from lexgraph import LexgraphError, Lexicon
from lexgraph.graph import gateway
from lexgraph.graph.statements import statement
from lexgraph.operations import running
from lexgraph.propagation.diffuse.network import open_network
from lexgraph.propagation.diffuse.nodes import read_nodes
from lexgraph.propagation.diffuse.spreading import Spreader
from lexgraph.propagation.methods import choose_settings

ROOT = Path(__file__).parent.parent


@pytest.fixture
def paste(workspace):
    with workspace.driver() as driver:
        yield lambda cypher: driver.execute_query(cypher).records


def begin(paste, lang):
    paste(statement("propagate/by_hand").replace("'en'", repr(lang)))


def words(paste):
    rows = paste("MATCH (w:Word) RETURN w.form, labels(w), properties(w)")
    return {form: (sorted(labels), values) for form, labels, values in rows}


def scores():
    return {word: entry.polarity for word, entry in Lexicon.current().items()}


def test_the_manuals_walk_gives_the_commands_result(workspace, paste, cli):
    page = (ROOT / "docs" / "methods.md").read_text(encoding="utf-8")
    walk = page.partition("\n## By hand\n")[2].partition("\n## ")[0].partition("\n### ")[0]
    by_hand = None
    workspace.query("RETURN 1", write=True)
    for kind, block, file in re.findall(
        r"```(\w+)\n(.*?)```|\]\(\.\./(cypher/\S+\.cypher)\)", walk, re.DOTALL
    ):
        if kind == "sh":
            for line in block.splitlines():
                by_hand = words(paste)
                cli(*shlex.split(line)[1:])
        elif kind:
            paste(block)
        else:
            cypher = (ROOT / file).read_text(encoding="utf-8").replace("'en'", "'pt'")
            while paste(cypher)[0].get("reached") and "next_level" in file:
                pass
    stamps = {"sources", "pos", "seed"}  # which a run adds to hand-made words
    for form, (labels, values) in words(paste).items():
        assert (labels, {key: values[key] for key in values.keys() - stamps}) == (
            by_hand[form][0],
            {key: value for key, value in by_hand[form][1].items() if key not in stamps},
        )
    table = re.findall(r"^\| \*(\w+)\* \| (\d) \| (\d) \| (\d) \|", walk, re.MULTILINE)
    assert {word: tuple(map(int, row)) for word, *row in table} == {
        word: (entry.positive, entry.negative, entry.distance) for word, entry in workspace.lexicon().items()
    }


def test_votes_by_hand_count_as_unfinished_and_end_like_the_command(workspace, paste, write):
    workspace.ingest(write("edges.txt", "\n".join(map(" ".join, random_edges(7)))), lang="xx")
    workspace.correct("w9", polarity=-0.4)
    workspace.propagate(seeds=RANDOM_SEEDS, method="votes")
    by_command, scored = words(paste), scores()
    begin(paste, "xx")
    paste(statement("propagate/votes/start"))
    assert workspace.query(statement("propagate/votes/next_level"), write=True)[0]["level"] == 1
    with pytest.raises(LexgraphError, match="unfinished"):
        workspace.lexicon()
    assert scores() == scored
    while paste(statement("propagate/votes/next_level"))[0]["reached"]:
        pass
    assert words(paste) == by_command
    assert not paste(statement("propagate/votes/start"))
    paste(statement("propagate/votes/next_level"))
    assert words(paste) == by_command


def test_words_made_by_hand_are_called_unfinished(workspace, paste, cli):
    workspace.query("CREATE (:Word:Seed {form: 'bom', lang: 'pt', polarity: 1})", write=True)
    begin(paste, "pt")
    for command in (["inspect", "bom"], ["export"]):
        assert "unfinished" in cli(*command, fails=True).stderr


def test_inherit_by_hand_ends_like_the_command(workspace, paste, small_wordnet, write):
    rated = pattern(("superb", "superb", 0.8), ("fair", "fair", 0.6))
    workspace.ingest("wordnet-3.0", write("rated.xml", rated), lang="en")
    workspace.propagate(method="inherit")
    by_command = words(paste)
    begin(paste, "en")
    paste(statement("propagate/inherit/start"))
    while paste(statement("propagate/inherit/next_level"))[0]["waiting"]:
        pass
    assert words(paste) == by_command
    workspace.forget("rated.xml")
    assert not paste("MATCH ()-[share:INHERITS]->() RETURN share")


def test_the_plain_sweep_converges_to_the_packed_one(workspace, paste, write, tmp_path):
    links = write("links.txt", "good SYN dandy\ndandy ANT lousy\nlousy SYN dandy\nlousy SYN awful\n")
    workspace.ingest(write_wndb(tmp_path / "dict"), links, lang="en")
    workspace.correct("cheap", unlink="shoddy")
    seeds = {"good": 1, "joy": 0.5, "bad": -1, "dandy": 0}
    workspace.propagate(seeds=seeds, usage=False)
    distances = {
        word: entry.distance for word, entry in workspace.lexicon(all=True).items() if entry.distance
    }
    begin(paste, "en")
    paste(statement("propagate/diffuse/plain/start"))
    while paste(statement("propagate/diffuse/plain/next_level"))[0]["reached"]:
        pass
    assert (
        dict(map(tuple, paste("MATCH (w:Word WHERE w.distance > 0) RETURN w.form, w.distance"))) == distances
    )
    sweep = statement("propagate/diffuse/plain/sweep")
    sweeps = f"UNWIND range(1, 1500) AS _ CALL () {{ {sweep} }} RETURN min(change)"
    assert paste(sweeps)[0][0] < 1e-7
    flows = dict(map(tuple, paste("MATCH (n:Reached) RETURN coalesce(n.id, n.form), n.flow")))

    task = running.prepare(workspace._session.graph, workspace.language("en"), choose_settings({}), seeds)
    nodes = read_nodes(task)
    given, plain = (np.array([each.get(name, 0.0) for name in nodes.names]) for each in (seeds, flows))
    with open_network(task, nodes) as network:
        spreader = Spreader(network, given, np.isin(nodes.names, list(seeds)), plain != 0)
        packed = spreader.wide(given)
    assert plain == pytest.approx(packed, abs=1e-4 * abs(packed).max())
    workspace.propagate()
    assert not paste("MATCH (n) WHERE n.flow IS NOT NULL OR EXISTS { (n)-[:WEIGHS]-() } RETURN n")


def test_ids_may_be_as_large_as_other_servers_give(workspace, tmp_path, monkeypatch):
    """The server is real, and each statement adds 10^18 to the ids that it reads."""

    def build():
        workspace.ingest(dictionary, lang="en")
        workspace.correct("cheap", unlink="shoddy")
        workspace.propagate(usage=False)
        return list(workspace.lexicon(all=True).values()), workspace.inspect("terrible").why

    dictionary = write_wndb(tmp_path / "dict")
    usual = build()
    workspace.forget("dict")
    pinned, an_id = gateway._pinned, re.compile(r"\bid\((\w+|\w+\(\w+\))\)")
    monkeypatch.setattr(gateway, "_pinned", lambda name: an_id.sub(rf"(\g<0> + {10**18})", pinned(name)))
    assert build() == usual
    assert workspace._session.graph.value("propagate/words", lang="en", sources=["dict"])[0][1] >= 10**18


def test_a_plans_size_limit_is_refused_in_plain_words(workspace):
    """Only Aura has the limit, so the real server is made to repeat Aura's words in an error of its own."""
    words = "You have exceeded the logical size limit of 200000 nodes in your database"
    with pytest.raises(LexgraphError, match=r"plan allows 200,000 nodes.*larger plan"):
        workspace.query("RETURN date($words)", {"words": words})


def test_steps_of_diffuse_are_its_distances(workspace, write):
    workspace.ingest(write("links.txt", "good SYN fine\nfine ANT poor\n"), lang="xx")
    workspace.propagate(seeds={"good": 1, "absent": -1}, steps=(levels := []).append)
    assert levels == [(0, 2, 1, 1, ["absent", "good"]), (1, 1, 1, 0, ["fine"]), (2, 1, 0, 1, ["poor"])]
