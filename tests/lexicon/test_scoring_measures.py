"""Measuring on labelled texts in three classes, and what length does to a score."""

import json
import random

import pytest
from sklearn import metrics

from lexgraph import InputError, Lexicon

EN = Lexicon({"good": 0.6, "bad": -0.6, "decent": 0.3, "slow": -0.4}, "en")
TEXTS = {"positive": "good", "neutral": "a chair", "negative": "bad"}


@pytest.mark.parametrize("seed", range(12))
def test_three_classes_agree_with_scikit_learn(write, seed):
    chance, names = random.Random(seed), list(TEXTS)
    right = ["positive", "neutral", *chance.choices(names, k=seed * 3)]
    scored = chance.choices(names, k=len(right))
    rows = "".join(f"{label},{TEXTS[said]}\n" for label, said in zip(right, scored, strict=True))
    result = EN.evaluate_texts(write("a.csv", f"label,text\n{rows}"))
    expected = metrics.precision_recall_fscore_support(right, scored, labels=names, zero_division=0)
    for place, (count, *shares) in enumerate(result.classes.values()):
        assert [*shares, count] == pytest.approx([column[place] for column in expected])
    assert result.macro_f1 == pytest.approx(metrics.f1_score(right, scored, average="macro"))
    assert result.accuracy == pytest.approx(metrics.accuracy_score(right, scored))
    table = [list(row.values()) for row in result.confusion.values()]
    assert table == metrics.confusion_matrix(right, scored, labels=names).tolist()
    always = [result.baseline.label] * len(right)
    assert right.count(result.baseline.label) == max(map(right.count, names))
    assert result.baseline.macro_f1 == pytest.approx(metrics.f1_score(right, always, average="macro"))


def test_the_command_counts_three_stars_as_neutral(cli, write):
    write("home/lexicons/en.tsv", "good,0.6\nbad,-0.6\n")
    write("in.csv", "stars,text\n5,good\n3,a chair\n3,a good chair\n3,a desk\n1,bad\n")
    result = json.loads(cli("evaluate", "texts", "in.csv", "--json").stdout)
    assert result["macro_f1"] == pytest.approx((2 / 3 + 4 / 5 + 1) / 3)
    assert result["baseline"] == {"label": "neutral", "accuracy": 0.6, "macro_f1": 0.25}
    assert [(miss["line"], miss["label"]) for miss in result["worst_misses"]] == [(4, "neutral")]
    rows = [line.split() for line in cli("evaluate", "texts", "in.csv").stdout.splitlines()]
    assert ["this", "lexicon", "82.2%", "80.0%"] in rows
    assert ["always", "neutral", "25.0%", "60.0%"] in rows
    assert ["neutral", "3", "100.0%", "66.7%", "80.0%"] in rows
    assert ["neutral", "1", "2", "0"] in rows
    wide = json.loads(cli("evaluate", "texts", "in.csv", "--json", "--neutral-band", 0.9).stdout)
    assert wide["macro_f1"] == 0.25


def test_among_two_classes_neutral_counts_as_negative(write):
    result = EN.evaluate_texts(write("a.csv", "label,text\n1,good\n-1,a chair\n"))
    assert (result.macro_f1, list(result.classes)) == (1, ["positive", "negative"])


@pytest.mark.parametrize("column", ["label", "rating"])
@pytest.mark.parametrize("labels", [(1, 2, 3), (1, 3), (1, 2, 3, 4)])
def test_a_scale_that_may_end_below_five_is_refused(write, column, labels):
    rows = "".join(f"{label},good\n" for label in labels)
    with pytest.raises(InputError, match=r"3 may be positive.*name the column stars"):
        EN.evaluate_texts(write("a.csv", f"{column},text\n{rows}"))
    assert EN.evaluate_texts(write("b.csv", f"stars,text\n{rows}")).classes["neutral"].texts == 1


@pytest.mark.parametrize(
    "text",
    [
        "The food was good and the service slow.",
        "Decent room, bad bed!",
        "It was good. It was slow. I did not finish it.",
        "Very good.",
        "The bus was decent but slow?",
        "the soup was good and the waiter was slow",
    ],
)
@pytest.mark.parametrize("copies", [2, 50])
def test_copies_of_a_text_score_as_one_does(text, copies):
    assert EN.score(" ".join([text] * copies)).polarity == pytest.approx(EN.score(text).polarity, abs=0.15)


@pytest.mark.parametrize("stop", [". ", "\n"])
def test_one_mild_word_does_not_make_a_report_an_opinion(stop):
    facts = [
        f"The committee met on day {day} and read the minutes of the meeting before" for day in range(20)
    ]
    assert EN.score("The turnout was decent").label == "positive"
    assert EN.score(stop.join([*facts, "The turnout was decent"])).label == "neutral"
