"""What a person changes in Cypher counts, or the next run says why not."""

import re
from pathlib import Path

import pytest
from wordnets import lmf_text

from lexgraph import LexgraphError

TEAPOT = "MATCH (a:Word {form: 'good'}), (b:Word {form: 'table'}) CREATE (a)-[:SYNONYM %s]->(b)"


@pytest.fixture
def built(workspace, write):
    workspace.build("en", sources=[write("small.xml", lmf_text())], method="votes")
    return workspace


def in_browser(workspace, cypher):
    """Behind lexgraph's back."""
    with workspace.driver() as driver:
        driver.execute_query(cypher)


def seeds(workspace):
    rows = workspace.query("MATCH (w:Seed) RETURN w.form AS form, w.polarity AS polarity")
    return {row["form"]: row["polarity"] for row in rows}


@pytest.mark.parametrize("properties", ["", "{source: 'me'}", "{source: 'small.xml'}"])
def test_an_edge_made_by_hand_counts_and_outlives_its_words_source(built, write, properties):
    in_browser(built, TEAPOT % properties)
    assert built.propagate().lexicon["table"].label == "positive"
    built.ingest(write("small.xml", lmf_text().replace('"nice"', '"neat"')))
    assert built.propagate(method="diffuse", glosses=False).lexicon["table"].label == "positive"
    assert built.inspect("table").why.paths[0][-1].source == "by-hand-en"
    built.forget("small.xml")
    assert set(built.propagate(seeds={"good": 1, "absent": -1}).lexicon) == {"good", "absent", "table"}


def test_a_hand_made_edge_that_is_deleted_leaves_no_trace(built, caplog):
    before = built.lexicon(all=True)
    built.query(
        "MATCH (a:Word {form: 'bad'}) CREATE (a)-[:ANTONYM]->(:Word {form: 'rad', lang: 'en'})", write=True
    )
    assert built.propagate().lexicon["rad"].label == "positive"
    in_browser(built, "MATCH (:Word {form: 'rad'})-[edge]-() DELETE edge")
    built.propagate()
    assert list(built.lexicon(all=True).values()) == list(before.values())
    assert [each.name for each in built.sources()] == ["small.xml"]
    assert not caplog.text


def test_a_whole_graph_can_be_made_by_hand(workspace):
    workspace.query(
        "CREATE (:Word:Seed {form: 'up', lang: 'xx', polarity: 1})"
        "-[:ANTONYM]->(:Word {form: 'down', lang: 'xx'})",
        write=True,
    )
    assert workspace.propagate(method="votes").lexicon["down"].polarity == -1


def test_a_bundle_holds_what_was_made_by_hand(built, cli):
    built.query(TEAPOT % "", write=True)
    built.query("MATCH (w:Word {form: 'fickle'}) SET w:Seed, w.polarity = -0.5", write=True)
    built.propagate()
    built.bundle("deposit")
    paragraph = Path("deposit/DATASHEET.md").read_text().rpartition("## ")[2]
    assert (
        "We added 1 link." in paragraph
        and "by hand" not in paragraph + Path("deposit/NOTICE.txt").read_text()
    )
    commands = [line.split() for line in Path("deposit/rebuild.sh").read_text().splitlines()]
    [ingest] = [command for command in commands if "ingest" in command and "by-hand-en" in " ".join(command)]
    in_browser(built, "MATCH (n:!Lexgraph) DETACH DELETE n")
    built.ingest("small.xml", f"deposit/{ingest[2]}", lang="en")
    built.propagate(seeds="deposit/seeds.csv", method="votes")
    assert cli("export", "--all").stdout == Path("deposit/lexicon-all.tsv").read_text()


def test_edits_that_no_run_can_use_are_named(built, caplog):
    in_browser(
        built,
        "MATCH (w:Word {form: 'table'}), (:Word {form: 'awful'})-->(s:Synset) CREATE (w)-[:HAS_SENSE]->(s)",
    )
    in_browser(built, "MATCH (w:Word {form: 'awful'}) SET w.polarity = 0.5")
    in_browser(built, "MATCH (w:Word {form: 'awful'}) CREATE (:Word {form: 'draggish'})-[:SYNONYM]->(w)")
    assert built.propagate().lexicon["awful"].polarity == -1
    assert "(?:draggish)-[:SYNONYM]->(en:awful)" in caplog.text
    assert "(en:table)-[:HAS_SENSE]->" in caplog.text
    assert "correct('awful', polarity=0.5" in caplog.text


@pytest.mark.parametrize(
    "edit",
    [
        "MATCH (w:Word {form: 'table'}) SET w:Seed, w.polarity = 0.5",
        "CREATE (:GivenSeed {lang: 'en', form: 'table', polarity: 0.5})",
    ],
)
def test_a_seed_made_by_hand_holds_until_it_is_removed(built, cli, edit):
    before = seeds(built)
    in_browser(built, edit)
    told = cli("propagate").stderr
    assert "table +0.5" in told and "the default ones" not in told
    assert seeds(built) == built.keep_run("edited").seeds == {**before, "table": 0.5}
    built.forget("small.xml")
    built.ingest("small.xml", lang="en")
    built.propagate(seeds={"good": 1, "absent": -1})
    assert seeds(built) == {"good": 1, "table": 0.5}
    in_browser(built, "MATCH (w:Word {form: 'table'}) REMOVE w:Seed")
    assert "by hand" not in cli("propagate", "--defaults", "--method", "votes").stderr
    assert seeds(built) == before


