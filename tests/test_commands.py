"""build, inspect, query and export, as a user runs them."""

import csv
import io
import json
import re
import socket
from pathlib import Path

import pytest
from wordnets import lmf_text, synset_key

from lexgraph import LexgraphError
from lexgraph.graph.queries import saved_queries

HEADER = (
    "word polarity reliability distance positive negative neutral subjectivity intensity label pos origin"
)
HOSTILE = ["[red]x", "=1+1", "<b>", "'}) DELETE", 'say "no"', "\x1b[2Jx", ":smile:"]


@pytest.fixture
def built(workspace, write):
    workspace.build("en", sources=[write("small.xml", lmf_text())], method="votes")
    return workspace


def rows_of(text, delimiter="\t"):
    return list(csv.DictReader(io.StringIO(text), delimiter=delimiter))


def test_build_writes_the_lexicon_and_a_summary(workspace, cli, write):
    done = cli("build", "--lang", "en", "--source", write("small.xml", lmf_text()))
    assert re.search(r"0 \(seeds\) +5 +5", done.stdout)
    assert all(text in done.stdout for text in ("Surest positive", "lexicon-en.tsv", "lexgraph inspect"))
    written = Path("lexicon-en.tsv").read_text()
    assert written.splitlines()[0].split("\t") == HEADER.split()
    assert cli("export").stdout == written
    assert {row["word"]: row["label"] for row in rows_of(written)}["awful"] == "negative"
    assert "CC0" in cli("sources").stdout


def test_build_refuses_a_users_file_before_it_starts(workspace, cli, write):
    write("lexicon-en.tsv", "my notes")
    assert "--force" in cli("build", "--lang", "en", fails=True).stderr
    assert workspace.sources() == []


def test_export_filters(built):
    assert set(built.lexicon(pos="n")) >= {"joy", "sorrow"}
    assert "awful" not in built.lexicon(pos="noun,verb")
    assert {entry.distance for entry in built.lexicon(min_reliability=1).values()} == {0}
    with pytest.raises(LexgraphError, match="no part of speech"):
        built.lexicon(pos="gerund")


def test_inspect_shows_values_senses_and_neighbours(built, cli):
    report = json.loads(cli("inspect", "AWFUL", "--json").stdout)
    assert (report["word"], report["label"], report["distance"], report["negative"]) == (
        "awful",
        "negative",
        1,
        3,
    )
    assert [sense["gloss"] for sense in report["senses"]] == ["extremely bad"]
    assert ("bad", "NEAR_SYNONYM", -1) in [
        (n["word"], n["relation"], n["polarity"]) for n in report["neighbours"]
    ]
    shown = cli("inspect", "awful").stdout
    assert re.search(r"bad -1.00 · seed\n.*near-synonym awful -1.00 · extremely bad · small.xml", shown)
    assert "Did you mean awful" in cli("inspect", "awfull", fails=True).stderr
    assert [built.inspect(word).senses[0].gloss for word in ("Turkey", "turkey")] == [
        "a country",
        "a large bird",
    ]


def test_query_takes_parameters_and_prints_json_or_csv(built, cli):
    cypher = "UNWIND $words AS form MATCH (w:Word {form: form}) RETURN w.form AS word, $n + 1 AS n, $t AS t"
    given = ["--param", 'words=["good","bad"]', "--param", "n=1", "--param", "t=true"]
    lines = cli("query", cypher, *given, "--json").stdout.splitlines()
    assert list(map(json.loads, lines)) == [{"word": word, "n": 2, "t": "true"} for word in ("good", "bad")]
    assert cli("query", cypher, *given, "--csv").stdout == "word,n,t\ngood,2,true\nbad,2,true\n"
    assert cli("query", "RETURN $n AS n", "-p", f"n={10**30}", "--json").stdout == '{"n": 1e+30}\n'
    assert "--param" in cli("query", cypher, fails=True).stderr


