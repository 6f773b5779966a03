import json

import neo4j
import pytest
from wordnets import SYNSETS, lmf_text, synset_key, write_wndb

from lexgraph import InputError, LexgraphError, Workspace


def snapshot(workspace):
    """Every word, synset and edge, without what only depends on the order of loading."""
    nodes = workspace.query("MATCH (n:Word|Synset|Definition) RETURN n")
    edges = workspace.query(
        "MATCH (a)-[r]->(b) RETURN coalesce(a.form, a.id) AS a, r, coalesce(b.form, b.id) AS b"
    )
    return sorted(json.dumps(row, sort_keys=True) for row in [*nodes, *edges])


def test_a_wordnet_becomes_words_senses_and_synsets(workspace, tmp_path):
    [done] = workspace.ingest(write_wndb(tmp_path / "dict"), lang="en")
    assert (done.source.synsets, done.source.format, done.source.licence) == (
        len(SYNSETS),
        "wndb",
        "WordNet licence",
    )
    rows = workspace.query(
        "MATCH (:Word {form: 'afraid'})-[r]-(w:Word) RETURN type(r) AS type, w.form AS form, r"
    )
    assert {(row["type"], row["form"]) for row in rows} == {("SYNONYM", "fearful"), ("ANTONYM", "brave")}
    assert all(row["r"]["derived"] and row["r"]["symmetric"] and row["r"]["source"] == "dict" for row in rows)
    assert workspace.inspect("good").pos == ("adj", "noun")


def test_ingesting_twice_changes_nothing_and_a_changed_file_replaces_its_source(workspace, write):
    path = write("links.csv", "a,syn,b\nb,ant,c\n")
    workspace.ingest(path, lang="xx")
    before = snapshot(workspace)
    assert not workspace.ingest("links.csv", lang="xx")[0].changed
    assert snapshot(workspace) == before
    workspace.ingest(write("links.csv", "a,syn,d\n"), lang="xx")
    assert [row["w.form"] for row in workspace.query("MATCH (w:Word) RETURN w.form ORDER BY w.form")] == [
        "a",
        "d",
    ]
    assert len(workspace.sources()) == 1


def test_a_source_named_again_keeps_its_options_and_its_words_keep_their_scores(workspace, write):
    path = write("links.csv", "good,syn,café\ngood,syn,gone\n".encode("cp1252"))
    workspace.ingest(path, lang="xx", encoding="cp1252")
    [again] = workspace.ingest(path, licence="CC0")
    assert (again.changed, again.source.licence) == (False, "CC0")
    workspace.build("xx", sources=[path], seeds={"good": 1, "absent": -1}, method="votes")
    [edited] = workspace.ingest(write("links.csv", "good,syn,café\ngood,syn,new\n"))  # now in UTF-8
    assert edited.source.options == ["--licence", "CC0"]
    assert set(workspace.lexicon()) == {"good", "café"}


def test_scores_go_with_a_languages_last_source(workspace, write):
    workspace.build(
        "xx", sources=[write("links.csv", "good,syn,fine")], seeds={"good": 1, "absent": -1}, method="votes"
    )
    workspace.forget("links.csv")
    assert not workspace._session.current_file("xx").exists()
    workspace.ingest("links.csv", lang="xx")
    with pytest.raises(LexgraphError, match="has a score yet"):
        workspace.export("empty.tsv")
    assert workspace.inspect("fine").method is None


def test_forget_removes_what_no_other_source_holds(workspace, write):
    workspace.ingest(write("a/links.csv", "good,syn,fine\nfine,syn,dandy\n"), lang="en")
    before = snapshot(workspace)
    workspace.ingest(write("b/links.csv", "good,syn,fine\n"), write("small.xml", lmf_text()), lang="en")
    assert [source.name for source in workspace.sources()] == ["links.csv", "links.csv~2", "small.xml"]
    workspace.forget("b/links.csv")
    workspace.forget("small.xml")
    assert snapshot(workspace) == before
    workspace.forget("links.csv")
    assert snapshot(workspace) == workspace.sources() == []


def test_forget_marks_results_stale_and_keeps_what_people_added(workspace, write, cli):
    workspace.ingest(write("a.csv", "good,syn,fine\n"), write("b.csv", "bad,syn,poor\n"), lang="xx")
    workspace.propagate(seeds={"good": 1, "bad": -1}, method="votes")
    workspace.query("MATCH (w:Word {form: 'poor'}) CREATE (w)-[:NOTE]->(:Note)", write=True)
    workspace.forget("b.csv")
    exported = cli("export")
    assert "stale, since b.csv was forgotten" in exported.stderr
    assert "fine" in exported.stdout and "poor" not in exported.stdout
    assert len(workspace.query("MATCH (:Word)-[:NOTE]->(:Note) RETURN 1")) == 1
    assert len(workspace.query("MATCH (s:GivenSeed) RETURN s")) == 2


@pytest.mark.parametrize("method", ["diffuse", "votes"])
def test_a_stale_score_can_be_inspected_when_its_paths_are_gone(workspace, write, method):
    sources = [write("small.xml", lmf_text()), write("links.csv", "awful,syn,lousy\nlousy,syn,crummy\n")]
    polarity = workspace.build("en", sources=sources, method=method).lexicon["lousy"].polarity
    workspace.forget("small.xml")
    workspace.ingest(write("more.csv", "lousy,syn,naff\n"))
    assert workspace.inspect("lousy").polarity == polarity
    assert workspace.inspect("naff").polarity is None


