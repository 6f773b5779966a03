"""Scales in the graph: making, pruning, keeping apart, and every way out."""

import json
import os
import subprocess
import sys
from pathlib import Path

import pytest
from wordnets import lmf_text, synset_key

from lexgraph import LexgraphError, Lexicon, Scales

LINKS = """\
angry,syn,furious
furious,syn,livid
livid,syn,irate
angry,syn,cross
cross,syn,crucifix
crucifix,syn,rood
angry,ant,calm
calm,syn,serene
angry,syn,upset
upset,syn,afraid
upset,syn,scared
afraid,syn,scared
scared,syn,timid
angry,syn,bad
"""
SEEDS = "scale,word,value\nanger,angry,1\nanger,furious,1\nfear,afraid,1\nfear,scared,1\n"


def values(lexicon):
    return {word: entry.polarity for word, entry in lexicon.items()}


@pytest.fixture
def built(workspace, write):
    sources = [write("small.xml", lmf_text()), write("links.csv", LINKS)]
    workspace.build("en", sources=sources, usage=False)
    workspace.propagate(seeds=write("seeds.csv", SEEDS))
    return workspace


def test_a_category_fades_with_distance_and_an_antonym_gets_nothing(built):
    anger = built.lexicon(scale="anger")
    assert 1 == anger["angry"].polarity >= anger["cross"].polarity > anger["rood"].polarity > 0
    assert [anger[word].distance for word in ("angry", "livid", "irate")] == [0, 1, 2]
    assert not {"calm", "serene", "table", "afraid", "scared"} & set(anger)
    assert values(Lexicon.current("en", scale="anger")) == values(anger)
    [row] = built.query("MATCH (w:Word {form: 'irate'}) RETURN w.anger_value AS v, w.anger_distance AS d")
    assert row == {"v": anger["irate"].polarity, "d": 2}


def test_rivals_take_the_words_that_fit_them_better(built):
    with_rival = values(built.lexicon(scale="anger"))
    alone = values(built.propagate(scale="rage", seeds={"angry": 1, "furious": 1}).lexicon)
    assert "scared" in alone and with_rival.get("timid", 0) < alone["timid"]


def test_seeds_of_both_signs_make_two_ends(built):
    heat = built.propagate(scale="heat", seeds={"furious": 1, "serene": -1}).lexicon
    assert heat["livid"].polarity > 0 > heat["calm"].polarity
    assert heat.score("livid").polarity == heat["livid"].polarity


@pytest.mark.parametrize("method", ["diffuse", "votes"])
def test_nothing_done_to_a_scale_touches_sentiment_or_another_scale(built, method):
    def others():
        entries = list(built.lexicon(all=True).values()), list(Lexicon.current("en").values())
        return entries, built.last_run(), built.corrections(), values(built.lexicon(scale="fear"))

    before = others()
    built.correct("bad", polarity=0, scale="anger")
    anger = built.propagate(scale="anger", method=method).lexicon
    assert anger["livid"].polarity > 0 == anger["bad"].polarity
    assert others() == before
    assert built.drop_scale("anger") == ["anger"] and others() == before
    assert not built.query("MATCH (w:Word) WHERE any(key IN keys(w) WHERE key STARTS WITH 'anger') RETURN w")


def test_a_run_of_sentiment_leaves_the_scales(built):
    before = values(built.lexicon(scale="anger"))
    built.correct("livid", polarity=0.9)
    built.propagate(method="votes")
    assert values(built.lexicon(scale="anger")) == before and not any(run.stale for run in built.scales())


@pytest.mark.parametrize("seeds", ["word,polarity\nangry,-1\nlivid,-1\n", "angry\nlivid\n"])
def test_seeds_of_one_sign_are_refused_without_a_scale_and_make_a_category_with_one(built, cli, write, seeds):
    before = built.last_run()
    assert "--scale" in cli("propagate", "--seeds", write("one.csv", seeds), fails=True).stderr
    assert built.last_run() == before
    assert built.propagate(seeds="one.csv", scale="ire").lexicon["livid"].polarity == 1


def test_size_cuts_the_list_and_is_remembered(built):
    whole = values(built.lexicon(scale="anger"))
    cut = values(built.propagate(scale="anger", size=4).lexicon)
    assert len(cut) == 4 and cut.items() <= whole.items() and min(cut.values()) == sorted(whole.values())[-4]
    assert values(built.propagate(scale="anger").lexicon) == cut


def test_review_asks_first_what_weighs_most_in_the_texts_and_answers_move_neighbours(built, cli, write):
    before = values(built.lexicon(scale="anger"))
    write("texts.txt", "A cross on the hill.\nThe cross of gold.\nA red cross.\nShe was livid.\n")
    printed = cli("review", "--scale", "anger", "--texts", "texts.txt", stdin="drop\nkeep\n").stdout
    assert printed.index("1. cross") < printed.index("in 3 of your texts") < printed.index("2. livid")
    assert Lexicon.current("en", scale="anger").score("a cross").polarity == 0
    after = values(built.propagate(scale="anger").lexicon)
    assert after.get("crucifix", 0) < before["crucifix"]
    built.undo("cross", scale="anger"), built.undo("livid", scale="anger")
    assert values(built.propagate(scale="anger").lexicon) == before


