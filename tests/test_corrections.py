"""correct and review."""

from pathlib import Path

import pytest
from wordnets import lmf_text

from lexgraph import InputError, LexgraphError, Lexicon


@pytest.fixture(params=["diffuse", "votes"])
def built(workspace, write, request):
    workspace.build("en", sources=[write("small.xml", lmf_text())], method=request.param, output="first.tsv")
    return workspace


diffuse_only = pytest.mark.parametrize("built", ["diffuse"], indirect=True)


def exported(workspace, name="now.tsv"):
    workspace.export(name)
    return Path(name).read_bytes()


def test_a_correction_shows_at_once_spreads_and_undoes_to_the_same_bytes(built):
    first, before = Path("first.tsv").read_bytes(), built.lexicon(all=True)
    assert Lexicon.current().score("a dreadful plot").label == "negative"
    built.correct("Dreadful", polarity=0.8)
    report = built.inspect("dreadful")
    assert (report.polarity, report.label, report.origin) == (0.8, "positive", "correction")
    assert built.lexicon()["dreadful"].polarity == 0.8
    assert Lexicon.current().score("a dreadful plot").label == "positive"
    assert built._session.current_file("en").read_bytes() == exported(built)

    moved = built.propagate().moved
    after = built.lexicon(all=True)
    assert after["terrible"].polarity > before["terrible"].polarity
    assert "terrible" in {change.word for changes in moved.changes.values() for change in changes}
    if built.last_run().method == "diffuse":
        assert built.inspect("dreadful").why.remarks[-1] == "Its correction replaces that."
    assert after["dreadful"].distance == before["dreadful"].distance

    built.undo("dreadful")
    computed = before["dreadful"].polarity if built.last_run().method == "diffuse" else None
    assert built.inspect("dreadful").polarity == computed
    assert built._session.current_file("en").read_bytes() == exported(built)
    built.propagate()
    assert exported(built) == first


def test_a_cut_filters_a_link_through_a_shared_synset_and_deletes_nothing(built):
    edges = built.query("MATCH ()-[r]->() RETURN count(r)")
    assert built.lexicon()["sorrow"].label == "negative"
    built.correct("sorrow", unlink="sadness")
    assert [each.cut for each in built.inspect("sorrow").neighbours if each.word == "sadness"] == [True]
    built.export("edges.tsv", format="relations")
    assert "sorrow" not in Path("edges.tsv").read_text()
    assert "sorrow" not in built.propagate().lexicon
    assert built.query("MATCH ()-[r]->() RETURN count(r)") == edges
    built.undo("sadness", unlink="sorrow")
    built.propagate()
    assert exported(built) == Path("first.tsv").read_bytes()


def test_a_correction_goes_before_a_seed_and_survives_forget_and_rebuild(built):
    built.correct("fair", polarity=-0.3)
    built.correct("meh", polarity=-0.4, new=True)
    built.forget("small.xml")
    lexicon = built.build("en", sources=["small.xml"]).lexicon
    assert (lexicon["fair"].polarity, lexicon["meh"].polarity) == (-0.3, -0.4)
    built.undo("fair")
    built.undo("meh")
    lexicon = built.propagate().lexicon
    assert lexicon["fair"].polarity == 1 and "meh" not in lexicon
    assert not built.query("MATCH (w:Word {form: 'meh'}) RETURN w")


@diffuse_only
def test_slips_are_refused(built):
    for word, change, cure in [
        ("dreadfull", {"polarity": 1}, "Did you mean dreadful"),
        ("dreadful", {"polarity": 5}, "from -1 to 1"),
        ("dreadful", {"polarity": float("nan")}, "from -1 to 1"),
        ("dreadful", {"unlink": "table"}, "has no link"),
        ("dreadful", {}, "either a polarity"),
    ]:
        with pytest.raises(LexgraphError, match=cure):
            built.correct(word, **change)
    with pytest.raises(LexgraphError, match="No correction names"):
        built.undo("dreadful")
    assert built.corrections() == []


@diffuse_only
def test_corrections_travel_in_a_file(built, cli, write):
    cli("correct", "cheap", "--polarity", "-0.25")
    built.correct("=1+1", polarity=0, new=True)
    built.correct("sorrow", unlink="sadness")
    saved = built.corrections()
    cli("correct", "--save", "corrections.csv")
    assert "unlinked from sadness" in cli("correct", "--list").stdout
    built.query("MATCH (c:Correction) DELETE c", write=True)
    assert "lacks =1+1 (en)" in cli("correct", "--apply", "corrections.csv").stderr
    assert built.corrections() == saved
    built.apply_corrections(write("typed.csv", "My fixes\nWord;Polarity\nNice;0,25\n"))
    assert built.inspect("nice").polarity == 0.25
    with pytest.raises(InputError, match="line 3"):
        built.apply_corrections(write("bad.csv", "word,polarity\nwell,1\nbrave,7\n"))
    assert len(built.corrections()) == len(saved) + 1


def test_review_saves_each_answer_and_can_take_one_back(built, cli):
    asked = [question.entry.word for question in built.review()][:4]
    assert not {"good", "bad"} & set(asked)
    shown = cli("review", stdin="P\nskip\n\n0\nUndo\nN\n").stdout
    assert asked[0] in shown
    assert {each.word: each.polarity for each in built.corrections()} == {asked[0]: 0.9, asked[2]: -0.9}
    assert "'nope' is no answer" in cli("review", stdin="nope\np\n", fails=True).stderr
    assert len(built.corrections()) == 2
    assert asked[0] not in [question.entry.word for question in built.review()]


@diffuse_only
def test_review_with_texts_asks_about_their_words_in_context(built, write):
    texts = write("reviews.txt", "A cheap room.\nSo cheap and good!\nCheap again\nan awful smell\n")
    questions = {question.entry.word: question for question in built.review(texts=texts)}
    assert set(questions) == {"cheap", "awful"}
    assert (questions["cheap"].texts, questions["cheap"].contexts[0]) == (3, ("A ", "cheap", " room."))


@diffuse_only
def test_review_with_texts_asks_first_about_a_word_that_they_contradict(built, write):
    texts = [
        *(f"Room {number} was good and correct." for number in range(60)),
        *(f"Room {number} was bad and wrong." for number in range(30)),
        *(f"Room {number} was decent, bad and wrong." for number in range(20)),
    ]
    assert built.lexicon()["decent"].polarity > 0
    assert next(iter(built.review(texts=write("rooms.txt", "\n".join(texts))))).entry.word == "decent"


@pytest.mark.parametrize("code", ["eng", "en_US"])
def test_a_file_cannot_make_a_twin_of_a_language(workspace, write, code):
    workspace.ingest(write("links.csv", "good,syn,fine\n"), lang="en")
    file = write("rows.csv", f"lang,word,polarity\n{code},fine,1\n")
    for load in (workspace.apply_corrections, workspace.annotate.import_):
        with pytest.raises(LexgraphError, match="the graph holds en"):
            load(file)
