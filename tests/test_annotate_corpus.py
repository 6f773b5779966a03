import csv
import gzip
import io
import json
from collections import Counter
from contextlib import suppress

import pytest
from hypothesis import given
from hypothesis import strategies as st
from sklearn.metrics.pairwise import cosine_similarity

from lexgraph import LexgraphError
from lexgraph.curation.corpus.neighbours import Vectors
from lexgraph.curation.corpus.sentences import Sentence, conllu_sentences, text_sentences
from lexgraph.curation.corpus.tagging import Tagger
from lexgraph.curation.corpus.word_counts import count_words
from lexgraph.files.languages import load_language


def conllu(*sentences):
    """A token is form/lemma/tag."""
    return "".join(
        "".join(
            "\t".join([str(n), *token.split("/"), *"______"]) + "\n"
            for n, token in enumerate(each.split(), 1)
        )
        + "\n"
        for each in sentences
    )


@pytest.fixture
def annotate(workspace, small_wordnet):
    workspace.ingest("wordnet-3.0", lang="en")
    return workspace.annotate


def test_candidates_occur_more_than_four_times(annotate, write):
    text = (
        "A cheap table, and cheaper furniture.\n" * 3
        + "NICE, just nice!\n" * 2
        + "An awful turkey. Awful.\n" * 4
    )
    found = annotate.candidates(write("reviews.txt", text))
    assert [(each.word, each.count) for each in found.words] == [("awful", 8), ("cheap", 6)]
    assert found.words[1].senses == ["of bad quality", "good for its low price"]
    assert found.words[1].example == "A cheap table, and cheaper furniture."
    assert (found.uses, found.tokens, found.words[1].cumulative) == (18, 40, 14 / 18)
    nouns = annotate.candidates("reviews.txt", pos="noun", min_count=4)
    assert [each.word for each in nouns.words] == ["turkey"]


def test_a_seldom_used_part_of_speech_does_not_count(workspace, annotate, write):
    tag = "MATCH (:Word {form: 'good'})-[sense]->(:Synset {pos: 'adj'}) SET sense.tagged = 20"
    workspace.query(tag, write=True)
    found = annotate.candidates(write("reviews.txt", "A good table."), pos="noun", min_count=1)
    assert [each.word for each in found.words] == ["table"]


def test_a_folder_may_mix_formats(annotate, write, cli):
    tagged = conllu("Nicer/Nice/ADJ", "the/the/DET good/good/NOUN snazzy/_/ADJ")
    write("corpus/a.conllu.gz", gzip.compress(tagged.encode()))
    write("corpus/more/b.csv", "stars;Text\n5;nice\n")
    write("corpus/.hidden/c.txt", "nice")
    rows = csv.DictReader(io.StringIO(cli("annotate", "candidates", "corpus", "--min-count", 1).stdout))
    assert [(row["word"], row["count"], row["senses"]) for row in rows] == [
        ("nice", "2", "1"),
        ("snazzy", "1", "0"),
    ]
    piped = cli("annotate", "candidates", "-", "--min-count", 1, "--json", stdin=tagged).stdout
    assert [json.loads(line)["word"] for line in piped.splitlines()] == ["nice", "snazzy"]


def tagged(text):
    return list(conllu_sentences(enumerate(text.splitlines(True), 1), "in", Tagger(load_language("xx"), {})))


def test_conllu_counts_each_word_once():
    rows = [
        "# text = Del x",
        "1-2\tDel\t_\t_\t_\t_",
        "1\tDe\tde\tADP\t_\t_",
        "2\tdiep\tdiep_blauw\tADJ\t_\t_",
    ]
    [sentence] = tagged("\n".join([*rows, "2.1\ty\ty\tADJ\t_\t_", "3\tGent\tGent\tPROPN\t_\t_"]))
    assert sentence == ("Del x", ["De", "diep", "Gent"], [{}, {"adj": "diepblauw"}, {}])
    with pytest.raises(LexgraphError, match=r"line 2: .* is no CoNLL-U row"):
        tagged("# x\n1 good good ADJ\n")


@given(st.lists(st.lists(st.sampled_from(["1", "_", "", "ADJ", "#", "²"]) | st.text(max_size=3), max_size=8)))
def test_only_our_own_errors_come_out(rows):
    text = "\n".join(map("\t".join, rows))
    tagger = Tagger(load_language("xx"), {"ADJ": ("adj",)})
    assert set(count_words(text_sentences([text], tagger), "adj").words) <= {"ADJ"}
    with suppress(LexgraphError):
        assert all(count_words(tagged(text), "adj").words)


def phrases(pairs, order="before"):
    step = 1 if order == "before" else -1
    return [Sentence("", [], [{"adj": adjective}, {"noun": noun}][::step]) for adjective, noun in pairs]


PAIRS = st.lists(st.tuples(st.sampled_from("abcde"), st.sampled_from("wxyz")), min_size=1, max_size=40)


@given(PAIRS, st.sampled_from(["before", "after"]))
def test_cosines_equal_scikit_learns_in_either_word_order(pairs, order):
    counts = Counter(pairs)
    cosines = cosine_similarity([[counts[adjective, noun] for noun in "wxyz"] for adjective in "abcde"])[0]
    found = Vectors(phrases(pairs, order), 2500, None).nearest({"a"}, 20, 1, among_rated=False)
    nearest = found.by_word.get("a", [])
    expected = {word: cosine for word, cosine in zip("bcde", cosines[1:], strict=True) if cosine}
    assert {each.word: each.similarity for each in nearest} == pytest.approx(expected)
    assert nearest == sorted(nearest, key=lambda each: (-each.similarity, each.word))
    assert found.order == order


def test_only_the_commonest_nouns_count():
    vectors = Vectors(phrases([("a", "x"), ("b", "x"), ("b", "x"), ("a", "y"), ("c", "y")]), 1, None)
    assert vectors.nearest({"a"}, 20, 1, among_rated=False).by_word == {"a": [("b", 1.0, ("x",))]}


def test_neighbours_come_back_as_picks(workspace, annotate, write):
    annotate.import_(write("anna.csv", "word,polarity\nsuperb,1\nawful,-1\n"))
    text = "A superb table. An awful table. Splendid tables. A splendid table. Erratic, table.\n" * 2
    annotate.neighbours(write("reviews.txt", text), raters=["ben"], output="ben.csv")
    sheet = write("x", "").with_name("ben.csv").read_text(encoding="utf-8-sig")
    assert sorted(row[1:3] for row in csv.reader(sheet.splitlines()[1:])) == [
        ["awful", "splendid"],
        ["superb", "splendid"],
    ]
    annotate.import_(write("ben.csv", sheet.replace("superb,splendid,,", "superb,splendid,x,")))
    entry = workspace.propagate(method="inherit").lexicon["splendid"]
    assert (entry.polarity, entry.reliability) == (1, 0.9)
