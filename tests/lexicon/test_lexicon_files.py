import io
import logging
import pickle

import pandas
import pytest
from hypothesis import given
from hypothesis import strategies as st

from lexgraph import InputError, LexgraphError, Lexicon
from lexgraph.files.lexicons import read_entries, write_entries
from lexgraph.files.lexicons.pattern_xml import read_pattern, write_pattern
from lexgraph.model import Entry, label_of, normal_form

COLUMNS = "word polarity reliability distance positive negative neutral subjectivity intensity label pos"
HEADER = COLUMNS.replace(" ", "\t") + "\n"
PATTERN = """<?xml version="1.0" encoding="utf-8"?>
<sentiment language="nl" license="PDDL">
<word form="scherp" wordnet_id="" pos="JJ" sense="&quot;fel&quot; &amp; luid" polarity="-0.2" subjectivity="0.4" reliability="1.0" />
<word form="scherp" wordnet_id="a-1" pos="JJ" polarity="0.6" subjectivity="-0.6" intensity="1.5" confidence="0.5" />
</sentiment>
"""  # noqa: E501
AWKWARD = ["[red]x", "=1+1", "'=1", "<b>", "'}) DELETE", '"quoted"', "a,b;c", "#tag", "word", "3", "^_^"]


def polarities(file, **options):
    return {entry.word: entry.polarity for entry in read_entries(file, **options)}


def test_the_lexicon_file_has_fixed_bytes():
    stream = io.StringIO()
    entries = [
        Entry("zeal", 0.25, 0.5, 2, 3.0, 0.5, 0.0, 0.125, 1.0, "positive", ("noun", "adj")),
        Entry("bit", -1e-12),
        Entry("nil", -0.0),
    ]
    write_entries(entries, stream)
    assert stream.getvalue() == HEADER + (
        "bit\t-0.000001\t\t\t\t\t\t\t\tneutral\t\n"
        "nil\t0.000000\t\t\t\t\t\t\t\tneutral\t\n"
        "zeal\t0.250000\t0.500000\t2\t3\t0.500000\t0\t0.125000\t1.000000\tpositive\tnoun,adj\n"
    )


LOSSLESS = ["tsv", "csv", "pattern"]


@pytest.mark.parametrize("format", LOSSLESS)
def test_awkward_words_come_back_unchanged(format):
    lexicon = Lexicon(dict.fromkeys(AWKWARD, 0.5))
    lexicon.save("out", format)
    origin = "published" if format == "pattern" else "given"  # Pattern's format has no place for one
    assert list(Lexicon.load("out").values()) == [each._replace(origin=origin) for each in lexicon.values()]


def test_the_csv_is_safe_in_a_spreadsheet(tmp_path):
    Lexicon({"=1+1": -0.5}).save("out.csv")
    assert (tmp_path / "out.csv").read_text().splitlines()[1].startswith("'=1+1,-0.500000,")


words = (
    st.text(st.characters(exclude_categories=["Cs", "Cc", "Cn"]), min_size=1).map(normal_form).filter(bool)
)


@pytest.mark.parametrize("format", LOSSLESS)
@given(st.dictionaries(words.filter(lambda word: word[0] != "\ufeff"), st.integers(-100, 100), min_size=1))
def test_any_lexicon_round_trips(format, hundredths):
    given = {word: value / 100 for word, value in hundredths.items()}
    with open("out", "w", encoding="utf-8", newline="") as stream:  # noqa: PTH123
        write_entries(Lexicon(given).values(), stream, format)
    assert polarities("out") == pytest.approx(given)


@pytest.mark.parametrize(
    "content",
    [
        "good,0.5\nbad,-1\n",
        "word,polarity\ngood,0.5\nbad,-1\n\n\n",
        "\ufeffMy words\r\n\r\nPolarity;WORD\r\n0,5;good\r\n;\r\n-1;bad\r\n",
        "good\t0.5\nbad\tnegative\n",
        "good,1\nbad,-1\ngood,0\n",
        HEADER + "good\t0,5\n\nbad\t-1\t\t\t\t\t\t\t\tnegative\t\n\n",
        "good\t2.0\t0.5\t[2, 2]\r\nbad\t-4.0\t0.0\t[-4, -4]\r\n\r\n",
        "good\t2.0\nbad\t-4.0\ngood\t1.5\ngood\t2.5\n",
    ],
)
def test_tables_as_people_save_them(write, content):
    assert polarities(write("words.txt", content)) == {"good": 0.5, "bad": -1}


def test_afinn_is_on_a_scale_of_five(write):
    assert polarities(write("words.txt", "no fun\t-3\nsuperb\t5\nyes\t1\n")) == {
        "no fun": -0.6,
        "superb": 1,
        "yes": 0.2,
    }


def test_one_large_value_is_a_slip_and_no_scale(write, caplog):
    assert polarities(write("words.tsv", "good\t1\nbad\t-1\ngreat\t3\n")) == {
        "good": 1,
        "bad": -1,
        "great": 1,
    }
    assert "words.tsv, line 3: the polarity 3 is outside -1 to 1" in caplog.text