@pytest.mark.parametrize(
    "cypher",
    [
        "CREATE (:Scrap)",
        "MATCH (w:Word) CALL (w) { SET w:Scrap } IN TRANSACTIONS",
        "CREATE INDEX scrap FOR (s:Scrap) ON s.x",
        "CALL db.createLabel('Scrap')",
        "CREATE USER scrap SET PASSWORD 'a long password'",
    ],
)
def test_query_only_reads_unless_told(built, cypher):
    with pytest.raises(LexgraphError, match="write=True"):
        built.query(cypher)
    assert not built.query("MATCH (s:Scrap) RETURN s")


def test_query_writes_when_told(built):
    assert built.query("CREATE (:Note)", write=True).changes["nodes_created"] == 1


def test_every_saved_query_answers_by_name_and_as_pasted(workspace, write, small_wordnet, cli):
    workspace.build("en", seeds=workspace.language("en").seeds | {"shoddy": -0.8})
    workspace.ingest(write("nl.tab", f"{synset_key('good')}\tnld:lemma\tgoed\n"), lang="nl")
    workspace.ingest(write("fury.csv", "fury,syn,awful\n"), lang="en")
    workspace.propagate("en")
    workspace.propagate("en", seeds={"anger": {"fury": 1}, "disgust": {"dreadful": 1}}, usage=False)
    workspace.correct("dreadful", "en", polarity=0.5)
    answers = {name: workspace.query(name, {"lang": "en"}) for name in saved_queries()}
    assert {name: workspace.query(saved.text) for name, saved in saved_queries().items()} == answers
    assert [row["translation"] for row in answers["translations"]] == ["goed"]
    assert "dreadful" in {row["positive_word"] for row in answers["opposite-synonyms"]}
    assert "cheap" in {row["word"] for row in answers["disagreeing-senses"]}
    assert "table" in {row["word"] for row in answers["unreached"]}
    assert answers["path-to-seeds"][0]["seed"] == workspace.inspect("superb", "en").why.paths[0][0].name
    assert all(answers.values())
    assert all(name in cli("query", "--list").stdout for name in answers)
    assert "terrible" in cli("query", "neighbourhood", "-p", "word=awful", "--lang", "en").stdout


def test_hostile_words_stay_text_everywhere(workspace, cli, tmp_path):
    with (tmp_path / "links.csv").open("w", newline="") as file:
        csv.writer(file).writerows(("good", "SYN", word) for word in HOSTILE)
    workspace.build("xx", sources=["links.csv"], seeds={"good": 1, "absent": -1}, method="votes")
    assert {row["word"] for row in rows_of(cli("export").stdout)} == {"good", *HOSTILE}
    shown = cli("inspect", "good").stdout
    assert all(word in shown for word in HOSTILE if word.isprintable()) and "\x1b" not in shown
    assert workspace.inspect("'}) DELETE").distance == 1
    sheet = cli("query", "MATCH (w:Word) RETURN w.form AS word", "--csv").stdout
    assert "'=1+1" in {row["word"] for row in rows_of(sheet, ",")}


def test_mistakes_get_a_line_or_two(workspace, cli, monkeypatch):
    with socket.socket() as closed:
        closed.bind(("127.0.0.1", 0))
        nowhere = f"bolt://127.0.0.1:{closed.getsockname()[1]}"
        cases = {
            ("export", "--all"): "holds no language yet",
            ("ingest", "wordnet-30", "--lang", "en"): "Did you mean wordnet-3.0?",
            ("export", "--lang", "en", "--output", "a.tsv.gz"): "does not write them",
            ("build", "--lang", "xx"): "--source",
            ("sources", "--uri", nowhere): "does not answer",
            ("sources", "--uri", "localhost"): "no Neo4j address",
        }
        for arguments, cure in cases.items():
            message = cli(*arguments, fails=True).stderr
            assert cure in message and len(message.splitlines()) <= 2
    monkeypatch.setenv("LEXGRAPH_PASSWORD", "wrong")
    assert "LEXGRAPH_PASSWORD" in cli("sources", fails=True).stderr


def test_notebooks_get_a_driver_and_a_py2neo_graph(built):
    with built.driver() as driver:
        assert driver.execute_query("MATCH (w:Seed) RETURN count(w)").records[0][0] == 10
    assert built.py2neo().nodes.match("Word", form="good").first()["polarity"] == 1