def test_bad_input_leaves_the_graph_as_it_was(workspace, write):
    workspace.ingest(write("links.csv", "a,syn,b\n"), lang="xx")
    before = snapshot(workspace), workspace.sources()
    with pytest.raises(InputError, match=r"links\.csv, line 2"):
        workspace.ingest(write("links.csv", "c,syn,d\ne,cousin,f\n"), lang="xx")
    assert (snapshot(workspace), workspace.sources()) == before


def test_two_wordnets_are_joined_by_valid_ilis_in_either_order(workspace, write):
    files = [write(f"{name}.xml", lmf_text(name)) for name in ("one", "two")]
    joins = "MATCH (a)-[r:SYNONYM {kind: 'ili'}]->(b) RETURN a.id, b.id, r ORDER BY a.id"
    workspace.ingest(*files, lang="en")
    first = workspace.query(joins)
    assert len(first) == len(SYNSETS) - 1
    workspace.forget(files[0])
    assert not workspace.query(joins)
    workspace.ingest(files[0], lang="en")
    assert workspace.query(joins) == first


def test_a_brought_wordnet_is_a_bridge_and_goes_with_its_last_user(workspace, write, small_wordnet):
    rows = [("good", "goed"), ("bad", "slecht"), ("superb", "prachtig")]
    omw = write("nl.tab", "".join(f"{synset_key(name)}\tnld:lemma\t{word}\n" for name, word in rows))
    workspace.ingest(omw, lang="nl")
    assert workspace.languages() == ["nl"]
    dutch = list(workspace.propagate(seeds={"goed": 1, "absent": -1}, method="votes").lexicon.values())
    assert [(entry.word, entry.label) for entry in dutch] == [
        ("goed", "positive"),
        ("prachtig", "positive"),
        ("slecht", "negative"),
    ]
    workspace.build("en", sources=[small_wordnet], method="votes")  # a user's own copy is the same source
    assert len(workspace.sources()) == 2
    assert not workspace.last_run("nl").stale
    assert list(workspace.lexicon("nl").values()) == dutch
    workspace.forget(small_wordnet)
    assert not workspace.query("MATCH (w:Word {lang: 'en'}) WHERE w.polarity IS NOT NULL RETURN w")
    with pytest.raises(LexgraphError, match="only held for nl"):
        workspace.forget("wordnet-3.0")
    workspace.forget(omw)
    assert snapshot(workspace) == workspace.sources() == []


def test_exported_relations_give_the_same_votes(workspace, write, tmp_path):
    workspace.ingest(write("small.xml", lmf_text()), lang="en")
    seeds = {"good": 1, "sadness": -1}
    first = workspace.propagate("en", seeds=seeds, method="votes").lexicon
    workspace.export("edges.tsv", "en", format="relations")
    workspace.ingest("edges.tsv", lang="xx")
    second = workspace.propagate("xx", seeds=seeds, method="votes").lexicon
    assert list(second.values()) == [entry._replace(pos=()) for entry in first.values()]


@pytest.mark.parametrize(
    ("setup", "message"),
    [("CREATE (:Customer)", "holds other data"), ("CREATE (:Lexgraph {format: 4}), (:Customer)", "format 4")],
)
def test_a_foreign_or_newer_database_is_refused_untouched(workspace, shared_neo4j, write, setup, message):
    uri, password = shared_neo4j
    with neo4j.GraphDatabase.driver(uri, auth=("neo4j", password)) as driver:
        driver.execute_query("MATCH (n) DETACH DELETE n")
        driver.execute_query(setup)
        try:
            with pytest.raises(LexgraphError, match=message):
                Workspace().ingest(write("links.csv", "a,syn,b\n"), lang="xx")
            labels = driver.execute_query("MATCH (n:!Lexgraph) RETURN labels(n)").records
            assert [record[0] for record in labels] == [["Customer"]]
        finally:
            driver.execute_query("MATCH (n) DETACH DELETE n")


def test_routing_addresses_work_and_a_stray_neo4j_uri_is_ignored(workspace, shared_neo4j, write, monkeypatch):
    with Workspace(uri=shared_neo4j[0].replace("bolt://", "neo4j://")) as routed:
        routed.ingest(write("links.csv", "a,syn,b\n"), lang="xx")
        assert routed.propagate(seeds={"a": 1, "absent": -1}, method="votes").lexicon["b"].polarity == 1
    monkeypatch.delenv("LEXGRAPH_URI")
    monkeypatch.setenv("NEO4J_URI", shared_neo4j[0])
    assert Workspace()._session.is_private


def test_a_folder_goes_before_the_catalogues_source_of_its_name(workspace, write):
    write("omw-fr/omw-fr.xml", lmf_text().replace('language="en"', 'language="fr"'))
    [done] = workspace.ingest("omw-fr", lang="fr")
    assert (done.source.format, done.source.words > 0) == ("lmf", True)
    workspace.forget("omw-fr")
    assert not workspace.sources()
