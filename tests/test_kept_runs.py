"""Runs side by side."""

import json

import pytest

from lexgraph import LexgraphError, Lexicon

SEEDS = {"good": 1, "bad": -1}


@pytest.fixture
def kept(workspace, write):
    workspace.ingest(write("links.txt", "good SYN fine\nfine SYN neat\nbad SYN poor\n"), lang="xx")
    workspace.propagate(seeds=SEEDS, method="votes", keep="first")
    return workspace


def test_two_runs_are_compared_in_cypher_and_by_diff(kept, cli):
    cli("propagate", "--method", "diffuse", "--depth", "1", "--keep", "second")
    second = kept.lexicon(run="second")
    kept.propagate(seeds={"good": -1, "absent": 1})
    compared = "MATCH (w:Word {form: 'fine'}) RETURN w.polarity_first, w.polarity_second, w.label_second"
    assert list(kept.query(compared)[0].values()) == [1, second["fine"].polarity, "positive"]
    assert "neat" in json.dumps(json.loads(cli("diff", "first", "second", "--json").stdout)["dropped"])
    second.save("second.tsv")
    assert "the same 4 words" in cli("diff", "second", "second.tsv").stdout
    assert "--method diffuse --depth 1" in cli("runs").stdout
    assert "neither a file nor a kept run" in cli("diff", "first", "third", fails=True).stderr


def test_a_kept_run_outlives_its_source_and_is_dropped_whole(kept, write, cli):
    first = {word: entry.polarity for word, entry in kept.lexicon().items()}
    kept.ingest(write("links.txt", "good SYN nice\n"))
    kept.propagate()
    assert {word: entry.polarity for word, entry in kept.lexicon(run="first").items()} == first
    assert set(kept.lexicon(all=True)) == {"good", "nice"}
    cli("runs", "--drop", "first")
    assert kept.kept_runs() == []
    words = kept.query("MATCH (w:Word) RETURN w.form AS form, keys(w) AS keys")
    assert {row["form"] for row in words} == {"good", "nice"} and "_first" not in str(words)


@pytest.mark.parametrize("first, other", [("diffuse", "votes"), ("votes", "diffuse"), ("diffuse", "inherit")])
def test_a_run_made_to_compare_changes_nothing_else(kept, write, first, other):
    kept.annotate.import_(write("kim.csv", "word,polarity\nneat,0.4\n"))
    kept.correct("newish", polarity=0.2, new=True)
    seeds = {"good": -1, "poor": 1}
    wanted = kept.propagate(seeds=seeds, method=other).lexicon
    kept.propagate(seeds=SEEDS, method=first)

    def state():
        graph = kept.query("MATCH (n:!KeptRun) RETURN labels(n) AS labels, properties(n) AS values")
        values = [
            (row["labels"], {k: v for k, v in row["values"].items() if "_other" not in k}) for row in graph
        ]
        return values, kept.last_run(), dict(Lexicon.current())

    before = state()
    summary = kept.propagate(seeds=seeds, method=other, keep="other")
    assert state() == before
    for lexicon in (summary.lexicon, kept.lexicon(run="other")):
        assert {word: e[:4] for word, e in lexicon.items()} == {word: e[:4] for word, e in wanted.items()}
    record = kept.kept_runs()[-1]
    assert (record.settings["method"], record.seeds) == (other, seeds)
    assert kept.propagate().run.method == first


def test_a_name_is_refused_before_the_run_if_it_is_taken_or_unfit(kept):
    for name, cause in (("first", "already kept"), ("a.b", "cannot name a run")):
        with pytest.raises(LexgraphError, match=cause):
            kept.propagate(keep=name)
    assert kept.last_run().number == 1
    with pytest.raises(LexgraphError, match="Those kept are first"):
        kept.drop_run("frist")
    assert kept.keep_run("again").words == 5
