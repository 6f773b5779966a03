"""An entry says where its value came from, wherever it travels."""

import csv
from pathlib import Path

import pytest

from lexgraph import Entry, Lexicon

STORED = Path(__file__).parent / "stored"


def test_both_formats_tell_the_same_values_to_be_a_person_s():
    old, new = (Lexicon.load(STORED / f"lexicon-format-{format}.tsv") for format in (1, 2))
    origins = [new[word].origin for word in ("good", "brave", "cheap", "awful")]
    assert origins == ["seed", "rating", "correction", "computed"]
    # Format 1 cannot tell a rating from a seed.
    assert [each.origin for each in old.values()] == [
        each.origin.replace("rating", "seed") for each in new.values()
    ]


@pytest.mark.parametrize("file", ["words.tsv", "words.csv"])
def test_a_program_reads_the_columns_by_name_or_place(file):
    lexicon = Lexicon([Entry("snug", 0.5, 1.0, 0, label="positive", pos=("adj",), origin="adapted")])
    lexicon.save(file)
    header, row = csv.reader(Path(file).read_text().splitlines(), delimiter="," if "csv" in file else "\t")
    assert (header[0], header[9:], row[9:]) == (
        "word",
        ["label", "pos", "origin"],
        ["positive", "adj", "adapted"],
    )
    assert Lexicon.load(file) == lexicon


def test_another_table_s_origin_column_is_passed_over(write):
    assert (
        Lexicon.load(write("t.csv", "word,polarity,origin\nbenign,0.5,Latin\n"))["benign"].origin == "given"
    )


def test_a_lexicon_fed_back_as_seeds_keeps_its_origins(workspace, small_wordnet):
    built = workspace.build("en").lexicon
    Lexicon([*built.values(), built["awful"]._replace(polarity=-0.2, origin="adapted")]).save("field.tsv")
    workspace.propagate("en", seeds="field.tsv")
    workspace.correct("cheap", polarity=0.4)
    expected = {"good": "seed", "awful": "adapted", "superb": "computed", "cheap": "correction"}
    for lexicon in (Lexicon.current("en"), workspace.propagate("en").lexicon):
        assert {word: lexicon[word].origin for word in expected} == expected
    workspace.bundle("bundle")
    assert "awful,-0.2,adapted" in Path("bundle/seeds.csv").read_text()