def test_a_given_seed_can_be_changed_or_removed(built):
    before = seeds(built)
    in_browser(
        built, "MATCH (a:Word {form: 'good'}), (b:Word {form: 'bad'}) SET a.polarity = 0.4 REMOVE b:Seed"
    )
    for _ in range(2):
        built.propagate()
        assert seeds(built) == {form: value for form, value in before.items() if form != "bad"} | {
            "good": 0.4
        }
    built.propagate(defaults=True, method="votes")
    assert seeds(built) == before | {"good": 0.4}


def test_corrections_and_other_methods_are_not_taken_for_edits(built, write):
    built.correct("awful", polarity=0.3)
    built.propagate(seeds={"Good": 1, "awful": -1, "absent": 1})
    built.undo("awful")
    built.annotate.import_(write("anna.csv", "word,polarity\nbrave,1\n"))
    for method in ("inherit", "votes"):
        built.propagate(method=method)
    assert seeds(built) == {"good": 1, "awful": -1}
    assert not built.query("MATCH (s:HandSeed) RETURN s")


def test_a_seed_without_a_polarity_is_refused_before_anything_changes(built):
    in_browser(built, "MATCH (w:Word {form: 'table'}) SET w:Seed")
    with pytest.raises(LexgraphError, match="'table', which was made by hand, has no polarity"):
        built.propagate()
    assert built.last_run().complete


def test_deleted_word_edges_are_named_with_the_commands_that_cut_them(built, cli):
    in_browser(built, "MATCH (:Word {form: 'dreadful'})-[edge]-(:Word) DELETE edge")
    assert "dreadful" not in built.propagate().lexicon
    with pytest.raises(LexgraphError, match="deleted by hand"):
        built.bundle("deposit")
    told = cli("propagate", "--method", "diffuse").stderr
    pairs = re.findall(r"`lexgraph correct (\w+) --unlink (\w+) --lang en`", told)
    assert "diffuse goes through synsets" in told
    assert pairs == [("dreadful", "awful"), ("dreadful", "bad"), ("dreadful", "terrible")]
    for word, other in pairs:
        built.correct(word, unlink=other)
    assert "by hand" not in cli("propagate").stderr
    assert built.bundle("deposit")


def test_a_deleted_edge_of_a_dictionary_is_gone_and_can_be_cut_for_good(workspace, write, caplog):
    workspace.build(
        "xx", sources=[write("links.txt", "good SYN a\ngood SYN b\n")], seeds={"good": 1, "absent": -1}
    )
    in_browser(workspace, "MATCH (:Word {form: 'b'})-[edge]-() DELETE edge")
    assert set(workspace.propagate().lexicon) == {"good", "absent", "a"}
    assert "unlink='b'" in caplog.text
    workspace.correct("good", unlink="b")
    workspace.ingest(write("links.txt", "good SYN a\ngood SYN b\ngood SYN c\n"))
    assert set(workspace.propagate().lexicon) == {"good", "absent", "a", "c"}


def test_a_writing_query_makes_the_scores_stale_only_where_it_must(built, write):
    built.build(
        "xx", sources=[write("links.txt", "up SYN high\n")], seeds={"up": 1, "absent": -1}, method="votes"
    )
    for cypher, stale in [
        ("CREATE (:Note)", False),
        ("MATCH (w:Word {form: 'good'}) SET w:Mine, w.note = 1 CREATE (w)-[:SEE]->(:Note)", False),
        (TEAPOT % "", True),
        ("MATCH (:Word {form: 'awful'})-[edge:HAS_SENSE]->() DELETE edge", True),
        ("MATCH (:Word {form: 'bad'})-->(s:Synset) SET s.gloss = 'other'", True),
        ("MATCH (w:Word {form: 'terrible'}) SET w.polarity = -0.9", True),
        ("MATCH (w:Word {form: 'terrible'}) SET w:Seed", True),
        ("MATCH (s:GivenSeed {form: 'good'}) DELETE s", True),
    ]:
        built.query(cypher, write=True)
        assert (bool(built.last_run("en").stale), built.last_run("xx").stale) == (stale, None), cypher
        if stale:
            built.propagate("en")


def test_an_edge_that_claims_a_source_and_leads_out_of_the_graph_changes_nothing(built):
    before = dict(built.propagate(method="diffuse").lexicon)
    stray = "MATCH (w:Word {form: 'good'}) CREATE (w)-[:SYNONYM {source: 'small.xml'}]->(:Note)"
    in_browser(built, stray)
    assert dict(built.propagate().lexicon) == before
