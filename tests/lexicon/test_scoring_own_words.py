"""Whose value counts: a person's, then the language's, then the computed one."""

import json
import pickle

import pytest
import yaml

from lexgraph import Entry, Lexicon
from lexgraph.files.languages import load_language
from lexgraph.scoring.grammar import Grammar
from lexgraph.shipped.idioms import IDIOMS, idioms_of

ANGER = Lexicon({"furious": 1, "mad": 0.8}, "en")
BUILT = Lexicon(
    [
        Entry(word, polarity, 1.0, 2, pos=(pos,), origin="computed")
        for word, polarity, pos in [
            *(("good", 0.6, "adj"), ("war", -0.6, "noun"), ("clearly", 0.6, "adv"), ("ugh", 0.6, "adj")),
            *(("delay", -0.2, "verb"), ("delays", -0.2, "noun")),
        ]
    ],
    "en",
)
WORDLESS = [
    "Five stars :)",
    "Ugh 😡",
    "It won't load",
    "It could be bigger",
    "Couldn't be simpler",
    "It's too small",
]


@pytest.mark.parametrize("text", WORDLESS)
def test_the_languages_values_come_with_a_built_lexicon_and_not_with_a_table(text):
    assert ANGER.score(text).words == ()
    assert BUILT.score(text).label == ANGER.with_idioms().score(text).label != "neutral"
    assert BUILT.with_idioms(False).score(text.replace("Ugh", "")).words == ()


def test_a_table_scores_its_own_words_with_negation_and_intensity():
    plain = ANGER.score("I was furious").polarity
    for text in ("I was furious :(", "I was too furious to speak", "I did not stay. I was furious"):
        assert ANGER.score(text).polarity == plain
    assert ANGER.score("I was very furious").polarity > plain > 0 > ANGER.score("not furious").polarity
    assert ANGER.score("I am mad today").label == "positive"


def test_every_grammar_word_takes_a_persons_value():
    words = [word for word in Grammar.of(load_language("en")).roles if word.isalpha()]
    for origin in ("given", "seed", "correction"):
        lexicon = Lexicon([Entry(word, -0.9, origin=origin) for word in words], "en")
        scores = lexicon.score_many(f"Trains {word}" for word in words)
        assert [word for word, score in zip(words, scores, strict=True) if score.label != "negative"] == []


def test_a_grammar_word_with_a_value_still_does_its_work():
    lexicon = BUILT.with_words({"terribly": -0.9, "no": -0.3})
    assert lexicon.score("It went terribly").label == "negative"
    assert lexicon.score("terribly good").polarity > lexicon.score("good").polarity
    assert [word.rules for word in lexicon.score("no good").words] == [("negation",)]


def test_the_order_is_person_language_computed():
    assert [BUILT.score(word).label for word in ("clearly", "ugh")] == ["neutral", "negative"]
    own = BUILT.with_words({"clearly": 0.5, "Ugh": 0.5, ":)": -0.5, "trash": 0})
    labels = [own.score(text).label for text in ("clearly", "ugh", ":-)", "It is trash")]
    assert labels == ["positive", "positive", "negative", "neutral"]


def test_an_added_word_keeps_its_part_of_speech_and_so_is_not_taken_for_a_name():
    lexicon = Lexicon([Entry("late", -0.2, pos=("adj",))], "en").with_words({"late": -0.6})
    assert lexicon.score("we had a Late Flight again").label == "negative"


def test_added_words_leave_the_lexicon_as_it_was_and_reach_their_forms():
    added = BUILT.with_words({"delay": -0.9, "good": 0})
    assert [word.value for word in added.score("good delays").words] == [0, -0.9]
    assert BUILT["good"].polarity == 0.6 and added.has_idioms and not ANGER.with_words({"x": 1}).has_idioms
    assert pickle.loads(pickle.dumps(ANGER.with_idioms())).has_idioms


@pytest.mark.parametrize(
    ("name", "content", "origin"),
    [
        ("own.csv", "word,polarity,pos,confidence\nwar,-0.6,noun,0.9\n", "given"),
        ("own.tsv", "war\t-3\ngood\t3\n", "given"),
        ("AFINN-en.txt", "war\t-3\ngood\t3\n", "published"),
        ("vader.txt", "war\t-2.4\t0.5\t[-2, -3]\n", "published"),
        ("en.xml", '<sentiment><word form="war" pos="NN" polarity="-0.6" /></sentiment>', "published"),
    ],
)
def test_the_reader_sets_the_origin_and_only_a_computed_noun_is_halved(write, name, content, origin):
    lexicon = Lexicon.load(write(name, content), "en")
    assert (lexicon["war"].origin, lexicon.has_idioms) == (origin, origin == "published")
    assert "topic" not in lexicon.score("war").words[0].rules and "topic" in BUILT.score("war").words[0].rules


@pytest.mark.parametrize("file", sorted(IDIOMS.glob("??.tsv")), ids=lambda file: file.stem)
def test_the_idioms_are_ordinary_lexicon_files(file):
    listed = {**Lexicon.load(IDIOMS / "symbols.tsv"), **Lexicon.load(file)}
    assert {entry.word: entry for entry in idioms_of(load_language(file.stem))} == listed
    assert {entry.origin for entry in listed.values()} == {"model"}


def test_exported_idioms_can_be_edited_and_put_on_top(cli, write, tmp_path):
    cli("export", "--idioms", "--lang", "en", "-o", "idioms.tsv")
    text = (tmp_path / "idioms.tsv").read_text(encoding="utf-8")
    write("mine.tsv", text.replace("\nto die for\t0.8", "\nto die for\t-0.8"))
    assert cli("score", "It is to die for").stdout.startswith("positive")
    assert cli("score", "It is to die for", "--add", "mine.tsv").stdout.startswith("negative")


def test_a_language_file_adds_its_own_idioms(write):
    language = write(
        "cy.toml", 'code = "cy"\n[scoring]\nnegators = ["ddim"]\n[scoring.idioms]\n"o\'r gorau" = 0.6\n'
    )
    assert Lexicon(BUILT.values(), language).score("O'r gorau!").label == "positive"


def test_the_command_adds_words_and_refuses_a_second_lexicon(cli, write):
    write("a.csv", "snug,0.6\n"), write("b.csv", "draughty,-0.6\n")
    done = cli("score", "snug, awful, draughty", "--add", "a.csv", "--add", "b.csv", "--explain", "--json")
    assert [word["word"] for word in json.loads(done.stdout)["words"]] == ["snug", "awful", "draughty"]
    own = ["score", ":)", "--lexicon", "a.csv", "--lang", "en"]
    assert cli(*own).stdout.startswith("neutral") and cli(*own, "--idioms").stdout.startswith("positive")
    assert "use --add" in cli(*own, "--lexicon", "b.csv", fails=True).stderr
    assert "given twice" in cli("score", "-i", "a.csv", "-i", "b.csv", fails=True).stderr


def test_an_export_keeps_a_persons_grammar_words(tmp_path):
    Lexicon({"terribly": -0.9, "clearly": 0.8}, "en").save(tmp_path / "out.yml")
    listed = yaml.safe_load((tmp_path / "out.yml").read_text(encoding="utf-8"))
    assert listed == {"positive": ["clearly"], "negative": ["terribly"]}


def test_a_negator_does_not_reverse_a_phrase_that_holds_its_own():
    lexicon = Lexicon({"no good": -0.7, "no problem": 0.5}, "en")
    assert lexicon.score("It ain't no good").polarity == lexicon.score("It is no good").polarity < 0
