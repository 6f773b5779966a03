from contextlib import suppress

import pytest
import wordnets
from hypothesis import given
from sources_helpers import DAMAGE, edges, of_type, read

from lexgraph.errors import InputError, LexgraphError
from lexgraph.model.records import About, Link, Needs, Sense, Synset

MYTHES = """\
UTF-8
glad|2
(adj)|happy|cheery (informal)|content (similar term)|sad (antonym)|emotional (generic term)
(noun)|gladiolus
happy|1
(adj)|glad|cheery
"""
OMW = """\
# Test Wordnet\tnld\thttp://example.org/\tCC0
01123148-a\tnld:lemma\tgoed
01123148-a\tnld:lemma\tin_orde
01123148-a\tnld:def\t0\tniet slecht
00000002-s\tlemma\tgoed
00000003-n\tnld:lemma\tGAP!

"""


def test_a_meaning_is_one_synset_however_often_it_is_repeated(write):
    records = read(write("th.dat", MYTHES))
    assert of_type(records, Synset) == [Synset("mythes:test:1", "adj"), Synset("mythes:test:2", "noun")]
    assert {sense.form for sense in of_type(records, Sense) if sense.synset.endswith("1")} == {
        *("glad", "happy", "cheery")
    }
    assert edges(records) == {
        *(
            "glad = happy",
            "glad = cheery",
            "glad ~ content",
            "glad ! sad",
            "glad = gladiolus",
            "happy = cheery",
        )
    }
    assert all(
        link.symmetric and link.derived == (link.relation == "SYNONYM") for link in of_type(records, Link)
    )


@pytest.mark.parametrize(
    ("encoding", "text", "expected"),
    [
        ("iso8859-2", "ISO8859-2\nzły|1\n-|podły (pot.)|dobry (antonim)\n", {"zły = podły", "zły ! dobry"}),
        ("utf-8-sig", "UTF-8\r\nад|2\r\n(синоним)|пекло\r\n(антоним)|рай\r\n", {"ад = пекло", "ад ! рай"}),
        ("latin-1", "ISO8859-1\navaro|1\n-|gastador (Antï¿½nimo)\n", {"avaro ! gastador"}),
        ("utf-8", "UTF-8\nglück|1\n-|Glück|Freude|...heil|Gefühl (Oberbegriff)\n", {"Glück = Freude"}),
        ("utf-8", "UTF-8\nbom|1\n(Sinônimo)belo|belo|bom|lindo\n", {"belo = bom", "belo = lindo"}),
    ],
)
def test_the_habits_of_each_thesaurus(write, encoding, text, expected):
    assert edges(read(write("th.dat", text.encode(encoding)), "xx")) == expected


@pytest.mark.parametrize(
    ("text", "message"),
    [
        ("UTF-8\na|2\n-|b\n", "line 3: ends in the middle"),
        ("UTF-8\na|1\n-|b\n-|c\n", r"line 4: '-\|c' is not the `word\|count` line"),
        ("UTF-9\na|1\n-|b\n", "line 1: names no known encoding"),
        ("UTF-8\na|1\n-" + "|b" * 1000, "line 3: is past the limit"),
    ],
    ids=["cut", "count", "encoding", "size"],
)
def test_a_faulty_thesaurus(write, text, message):
    with pytest.raises(InputError, match=message):
        read(write("th.dat", text))


def test_an_omw_file_points_to_wordnet(write):
    records = read(write("wn-data-nld.tab", "\ufeff" + OMW.replace("\n", "\r\n")), "nl")
    assert Needs("wordnet-3.0") in records and About("Test Wordnet", "CC0") in records
    assert [sense[:3] for sense in of_type(records, Sense)] == [
        ("goed", "wordnet:3.0:01123148-a", 0),
        ("in orde", "wordnet:3.0:01123148-a", 0),
        ("goed", "wordnet:3.0:00000002-a", 1),
    ]


def test_an_omw_file_of_another_language_is_refused(write):
    with pytest.raises(InputError, match="holds words of nl, not de"):
        read(write("a.tab", OMW), "de")
    assert read(write("b.tab", OMW.replace("nld", "cmn")), "zh")


def test_a_faulty_omw_row_is_named(write):
    with pytest.raises(InputError, match="line 8: '1123148 goed' is no row"):
        read(write("a.tab", OMW + "1123148 goed\n"), "nl")


@pytest.mark.parametrize(("format", "clean"), [("mythes", MYTHES), ("omw", OMW)])
@given(damage=DAMAGE)
def test_damaged_files_fail_only_with_a_message(write, format, clean, damage):
    path = write("damaged", damage(clean.encode()))
    with suppress(LexgraphError):
        assert all(sense.form for sense in of_type(read(path, "nl", format), Sense))


def test_languages_in_one_workspace_leave_each_other_alone(workspace, small_wordnet, write):
    good, bad = (wordnets.synset_key(word).rpartition(":")[2] for word in ("good", "bad"))
    rows = f"{good}\tlemma\tgoed\n{good}\tlemma\tprima\n{bad}\tlemma\tslecht\n"
    workspace.ingest(write("nl.tab", rows), write("th.dat", "UTF-8\nprima|1\n-|puik\n"), lang="nl")
    workspace.propagate("nl", seeds={"goed": 1, "absent": -1}, method="votes")
    dutch = dict(workspace.lexicon("nl", all=True))
    assert {word: entry.polarity for word, entry in dutch.items()} == {
        "goed": 1,
        "prima": 1,
        "puik": 1,
        "slecht": -1,
    }
    workspace.ingest(write("it.dat", "UTF-8\nprima|1\n-|avanti\n"), lang="it")
    workspace.propagate("it", seeds={"prima": -1, "absent": 1}, method="votes")
    assert dict(workspace.lexicon("nl", all=True)) == dutch
    assert set(workspace.lexicon("it", all=True)) == {"prima", "avanti"}