def test_a_table_on_another_scale_is_refused(write):
    with pytest.raises(InputError, match="range='1:7'"):
        read_entries(write("valence.csv", "".join(f"w{n},{2 + n / 4}\n" for n in range(20))))


@pytest.mark.parametrize(
    ("content", "message"),
    [
        ("good,1\nbad,-1\ngood,-0.5\n", "line 3: 'good' has the opposite sign on line 1"),
        ("good,1\nbad,-2\n", "line 2: the polarity -2 is outside"),
        ("word,polarity\ngood,nan\n", "line 2: the polarity 'nan' is not a number"),
        ("word,polarity\ngood,\n", "line 2: the polarity is missing"),
        ("word,polarity\n,1\n", "line 2: a word is missing"),
        (f"good,1\n{'x' * 501},1\n", "line 2: .* over the limit"),
        (HEADER + "good\t1\t\t\tinf\n", "line 2: the positive 'inf' is not a number"),
        ("word,polarity\n", "holds no words"),
        ("# lexgraph lexicon format 3\n" + HEADER, "format 3, and this lexgraph reads format 2"),
        ("<?xml version='1.0'?><html/>", "starts with 'html'"),
        ('<!DOCTYPE s [<!ENTITY e SYSTEM "other.txt">]><sentiment/>', "entity"),
    ],
)
def test_bad_seeds_name_line_and_cause(write, content, message):
    with pytest.raises(InputError, match=message):
        read_entries(write("seeds.csv", content), strict=True)


def test_latin_1_needs_its_encoding(write):
    file = write("words.csv", "bom,1\npéssimo,-1\n".encode("latin-1"))
    with pytest.raises(InputError, match=r"words\.csv, line 2: is not UTF-8"):
        read_entries(file)
    assert polarities(file, encoding="latin-1") == {"bom": 1, "péssimo": -1}


def test_an_edited_polarity_takes_its_label_along(write):
    file = write("words.tsv", HEADER + "cheap\t0.5\t\t\t\t\t\t\t\tnegative\t\n")
    assert read_entries(file)[0].label == "positive"


def test_pattern_senses_are_averaged_and_clamped(write, caplog):
    with caplog.at_level(logging.WARNING):
        lexicon = Lexicon.load(write("nl.xml", PATTERN))
    assert lexicon.lang == "nl"
    assert lexicon["scherp"] == Entry(
        "scherp", 0.2, 0.75, None, None, None, None, 0.2, 1.5, "positive", ("adj",), "published"
    )
    assert "line 4: the subjectivity -0.6 is outside 0 to 1" in caplog.text


def test_pattern_keeps_every_attribute(write):
    read, stream = read_pattern(write("nl.xml", PATTERN)), io.StringIO()
    write_pattern((sense.attributes for sense in read.senses), stream, read.attributes)
    assert stream.getvalue() == PATTERN


def test_textblob_loads_the_pattern_export(tmp_path):
    from textblob.en import Sentiment

    Lexicon([Entry("snug", 0.5, 0.9, subjectivity=0.75, label="positive", pos=("adj",))], "en").save(
        "out.xml"
    )
    assert Sentiment(path=str(tmp_path / "out.xml"))("a snug room") == (0.5, 0.75)


def test_saving_spares_somebody_elses_file(write):
    file = write("mine.tsv", "notes")
    with pytest.raises(LexgraphError, match="force=True"):
        Lexicon({"good": 1}).save(file)
    assert file.read_text() == "notes"


def test_a_lexicon_is_an_immutable_mapping():
    lexicon = Lexicon({"good": 1, "bad": -0.5}, "en")
    assert lexicon["Good"].polarity == 1
    assert "fair" not in lexicon
    with pytest.raises(TypeError):
        lexicon["fair"] = Entry("fair", 1)
    with pytest.raises(AttributeError):
        lexicon.lang = "nl"
    copy = pickle.loads(pickle.dumps(lexicon))
    assert copy == lexicon
    assert copy.score("not good") == lexicon.score("not good")


def test_pandas_takes_it_in_one_line():
    frame = pandas.DataFrame(Lexicon({"good": 1, "bad": -0.5}).values())
    assert list(frame.columns) == list(Entry._fields)
    assert frame.set_index("word").polarity.to_dict() == {"good": 1, "bad": -0.5}


SCRAPS = [
    HEADER,
    "word",
    "polarity",
    "good",
    "1",
    "-3",
    "0,5",
    "1e999",
    "nan",
    "\t",
    ",",
    ";",
    '"',
    "\n",
    "\r",
    "#",
]
SCRAPS += ["[1]", "<sentiment>", "</sentiment>", '<word form="a" polarity="', '"/>', "\x00", "é", " "]


@given(
    st.lists(st.sampled_from(SCRAPS), max_size=25).map(lambda parts: "".join(parts).encode()) | st.binary()
)
def test_any_file_gives_sound_entries_or_a_message(write, content):
    try:
        entries = read_entries(write("fuzz", content))
    except LexgraphError:
        return
    for entry in entries:
        assert entry.word
        assert -1 <= entry.polarity <= 1
        assert entry.label in ("neutral", label_of(entry.polarity))
