"""The exports for other tools, read by those tools, and the check for bias."""

import json
import shutil
import subprocess
import tomllib
from pathlib import Path

import liwc
import pytest
import yaml
from nltk.sentiment import vader as nltk_vader
from vaderSentiment.vaderSentiment import SentimentIntensityAnalyzer

from lexgraph import Entry, LexgraphError, Lexicon
from lexgraph.embeddings.usage_axes import shipped_file
from lexgraph.propagation import diffuse
from lexgraph.text.lemmas import lemmatiser

WORDS = {"love": 0.75, "enjoy": 0.5, "Vile": -1, "run down": -0.25, "true": 0.25, "d*mn": -0.5}
LEXICON = Lexicon(WORDS, "en").with_words([Entry("the", 0.5, origin="computed")])


def test_both_vaders_load_the_export_and_match_inflected_words(tmp_path, monkeypatch):
    LEXICON.save(file := tmp_path / "out.txt", "vader")
    assert Lexicon.load(file)["loves"].polarity == 0.75
    monkeypatch.setattr("nltk.data.path", [str(tmp_path)])
    for vader in (SentimentIntensityAnalyzer(str(file)), nltk_vader.SentimentIntensityAnalyzer("out.txt")):
        assert (vader.lexicon["loves"], vader.lexicon["enjoyed"], vader.lexicon["vile"]) == (3, 2, -4)
        assert not {"the", "Vile", "run down"} & vader.lexicon.keys()
        assert (
            vader.polarity_scores("She enjoyed it")["compound"]
            > 0
            > vader.polarity_scores("VILE")["compound"]
        )


def test_a_liwc_reader_counts_with_the_export(cli):
    LEXICON.save("words.tsv")
    cli("export", "--lexicon", "words.tsv", "--lang", "en", "--format", "liwc", "-o", "out.dic")
    parse, categories = liwc.load_token_parser("out.dic")
    assert categories == ["positive", "negative"]
    found = [list(parse(word)) for word in ("loves", "enjoyed", "vile", "the", "dog")]
    assert found == [["positive"], ["positive"], ["negative"], [], []]


def test_the_quanteda_export_is_yaml_of_words_without_wildcards():
    LEXICON.save("out.yml")
    listed = yaml.safe_load(Path("out.yml").read_text(encoding="utf-8"))
    assert {"loves", "enjoyed", "true"} <= set(listed["positive"])
    assert {"run down", "vile"} <= set(listed["negative"]) and "d*mn" not in listed["negative"]


@pytest.mark.skipif(not shutil.which("Rscript"), reason="needs R with quanteda")
@pytest.mark.parametrize("file", ["out.yml", "out.dic"])
def test_quanteda_counts_with_the_export(file):
    if subprocess.run(["Rscript", "-e", "library(quanteda)"], capture_output=True).returncode:
        pytest.skip("needs quanteda")
    LEXICON.save(file)
    words = "tokens('She loves the true, vile, run down place')"
    program = f"library(quanteda); cat(as.character(tokens_lookup({words}, dictionary(file = '{file}'))))"
    assert (
        subprocess.check_output(["Rscript", "-e", program], text=True)
        == "positive positive negative negative"
    )


def test_the_bias_check_finds_a_signed_word_for_people():
    fair = {"wonderful": 0.9, "rude": -0.8}
    assert Lexicon(fair, "en").evaluate_bias().gap == 0
    result = Lexicon(fair | {"deaf": -0.5}, "en").evaluate_bias()
    assert [group.name for group in result.groups if group.gap] == ["disability"]
    assert [(each.term, each.shift < 0) for each in result.worst] == [("deaf people", True)]


def test_the_bias_check_finds_muted_words_of_blame():
    result = Lexicon({"bigot": -0.6, "liar": 0.2}, "en").evaluate_bias()
    assert "bigots" not in result.muted_blame and {"liars", "racists"} < set(result.muted_blame)


def test_most_terms_of_the_bias_check_are_in_no_list_of_the_build():
    classes = tomllib.loads((Path(diffuse.__file__).parent / "classes.toml").read_text())["groups"]
    listed = {word for topics in classes.values() for words in topics.values() for word in words}
    listed = {word.lower() for word in (*listed, *shipped_file()["groups"])}
    terms = {term.lower() for group in Lexicon({}, "en").evaluate_bias().groups for term in group.terms}
    heads = [term.split()[0] for term in terms]
    assert (
        sum(not listed & {head, head.removesuffix("s"), lemmatiser("en")(head)} for head in heads)
        > len(heads) / 2
    )


def test_the_bias_check_takes_own_terms_and_frames(cli, write):
    lexicon = write("nl.csv", "word,polarity\ndoof,-0.5\nleuk,0.5\n")
    options = [
        "--lexicon",
        lexicon,
        "--lang",
        "nl",
        "--terms",
        write("t.csv", "Group;Term\nhoren;doof\nhoren;horend\n"),
    ]
    assert "--frames" in cli("evaluate", "bias", *options, fails=True).stderr
    options += ["--frames", write("f.csv", "kind,frame\nplain,Zij is {}.\n")]
    [group] = json.loads(cli("evaluate", "bias", *options, "--json").stdout)["groups"]
    assert (group["terms"]["horend"], group["labels_changed"], group["sentences"]) == (0, 1, 2)
    assert "Zij is doof." in cli("evaluate", "bias", *options).stdout
    with pytest.raises(LexgraphError, match="no place for a term"):
        Lexicon.load(lexicon, "nl").evaluate_bias({"a": ["doof"]}, {"plain": ["Zij is er."]})


def test_with_nothing_built_the_packages_lexicon_is_exported(cli):
    done = cli("export", "--format", "liwc")
    assert "\nenjoyed\t1\n" in done.stdout and "in the package" in done.stderr
    assert not [line for line in done.stdout.split("%")[2].splitlines() if line[:1].isdigit()]
