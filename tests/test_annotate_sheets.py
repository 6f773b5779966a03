"""What a sheet asks, and sheets as tables."""

import csv
from collections import Counter
from pathlib import Path

import pytest

from lexgraph import LexgraphError
from lexgraph.curation.sheets.questions import draw_sample, read_wanted
from lexgraph.model import Entry


def rows_of(file):
    with Path(file).open(encoding="utf-8-sig", newline="") as stream:
        return list(csv.DictReader(stream))


def test_each_rater_gets_the_same_senses_in_an_order_of_their_own(workspace, small_wordnet, write):
    workspace.ingest("wordnet-3.0", lang="en")
    words = write("words.txt", "Good\ncheap\nunpredictable\nsnazzy\n")
    corpus = write("reviews.txt", "What a cheap trick.\n")
    written = workspace.annotate.sheet(words, corpus=corpus, pos="adj", raters=["anna", "ben"], format="csv")
    assert [file.name for file in written.files] == ["sheet-anna.csv", "sheet-ben.csv"]
    anna, ben = (
        [(row["word"], row["gloss"], row["example"]) for row in rows_of(file)] for file in written.files
    )
    assert anna != ben
    assert sorted(anna) == sorted(ben)
    assert len(anna) == 7
    assert {("cheap", "of bad quality", "What a cheap trick."), ("snazzy", "", "")} < set(anna)


@pytest.mark.parametrize(("adverb", "noun", "main"), [(0, 0, "adj"), (1, 2, "adj"), (9, 2, "adv")])
def test_one_sense_a_word_is_its_commonest(workspace, small_wordnet, write, adverb, noun, main):
    workspace.ingest("wordnet-3.0", lang="en")
    workspace.query(
        """MATCH (word:Word {form: 'good'}), (early:Synset {pos: 'adv'})
        SET early.id = 'wordnet:3.0:00000001-r'
        CREATE (word)-[:HAS_SENSE {source: 'wordnet-3.0', rank: 0}]->(early)
        WITH word MATCH (word)-[sense:HAS_SENSE {rank: 0}]->(synset)
        SET sense.tagged = $counts[synset.pos]""",
        {"counts": {"adv": adverb, "noun": noun, "adj": 5 if noun else 0}},
        write=True,
    )
    [question] = workspace.annotate.sheet(write("words.txt", "good\n"), senses=1).sheet.questions
    assert question.pos == main


def test_a_withdrawn_pick_no_longer_inherits(workspace, small_wordnet, write):
    workspace.ingest("wordnet-3.0", lang="en")
    annotate, header = workspace.annotate, "rater,sheet,parent,word,pick\n"
    annotate.import_(write("anna.csv", "word,polarity\nsuperb,1\n"))
    annotate.import_(write("picks.csv", header + "anna,n,superb,gladden,x\nanna,n,superb,table,no\n"))
    assert {"gladden", "table"} & set(workspace.propagate(method="inherit").lexicon) == {"gladden"}
    for word in ("gladden", "table"):
        annotate.import_(write("picks.csv", header + f"anna,{word},superb,{word},no\n"))
    assert not {"gladden", "table"} & set(workspace.propagate(method="inherit").lexicon)
    held = annotate.ratings()
    assert [(each.form, each.kind) for each in held if each.parent] == [
        ("gladden", "rejected"),
        ("table", "rejected"),
    ]
    annotate.export("all.csv")
    annotate.remove("anna")
    annotate.import_("all.csv")
    assert annotate.ratings() == held


def test_a_word_without_senses_comes_with_its_definitions(workspace, write):
    text = "word,definition\nplucky,brave\nplucky,showing courage\n"
    workspace.ingest(write("dictionary.csv", text), lang="en")
    [question] = workspace.annotate.sheet(write("words.txt", "plucky\n")).sheet.questions
    assert (question.sense, question.glosses) == ("", ["brave", "showing courage"])


def test_a_filled_in_sheet_is_not_overwritten(workspace, write):
    workspace.ingest(write("links.txt", "good SYN fine\n"), lang="en")
    words, filled = write("words.txt", "good\n"), write("sheet-ben.csv", "word,polarity\ngood,1\n")
    with pytest.raises(LexgraphError, match="force"):
        workspace.annotate.sheet(words, raters=["anna", "ben"], format="csv")
    assert filled.read_text() == "word,polarity\ngood,1\n" and not Path("sheet-anna.csv").exists()
    assert workspace.annotate.sheet(words, raters=["../x"]).files == [Path("sheet--x.html")]


def test_a_list_of_words_reads_as_people_save_it(write):
    assert read_wanted(write("a.csv", "My list\n\nWord;POS\r\nmooi;ADJ\r\n")) == [("mooi", "adj", "")]
    assert read_wanted(write("a.txt", "\ufeffmooi\n\nheel erg\n")) == [
        ("mooi", None, ""),
        ("heel erg", None, ""),
    ]
    with pytest.raises(LexgraphError, match="names word"):
        read_wanted(write("b.csv", "mooi,5\n"))


def test_a_sample_is_even_or_by_distance_and_never_has_seeds():
    entries = [
        Entry(f"{at}-{n}", 1, distance=at) for at, size in enumerate((9, 2, 20, 900)) for n in range(size)
    ]
    entries.append(Entry("corrected", 1, distance=1, origin="correction"))
    assert Counter(word[0] for word in draw_sample(entries, 12, True, 0)) == {"1": 2, "2": 5, "3": 5}
    evenly = draw_sample(entries, 50, False, 0)
    assert Counter(word[0] for word in evenly)["3"] > 44
    assert evenly == draw_sample(entries[::-1], 50, False, 0) != draw_sample(entries, 50, False, 1)
    with pytest.raises(LexgraphError, match="922 computed words"):
        draw_sample(entries, 923, False, 0)


def test_a_word_that_no_source_has_is_named(workspace, write, caplog):
    workspace.ingest(write("links.csv", "good,syn,fine\n"), lang="en")
    workspace.annotate.sheet(write("words.txt", "good\ngoood\n"))
    assert caplog.text.rstrip().endswith("Check their spelling: goood.")
