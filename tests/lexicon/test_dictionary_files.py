"""Dictionaries of categories, tables of ratings and stems, in the layouts that researchers have them in."""

import json
import shlex
from pathlib import Path

import liwc
import pytest
from hypothesis import given
from hypothesis import strategies as st

from lexgraph import InputError, LexgraphError, Lexicon, Scales

DIC = """%
1\taffect (Affective Processes)
\t02\tgloom
%
cheer*\t1
grim*\t1\t2
grimy\t1
let down*\t02
like\t(02 134)1/2
(rather) glum\t2
:(\t2
"""


def listed(scales):
    return {
        name: {word: each.polarity for word, each in own.items() if each.polarity}
        for name, own in scales.items()
    }


@pytest.mark.parametrize("rules", ["default", "count"])
@pytest.mark.parametrize(
    ("text", "entries"),
    [
        ("terribly, terrible, Terribleness", ["terribl*"] * 3),
        ("wonderful wonder wondering", ["wonderf*", "wonder", "wonder*"]),
        ("ill treatment and ill-treated", ["ill treat*"] * 2),
        ("breaking down, a break", ["break* down"]),
        ("terrib fine", []),
    ],
)
def test_a_final_star_matches_and_the_nearest_entry_goes_first(text, entries, rules):
    words = dict.fromkeys(
        ["terribl*", "wonder*", "wonderf*", "wonder", "ill treat*", "break* down", "f***"], 0.5
    )
    assert [word.word for word in Lexicon(words, "en").score(text, rules).words] == entries
    assert [word.word for word in Scales({"own": words}, "en").score(text, rules).matches["own"]] == entries


def test_a_persons_stem_goes_before_a_computed_word():
    assert Lexicon.current("en").with_words({"terribl*": 0.9}).score("terrible").label == "positive"


def test_a_liwc_dictionary_is_a_lexicon_of_scales_and_its_conditions_are_named(write, caplog):
    scales = Scales.load(write("own.dic", DIC), "en")
    assert "lines 9, 10" in caplog.text and list(scales) == ["affect", "gloom"]
    counted = scales.score("Cheerful, grimly grimy. They let downhill :( like glum", "count").scales
    assert {name: own.words for name, own in counted.items()} == {"affect": 3, "gloom": 3}


@given(st.lists(st.sampled_from(["cheer", "cheers", "grim", "grimace", "gri", "table", "snug"]), max_size=8))
def test_counts_agree_with_the_liwc_package(words):
    Path("plain.dic").write_text("%\n1\tup\n2\tdown\n%\ncheer*\t1\ngrim*\t1\t2\nsnug\t2\n")
    theirs = [name for word in words for name in liwc.load_token_parser("plain.dic")[0](word)]
    ours = Scales.load("plain.dic", "en").score(" ".join(words), "count").scales
    assert {name: own.words for name, own in ours.items()} == {name: theirs.count(name) for name in ours}


ANGER_AND_FEAR = {"anger": {"rage": 1, "threat": 1}, "fear": {"threat": 1}}


@pytest.mark.parametrize(
    ("name", "text"),
    [
        ("tidy.csv", "word,sentiment\nrage,anger\nthreat,anger\nthreat,fear\n"),
        ("long.csv", "My list\n\nCategory;Term\nAnger;rage\nanger;threat\nFear;threat\n"),
        ("flags.txt", "rage\tanger\t1\nrage\tfear\t0\nthreat\tanger\t1\nthreat\tfear\t1\n"),
        ("years.csv", "Word,Seq,Count,Anger,Fear\nrage,1,90,2009,0\nthreat,2,1,2009,2014\nnag,3,7,-2020,0\n"),
        ("marks.dicx", "DicTerm,anger,fear\nrage,X,\nthreat,X,X\n"),
        ("own.yml", "anger:\n  - rage\n  - threat\nfear: [threat]\n"),
        ("spaces.dic", "\ufeff%\r\n01 anger\r\n02 fear\r\n%\r\nrage 01\r\nthreat\t\t01 02\r\n"),
    ],
)
def test_categories_read_alike_from_every_layout(write, name, text):
    assert listed(Scales.load(write(name, text), "en")) == ANGER_AND_FEAR
    assert set(Lexicon.load(name, "en", scale="fear")) == {"threat"}


@pytest.mark.parametrize("header", ["", "word\temotion\temotion-intensity-score\n"])
def test_a_long_table_may_give_strengths(write, header):
    file = write("strengths.txt", f"{header}rage\tanger\t0.9\nthreat\tfear\t0.6\n")
    assert listed(Scales.load(file)) == {"anger": {"rage": 0.9}, "fear": {"threat": 0.6}}


def test_positive_and_negative_among_other_categories_also_give_sentiment(write):
    file = write("field.csv", "word,sentiment\nprofit,positive\narrears,negative\nperhaps,uncertainty\n")
    assert list(Scales.load(file)) == ["positive", "negative", "uncertainty"]
    assert listed({"own": Lexicon.load(file, scale="sentiment")}) == {"own": {"profit": 1, "arrears": -1}}