def test_review_offers_the_likeliest_words_that_were_left_out(built):
    kept = set(built.propagate(scale="anger", size=3).lexicon)
    review = built.review(scale="anger")
    offered = next(question.entry.word for question in review if not question.entry.polarity)
    assert offered not in kept and review.answer(offered, keep=True) == 0.5
    assert built.lexicon(scale="anger")[offered].origin == "correction"


def test_a_change_to_the_dictionary_makes_a_scale_stale_also_for_scoring(built, cli):
    built.correct("cross", unlink="angry")
    assert "stale" in cli("score", "--scale", "anger", "cross").stderr
    assert "crucifix" not in built.propagate(scale="anger").lexicon
    assert "stale" not in cli("score", "--scale", "anger", "cross").stderr


def test_inspect_shows_a_word_on_every_scale_and_the_reasons_for_one(built, cli):
    printed = cli("inspect", "irate", "--scale", "anger").stdout
    assert "fear ·" in printed and "furious → livid → irate" in printed
    assert [line.split()[0] for line in cli("scales").stdout.splitlines()[1:]] == ["anger", "fear"]


def test_seeds_cross_to_another_language_through_shared_synsets(workspace, small_wordnet, write, cli):
    lemmas = {"joy": ["vreugde", "blijdschap"], "please": ["behagen"], "sadness": ["verdriet"]}
    rows = [f"{synset_key(name)}\tnld:lemma\t{word}\n" for name, words in lemmas.items() for word in words]
    workspace.ingest("wordnet-3.0", write("nl.tab", "".join(rows)), lang="nl")
    arguments = "--lang", "nl", "--scale", "glee", "--seeds", write("joy.txt", "joy\n"), "--no-usage"
    assert "--seeds-lang" in cli("propagate", *arguments, fails=True).stderr
    assert "joy → vreugde / blijdschap" in cli("propagate", *arguments, "--seeds-lang", "en").stdout
    assert set(workspace.lexicon("nl", scale="glee")) == {"vreugde", "blijdschap", "behagen"}


def test_an_export_scores_as_the_workspace_does(built, cli):
    cli("export", "--scale", "anger", "--scale", "fear", "-o", "both.tsv")
    assert Path("both.tsv").read_text().startswith("scale\tword\tvalue\treliability\tdistance")
    text = "Livid, and not at all timid"
    scored = cli("score", "--json", "--scale", "anger", "--scale", "fear", text).stdout
    assert scored == cli("score", "--json", "--lexicon", "both.tsv", "--lang", "en", text).stdout
    assert json.loads(scored)["scales"]["anger"] == {"value": pytest.approx(6**-0.5, abs=1e-6), "words": 1}


def test_a_backup_keeps_scales_with_their_corrections(built):
    built.correct("cross", polarity=0, scale="anger")
    runs, before = built.scales(), values(Lexicon.current("en", scale="anger"))
    built.backup("all.zip")
    built.drop_scale("anger"), built.propagate(scale="later", seeds={"calm": 1})
    built.restore("all.zip")
    assert built.scales() == runs and values(Lexicon.current("en", scale="anger")) == before
    with pytest.raises(LexgraphError, match="no scale"):
        Scales.current("en", "later")


def test_a_bundle_tells_the_truth_and_rebuilds_the_same_bytes(built):
    built.correct("cross", polarity=0, scale="anger")
    kept = sum(value > 0 for value in values(built.propagate(scale="anger").lexicon).values())
    built.bundle("deposit", scale="anger")
    sheet = Path("deposit/DATASHEET.md").read_text()
    assert f"The list holds {kept} words" in sheet and "dropped 1" in sheet and "fit fear better" in sheet
    assert "sentiment" not in sheet and "encoder" not in sheet
    Path("deposit/sources").mkdir()
    for name in ("small.xml", "links.csv"):
        Path("deposit/sources", name).write_bytes(Path(name).read_bytes())
    path = f"{Path(sys.executable).parent}{os.pathsep}{os.environ['PATH']}"
    done = subprocess.run(["sh", "deposit/rebuild.sh"], env=os.environ | {"PATH": path}, capture_output=True)
    assert b"byte for byte" in done.stdout, done.stderr


@pytest.mark.parametrize("name", ["polarity", "a`b", "../up", "", "emotions x" * 9])
def test_a_name_that_cannot_be_a_property_and_a_file_is_refused(built, name):
    with pytest.raises(LexgraphError):
        built.propagate(seeds={name: {"angry": 1}})
    assert [run.name for run in built.scales()] == ["anger", "fear"]


def test_a_liwc_dictionary_is_extended_through_the_graph(built, write):
    dictionary = write("own.dic", "%\n1\taffect\n2\tire\n%\nfurious*\t1\t2\nangr*\t1\t2\nafraid\t1\n")
    [run] = (made := built.propagate(seeds=dictionary, scale="ire")).runs
    assert {"angry", "angrily", "furious"} <= set(run.seeds) and not run.rivals and "livid" in made.lexicon
