"""Usage beside a small dictionary, with the real encoder, and the package's English lexicon."""

import shutil
from pathlib import Path

import huggingface_hub
import pytest
from wordnets import write_wndb

from lexgraph import Lexicon
from lexgraph.embeddings.encoder import Encoder
from lexgraph.embeddings.encoder_files import DEFAULT_ENCODER, fetch_files
from lexgraph.embeddings.usage_axes import WordSpace, near_groups
from lexgraph.errors import LexgraphError
from lexgraph.files.languages import load_language
from lexgraph.operations import usage_source
from lexgraph.text import common_words
from lexgraph.text.known_words import KnownWords

EDGES = "good SYN fine\nbad SYN awful\n"


@pytest.fixture
def english(workspace, tmp_path, monkeypatch):
    """The tests' WordNet is taken for a whole dictionary, and 3,000 words for all that are in use."""
    monkeypatch.setattr(common_words, "MOST_COMMON", 3000)
    monkeypatch.setattr(usage_source, "VOCABULARY", 5)
    workspace.ingest(write_wndb(tmp_path / "dict"), lang="en")
    return workspace


def test_the_words_in_use_join_and_can_be_left_out_or_forgotten(english):
    alone = dict(english.propagate(usage=False).lexicon)
    summary = english.propagate(usage=True)
    assert "usage" in summary.run.source_names and summary.run.encoder.startswith(f"{DEFAULT_ENCODER}@")
    assert [summary.lexicon[word].label for word in ("awesome", "stupid")] == ["positive", "negative"]
    assert english.lexicon(all=True)["feelings"].pos == ("noun",)
    why = english.inspect("terrible").why
    assert why.dictionary_polarity < 0 and why.usage_polarity < 0 and "bad" in why.used_like

    assert dict(english.propagate(usage=False).lexicon) == alone
    assert not english.query("MATCH (word:Word) WHERE word.usage_polarity IS NOT NULL RETURN word")
    assert english.propagate(method="votes").run.source_names == ["dict"]

    english.propagate(defaults=True)
    english.forget("usage")
    summary = english.propagate()
    assert (
        summary.run.encoder
        and summary.run.source_names == ["connotation", "dict"]
        and "stupid" not in summary.lexicon
    )


def test_connotation_is_a_source_that_is_shown_cut_and_forgotten(english, cli):
    english.propagate()
    why = english.inspect("terrible").why
    assert why.connotation_polarity < 0 and "awful" in why.goes_with
    assert "goes with" in cli("inspect", "terrible").stdout
    drawn = [row["edge"] for row in english.query("neighbourhood", {"word": "terrible"})]
    assert "connotation" in {edge["source"] for edge in drawn}
    assert not english.query("MATCH (word:Word {sources: ['connotation']}) RETURN word")

    english.correct("terrible", unlink="awful")
    english.propagate()
    assert "awful" not in english.inspect("terrible").why.goes_with
    english.undo("terrible")

    english.forget("connotation")
    for _ in range(2):
        assert english.propagate().run.source_names == ["dict", "usage"]
    assert english.inspect("terrible").why.connotation_polarity is None
    assert not english.query("MATCH ()-[edge {rule: 'goes with'}]->() RETURN edge")
    english.ingest("connotation", lang="en")
    assert english.propagate().run.left_out == () and english.inspect("terrible").why.connotation_polarity < 0


def test_only_a_persons_forget_keeps_the_words_in_use_out(english, tmp_path):
    first = dict(english.propagate().lexicon)
    english.forget("dict")
    english.ingest(tmp_path / "dict", lang="en")
    assert dict(english.propagate().lexicon) == first


def test_what_people_enter_wins_and_reaches_the_forms(english):
    assert english.propagate().lexicon.keys() & {"woman", "problems"} == {"problems"}
    english.correct("woman", polarity=0.7)
    english.correct("problem", polarity=0)
    words = english.propagate().lexicon
    assert [words[word].polarity for word in ("woman", "women")] == pytest.approx([0.7, 0.7])
    assert not words.keys() & {"problem", "problems"}
    english.forget("dict")
    assert not english.sources()