def test_a_slip_among_signs_makes_no_category(write):
    with pytest.raises(InputError, match=r"line 3.*postive"):
        Scales.load(write("slip.csv", "word,sentiment\nbad,negative\ngood,postive\n"))


def test_clues_count_by_their_strength(write):
    rows = [
        ("strongsubj", "superb", "positive"),
        ("weaksubj", "snag", "negative"),
        ("weaksubj", "brag", "both"),
    ]
    text = "".join(
        f"type={kind} len=1 word1={word} pos1=adj stemmed1=n priorpolarity={sign}\n"
        for kind, word, sign in rows
    )
    assert {word: each.polarity for word, each in Lexicon.load(write("clues.tff", text)).items()} == {
        "superb": 1,
        "snag": -0.5,
        "brag": 0,
    }


@pytest.mark.parametrize(
    ("name", "text", "options"),
    [
        (
            "norms.csv",
            ",Word,V.Mean,V.SD\n1,glee,8,1.5\n2,woe,2,1.2\n3,cup,5,1\n",
            "--value-column V.Mean --range 1:9",
        ),
        ("happiness.tsv", "glee\t8.0\nwoe\t2.0\ncup\t5.0\n", "--range 1:9"),
        ("vad.txt", "glee\t0.875\t0.5\nwoe\t0.125\t0.5\ncup\t0.5\t0.1\n", "--value-column 2 --range 0:1"),
        ("signed.csv", "word,value\nglee,7.5\nwoe,-7.5\nruin,-10\n", "--range -10:10"),
    ],
)
def test_the_refusal_of_ratings_prints_options_that_work(write, cli, name, text, options):
    command = "score", "--lexicon", write(name, text), "--lang", "en", "--json", "--explain", "glee woe"
    assert " ".join(cli(*command, fails=True).stderr.split()).endswith(options)
    words = json.loads(cli(*command, *shlex.split(options)).stdout)["words"]
    assert [word["polarity"] for word in words] == [0.75, -0.75]


def test_a_rating_outside_the_range_is_refused_by_line(write):
    with pytest.raises(InputError, match=r"line 3.*99 is outside 1 to 9"):
        Lexicon.load(write("norms.csv", "word,value\nglee,8\nwoe,99\n"), range=(1, 9))


def test_whole_signed_values_up_to_five_are_read_as_afinns_are(write):
    assert Lexicon.load(write("tidy.csv", "word,value\nglee,4\nwoe,-3\nfine,1\n"))["woe"].polarity == -0.6


def test_a_gold_list_takes_its_column_too(write, cli):
    write("gold.txt", "good\t0.9\t0.1\nbad\t0.1\t0.9\ncup\t0.5\t0.5\n")
    command = "evaluate", "words", "gold.txt", "--lexicon", write("own.csv", "good,1\nbad,-1\n"), "--json"
    assert "--gold-column 2" in cli(*command, fails=True).stderr
    assert [json.loads(cli(*command, "--gold-column", at).stdout)["accuracy"] for at in "23"] == [1, 0]


WORDS = st.sampled_from(["no", "null", "café", "well made", "grim*", "don't", "1st", "Zeal"]) | st.text(
    "bcdé", min_size=4
)
VALUES = st.sampled_from([-1, -0.5, 0.25, 1])


@pytest.mark.parametrize("format", ["tsv", "csv", "pattern", "vader", "liwc", "quanteda"])
@given(words=st.dictionaries(WORDS, VALUES, min_size=1))
def test_every_format_of_sentiment_is_read_back(words, format):
    file = f"out.{'yml' if format == 'quanteda' else 'txt'}"
    Lexicon(words | {"good": 1}).save(file, format, force=True)
    expected = words | {"good": 1}
    if format == "vader":
        expected = {word.lower(): value for word, value in expected.items() if not set(word) & set(" *")}
    elif format in ("liwc", "quanteda"):
        expected = {word.lower(): value / abs(value) for word, value in expected.items()}
    assert listed({"": Lexicon.load(file)})[""] == expected


@pytest.mark.parametrize("file", ["out.tsv", "out.csv", "out.dic", "out.yml"])
@given(
    category=st.sets(WORDS.map(str.lower), min_size=1),
    ends=st.dictionaries(WORDS.map(str.lower), st.sampled_from([-1, 1])),
)
def test_every_format_of_scales_is_read_back(category, ends, file):
    scales = {"care.virtue": dict.fromkeys(category, 1), "heat": ends | {"hot": 1, "icy": -1}}
    Scales(scales).save(file, force=True)
    assert listed(Scales.load(file)) == scales


def test_quanteda_gets_the_ending_that_it_knows():
    with pytest.raises(LexgraphError, match=r"Name it out\.yml"):
        Lexicon({"good": 1}).save("out.yaml")


def test_diff_compares_dictionaries_category_by_category(write, cli):
    write("old.dic", "%\n1\tanger\n2\tfear\n%\nrage\t1\nthreat\t1\t2\n")
    write("new.csv", "word,category\nrage,anger\nthreat,fear\npanic,fear\n")
    assert cli("diff", "old.dic", "new.csv", "--csv").stdout.split() == [
        "scale,change,word,old,new",
        "anger,dropped,threat,1.0,",
        "fear,added,panic,,1.0",
    ]


