"""Scoring, saving and measuring scales, with no database."""

import json
import math
import pickle
from pathlib import Path

import liwc
import pytest
from hypothesis import given
from hypothesis import strategies as st

from lexgraph import Entry, InputError, Lexicon, Scales

WORDS = {
    "anger": {"furious": 1, "annoy": 0.5, "fed up": 0.8, "hot": 0.1},
    "joy": {"happy": 1, "happier": 1, "laugh": 0.6},
    "doubt": {"maybe": 1, "might": 0.9, "doubt": 0.8},
    "heat": {"hot": 1, "warm": 0.5, "cold": -1},
}
SCALES = Scales(WORDS, "en")


@pytest.mark.parametrize(
    ("text", "scale", "total", "words"),
    [
        ("Furious and annoyed", "anger", 1.5, 2),
        ("I am fed up", "anger", 0.8, 1),
        ("I am not furious", "anger", 0, 0),
        ("I am not happy, I am furious", "anger", 1, 1),
        ("Very furious!", "anger", 1, 1),
        ("Terrible :( five stars", "anger", 0, 0),
        ("I am unhappy", "joy", 0, 0),
        ("I could not be happier", "joy", 1, 1),
        ("I have never been so happy", "joy", 1, 1),
        ("Maybe it might rain", "doubt", 1.9, 2),
        ("No doubt it will rain", "doubt", 0, 0),
        ("Without a doubt she is happy", "doubt", 0, 0),
        ("Without a doubt she is happy", "joy", 1, 1),
    ],
)
def test_a_category_sums_its_words_over_the_root_of_the_length(text, scale, total, words):
    scores = SCALES.score(text)
    assert scores.scales[scale] == (pytest.approx(total / math.sqrt(scores.tokens), abs=1e-6), words)


def test_two_ends_give_the_mean_of_their_words():
    assert SCALES.score("hot, warm and cold tea").scales["heat"] == (pytest.approx(0.5 / 3, abs=1e-6), 3)


def test_counting_gives_the_share_of_exact_matches():
    assert SCALES.score("not furious but annoyed", "count").scales["anger"] == (0.25, 1)


PIECES = [
    *(word for words in WORDS.values() for word in words),
    "not",
    "no",
    "fed",
    "up",
    "be",
    ".",
    ",",
    "#",
]


@given(st.lists(st.lists(st.sampled_from(PIECES), max_size=9).map(" ".join), max_size=5))
def test_a_value_depends_neither_on_the_other_scales_nor_on_the_other_texts(texts):
    for text, together in zip(texts, SCALES.score_many(texts), strict=True):
        for name, own in together.scales.items():
            assert SCALES[name].score(text).polarity == own.value
            assert sum(match.value != 0 for match in together.matches[name]) == own.words


def test_sentiment_can_be_one_of_the_scales():
    both = Scales.current("en", ["anger", "sentiment"])
    text = "The staff were wonderful"
    assert both.score(text).scales["sentiment"].value == Lexicon.current("en").score(text).polarity > 0


@pytest.mark.parametrize(
    ("emotion", "text"),
    [
        ("anger", "He was fuming with fury"),
        ("fear", "That noise scares me"),
        ("joy", "We smiled all day"),
        ("sadness", "She wept and wept"),
        ("disgust", "A loathsome stench"),
    ],
)
def test_the_emotions_score_with_nothing_built(cli, emotion, text):
    scales = json.loads(cli("score", "--json", "--scale", "emotions", text).stdout)["scales"]
    assert len(scales) == 5 and max(scales, key=lambda name: scales[name]["value"]) == emotion


@pytest.mark.parametrize("name", ["scales.tsv", "scales.csv"])
def test_a_saved_table_reads_back(name):
    SCALES.save(name)
    for again in (Scales.load(name, "en"), pickle.loads(pickle.dumps(SCALES))):
        assert {
            scale: {word: each.polarity for word, each in own.items()} for scale, own in again.items()
        } == WORDS
    assert set(Lexicon.load(name, "en", scale="joy")) == set(WORDS["joy"])
    with pytest.raises(InputError, match="holds the scales anger, joy"):
        Lexicon.load(name, "en")


def test_liwc_gets_the_sure_words_under_the_names_of_their_scales():
    faint = Entry("hot", 0.1, origin="computed")
    SCALES.with_words({"anger": [faint]}).save("scales.dic")
    categories_of, names = liwc.load_token_parser("scales.dic")
    assert names == ["anger", "joy", "doubt", "heat_high", "heat_low"]
    assert [list(categories_of(word)) for word in ("furious", "hot")] == [["anger"], ["heat_high"]]


def test_a_table_of_texts_gets_two_columns_a_scale(cli, write):
    SCALES.save("scales.tsv")
    write("texts.csv", "id,text\n7,so very furious now\n")
    cli(
        "score",
        "-i",
        "texts.csv",
        "--lexicon",
        "scales.tsv",
        "--lang",
        "en",
        "--scale",
        "anger",
        "-o",
        "out.csv",
    )
    assert Path("out.csv").read_text().split() == [
        "id,text,tokens,anger,anger_words",
        "7,so",
        "very",
        "furious",
        "now,4,0.5,1",
    ]


def test_texts_are_measured_by_auc_and_ratings_by_rho(write):
    anger, heat = (Scales({name: WORDS[name]}, "en") for name in ("anger", "heat"))
    labelled = write("labelled.csv", "text,anger\nfurious,1\ncalm,1\nannoy,0\ntea,0\n")
    assert anger.evaluate_texts(labelled)[0].auc == (2 + 0.5) / 4
    [figure] = heat.evaluate_words(write("rated.tsv", "word\tvalue\nhot\t8\nwarm\t9\ncold\t1\ntea\t5\n"))
    assert (figure.rho, figure.coverage) == (0.5, 0.75)