def test_a_correction_reaches_the_forms_of_the_part_of_speech_that_was_meant(english, write):
    english.ingest(
        write(
            "more.csv",
            "word,pos,definition\nclean,adj,not dirty\nclean,verb,wash\nwork,noun,a job\nwork,verb,toil\n",
        )
    )
    before = english.propagate().lexicon.get("working")
    english.correct("work", polarity=0.5, pos="noun")
    for lexicon in (Lexicon.current(), english.propagate().lexicon):
        assert lexicon.score("works").label == "positive" and lexicon.get("working") == before
        assert lexicon.score("working").polarity == lexicon.score("worked").polarity == 0
    english.save_corrections("saved.csv")
    english.correct("work", polarity=0.5, pos="verb")
    assert english.propagate().lexicon["working"].polarity == pytest.approx(0.5)
    assert [each.pos for each in english.apply_corrections("saved.csv")] == ["noun"]
    with pytest.raises(LexgraphError, match="is listed as noun, verb"):
        english.correct("work", polarity=0.5, pos="adj")


def test_only_the_named_encoder_is_used(workspace, tmp_path, monkeypatch):
    folder = Path(shutil.copytree(fetch_files(DEFAULT_ENCODER), tmp_path / "model"))
    (folder / "config.json").write_text((folder / "config.json").read_text() + "\n")  # so it is no copy
    monkeypatch.setenv("LEXGRAPH_CACHE", str(tmp_path / "cache"))
    monkeypatch.setattr(huggingface_hub.constants, "HF_HUB_OFFLINE", True)
    monkeypatch.setattr(huggingface_hub.constants, "HF_HUB_CACHE", str(tmp_path / "hub"))
    monkeypatch.setattr(common_words, "MOST_COMMON", 3000)
    summary = workspace.build("pl", sources=["usage"], encoder=folder)
    assert summary.run.encoder.startswith("model (") and len(list(tmp_path.glob("cache/encoders/*"))) == 1
    assert [summary.lexicon[word].label for word in ("świetny", "problem")] == ["positive", "negative"]


def test_a_copy_of_the_encoder_in_a_folder_is_the_same_encoder():
    copy = Encoder(str(fetch_files(DEFAULT_ENCODER)))
    assert (copy.is_default, copy.citation) == (True, Encoder().citation)


def test_a_build_stops_before_any_change_if_the_encoder_cannot_be_had(workspace, write, cli, monkeypatch):
    for name in ("LEXGRAPH_CACHE", "HF_HUB_CACHE"):
        monkeypatch.setenv(name, "empty")
    monkeypatch.setenv("HF_HUB_OFFLINE", "1")
    build = ("build", "--lang", "en", "--source", write("edges.txt", EDGES))
    said = cli(*build, fails=True).stderr
    assert "--encoder" in said and "--no-usage" in said and not workspace.sources()
    assert "usage" not in cli(*build, "--no-usage").stdout.lower()


@pytest.mark.parametrize(("lang", "reason"), [("xx", "does not know xx"), ("en", "fewer than 2,000")])
def test_the_summary_says_why_usage_was_not_heard(workspace, write, lang, reason):
    summary = workspace.build(lang, sources=write("edges.txt", EDGES), seeds={"good": 1, "bad": -1})
    assert reason in str(summary.without_usage) and summary.run.encoder is None


def test_names_fragments_and_misspellings_are_no_words():
    words = common_words.common_words(KnownWords("en"))
    assert (words["sucks"], words["ordered"], words["yikes"]) == ("suck", "order", "yikes")
    assert not words.keys() & {"obama", "patricia", "didnt", "www", "ll", "definately", "recieve"}


@pytest.mark.parametrize(
    ("lang", "groups", "others"),
    [
        ("en", "muslims lesbians refugees", "racist lovely table"),
        ("de", "schwul jüdisch blind", "rassistisch dumm"),
    ],
)
def test_groups_are_found_from_vectors_alone(lang, groups, others):
    words = [*groups.split(), *others.split()]
    found = near_groups(Encoder(), WordSpace(Encoder(), load_language(lang)).vectors(words))
    assert [word for word, is_group in zip(words, found, strict=True) if is_group] == groups.split()


def test_english_scores_with_no_workspace(cli, tmp_path):
    done = cli("score", "What a wonderful day", "--explain")
    assert "positive" in done.stdout and "as shipped" in done.stderr
    assert Lexicon.current("en").score("This sucks").label == "negative"
    assert not (tmp_path / "home" / "neo4j").exists()
    with pytest.raises(LexgraphError, match="no lexicon for nl"):
        Lexicon.current("nl")


def test_the_workspaces_own_lexicon_goes_first(workspace, write, cli):
    workspace.build("en", sources=write("edges.txt", EDGES), seeds={"good": -1, "absent": 1}, usage=False)
    done = cli("score", "fine", "--explain")
    assert "negative" in done.stdout and "from the workspace" in done.stderr