@pytest.mark.parametrize(
    "text",
    [
        "a\tb\tc\nd\te\tf\tg\n",
        "good\t1\t2\nbad\t-1\n",
        "word\tpolarity\ngood\t1\tx\n",
        "good\nbad\n",
        '{"a": [1, "b"]}',
    ],
)
def test_no_refusal_advises_quotes_for_what_is_no_csv(write, text):
    with pytest.raises(InputError) as refusal:
        Lexicon.load(write("odd.txt", text))
    assert "quote" not in refusal.value.cure


def test_a_stray_cell_does_not_lose_a_category_in_silence(write):
    with pytest.raises(InputError, match=r"line 4.*no mark"):
        Scales.load(write("wide.csv", "word,anger,fear\nrage,1,0\nthreat,1,1\nnag,(1),0\n"))


def test_a_stray_number_does_not_lose_a_category_either(write):
    with pytest.raises(InputError, match=r"line 4.*'2' is no mark for the category 'fear'"):
        Scales.load(write("wide.csv", "word,anger,fear\nrage,1,0\nthreat,1,1\npanic,0,2\n"))


STRENGTHS = "word,category,{}\nrage,anger,0.9\nnag,anger,0\nthreat,fear,0.6\n"


@pytest.mark.parametrize(("name", "column"), [("strength", None), ("degree", "degree"), ("degree", "3")])
def test_a_long_tables_strengths_are_in_the_column_of_that_name_or_the_one_named(write, name, column):
    file = write("long.csv", STRENGTHS.format(name))
    assert listed(Scales.load(file, value_column=column)) == {"anger": {"rage": 0.9}, "fear": {"threat": 0.6}}
    assert listed(Scales.load(file, scale="fear", value_column=column)) == {"fear": {"threat": 0.6}}


def test_what_may_be_strengths_is_not_passed_over(write):
    with pytest.raises(InputError, match="whether 'degree' holds the words' strengths"):
        Scales.load(write("long.csv", STRENGTHS.format("degree")))


def test_ratings_beside_a_column_that_sorts_the_words_stay_ratings(write):
    file = write("norms.csv", "word,class,mean\ngift,noun,9\nhurt,verb,1\nwalk,verb,5\n")
    assert listed({"own": Lexicon.load(file, value_column="mean", range=(1, 9))})["own"] == {
        "gift": 1,
        "hurt": -1,
    }
    with pytest.raises(InputError, match="from 1 to 9"):
        Lexicon.load(file, value_column="mean")


def test_a_range_does_not_turn_a_strong_negative_word_positive(write):
    file = write(
        "signs.csv", "word,category,strength\nqueue,negative,0.2\nfee,negative,1\ngift,positive,0.7\n"
    )
    with pytest.raises(InputError, match=r"line 3.*'fee' is negative under 'category'"):
        Lexicon.load(file, value_column="strength", range=(0, 1))


@pytest.mark.parametrize("name", ["category", "label", "tone"])
def test_signs_alone_are_sentiment_whatever_their_column_is_called(write, name):
    file = write("signs.csv", f"word,{name}\nsnug,positive\nnoisy,Negative\nroom,neutral\n")
    assert listed({"own": Lexicon.load(file)})["own"] == {"snug": 1, "noisy": -1}


def test_a_wide_table_of_strengths_is_read_by_the_scale_that_the_refusal_names(write, cli):
    file = write("wide.csv", "word,waiting,money\ndelay,0.6,0\nrefund,0,0.5\nqueue,0.9,0.1\n")
    assert "--scale waiting" in cli("score", "delay", "--lang", "en", "--lexicon", file, fails=True).stderr
    assert listed(Scales.load(file, scale="waiting")) == {"waiting": {"delay": 0.6, "queue": 0.9}}


@pytest.mark.parametrize(
    ("text", "message"),
    [
        (
            "Word,Bigram,Mean,SD,Known\nidea,0,1.6,0.9,1\ntea cup,1,4.9,0.3,1\nwit,0,2,1.1,0.9\n",
            "'Mean' holds them",
        ),
        ("word,emotion,rating\nrage,anger,5\nnag,anger,2\n", "whether 'rating' holds the words' strengths"),
        ('category,words\nanger,"rage, fury"\njoy,glee; bliss\n', "line 2.*several words in a cell"),
        ("English Word\tanger\tnegative\nrage\t1\t0\npanic\t0\t1\n", "line 1.*names no column word"),
        ("grim*\t-2\ta remark\ngift\t2\nrage\t-4\n", "If the second holds the values"),
    ],
)
def test_a_table_that_could_be_misread_is_refused_with_its_own_cause(write, text, message):
    with pytest.raises(InputError, match=message):
        Scales.load(write("list.txt", text))


def test_a_category_is_one_however_its_name_was_typed(write):
    file = write("long.csv", "word,category\na,colère\nb,cole\u0300re\nc,Colère.\nd,\uff43olère\n")
    assert listed(Scales.load(file)) == {"colère": dict.fromkeys("abcd", 1)}
