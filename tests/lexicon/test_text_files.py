import gzip

import pytest
from hypothesis import given
from hypothesis import strategies as st

from lexgraph import InputError, LexgraphError, Lexicon
from lexgraph.corpora.text_files import TextFile, read_texts
from lexgraph.evaluation.text_accuracy import evaluate_texts

LEXICON = Lexicon({"good": 0.5, "superb": 1, "bad": -0.5, "unmet": 1}, "en")


@pytest.mark.parametrize(
    ("name", "content"),
    [
        ("a.txt", "Good, really\r\n\r\nbad"),
        ("a.csv", 'id,text\n1,"Good, really"\n2,\n3,bad\n\n'),
        ("a.csv", "\ufeffReviews of May\n\nTEXT;id\nGood, really;1\n;2\n;\nbad;3\n"),
        ("a.csv", 'text\nGood, really\n""\nbad\n'),
        ("a.csv", '"1","Good, really"\n0,\n-1,bad\n'),
        ("a.tsv.gz", gzip.compress(b"review\tid\nGood, really\t1\n\t2\nbad\t3\n", mtime=0)),
        ("a.jsonl", '{"text": "Good, really"}\n{"text": null}\n\n{"Text": "bad", "id": [1]}\n'),
        ("pipe", 'id,text\n1,"Good, really"\n2,\n3,bad\n'),
        ("pipe", '{"text": "Good, really"}\n{"text": ""}\n{"text": "bad"}'),
    ],
)
def test_every_form_gives_the_same_texts(write, name, content):
    assert list(read_texts(write(name, content))) == ["Good, really", "", "bad"]


def test_a_sentence_about_a_text_is_no_header(write):
    assert list(read_texts(write("pipe", "Call, text, or write\n"))) == ["Call, text, or write"]


def test_no_column_is_lost(write):
    (record,) = TextFile(write("a.csv", "id,,id,said\n1,2,3,good\n"), "said")
    assert record.fields == {"id": "1", "": "2", "id_3": "3", "said": "good"}


@pytest.mark.parametrize(
    ("name", "content", "message"),
    [
        ("a.csv", "id,said\n1,good\n", "no column named 'text'"),
        ("a.csv", "id,text\n1,good, really\n", "line 2: has 3 cells"),
        ("a.jsonl", '{"text": "a"}\n{"said": "b"}\n', "line 2: has no key 'text'"),
        ("a.jsonl", '{"text": "a"}\n[1]\n', "line 2: is not a JSON object"),
        ("a.jsonl", '{"text": "a", "b": ' + "[" * 200 + "]" * 200 + "}", "line 1: nests deeper"),
        ("a.jsonl", "[" * 100_000, "line 1: nests deeper"),
    ],
    ids=lambda value: value[:20],
)
def test_bad_texts_name_the_cause(write, name, content, message):
    with pytest.raises(InputError, match=message):
        list(read_texts(write(name, content)))


@pytest.mark.parametrize(
    ("column", "yes", "no", "neither"),
    [
        ("label", "1", "-1", "0"),
        ("Label", "Positive", "neg", "neutral"),
        ("label", "1", "0", "neutral"),
        ("label", "5", "1", "3"),
        ("stars", "4,0", "2", "3 stars"),
    ],
)
def test_evaluation_from_labels_or_stars(write, column, yes, no, neither):
    rows = [
        (yes, "good"),
        (yes, "good"),
        (yes, "bad"),
        (yes, "a table"),
        (no, "superb"),
        (no, "bad"),
        (no, "a chair"),
    ]
    content = "".join(f"{label};{text}\n" for label, text in [(column, "text"), *rows, (neither, "good")])
    result = LEXICON.evaluate_texts(write("a.csv", content))
    assert (result.texts, result.classes["neutral"].texts, result.words_met, result.lexicon_words) == (
        8,
        1,
        3,
        4,
    )
    assert (result.accuracy, result.precision, result.recall, result.f1) == pytest.approx(
        (3 / 8, 1 / 2, 1 / 2, 1 / 2)
    )
    assert result.confusion == {
        "positive": {"positive": 2, "neutral": 1, "negative": 1},
        "neutral": {"positive": 1, "neutral": 0, "negative": 0},
        "negative": {"positive": 1, "neutral": 1, "negative": 1},
    }
    assert [(miss.line, miss.text) for miss in result.worst_misses] == [
        (6, "superb"),
        (4, "bad"),
        (9, "good"),
        (5, "a table"),
        (8, "a chair"),
    ]


@pytest.mark.parametrize(
    ("content", "message"),
    [
        ("label,text\n1,good\nmaybe,bad\n", "line 3: the label 'maybe'"),
        ("label,text\n0,bad\n4,good\n", "neither signs nor stars"),
        ("label,text\n1,bad\n2,good\n", "neither signs nor stars"),
        ("id,text\n1,good\n", "no column named 'label'"),
        ("label,text\n", "no positive or negative text"),
    ],
)
def test_unclear_labels_are_refused(write, content, message):
    with pytest.raises(InputError, match=message):
        evaluate_texts(LEXICON, write("a.csv", content))


SCRAPS = [
    "text",
    "label",
    "1",
    "5",
    "good",
    ",",
    ";",
    "\t",
    '"',
    "\n",
    "\r",
    "{",
    "}",
    '"text":',
    '"label":',
    "[",
    "null",
]


@pytest.mark.parametrize("name", ["a.csv", "a.jsonl", "pipe"])
@given(st.lists(st.sampled_from(SCRAPS), max_size=25).map("".join))
def test_any_file_gives_a_measure_or_a_message(write, name, content):
    try:
        result = evaluate_texts(LEXICON, write(name, content))
    except LexgraphError:
        return
    assert 0 <= result.accuracy <= 1
