"""`diffuse` on a generated dictionary that is large enough to be taken for a vocabulary."""

import csv
import random

import pytest

from lexgraph.propagation.diffuse import explain

SIZES = {"pos": 200, "neg": 300, "neu": 1500}
SEEDS = {**{f"pos{n}": 1 for n in range(5)}, **{f"neg{n}": -1 for n in range(5)}}
GLOSS_WORDS = {
    "pos": "pleasing kindly bright",
    "neg": "harmful cruelly bleak",
    "neu": "wooden tool metal room",
}


def dictionary_rows():
    """Three kinds of word that mostly link to their own kind, and two words with a definition alone."""
    draw = random.Random(0)

    def word(kind):
        return f"{kind}{draw.randrange(SIZES[kind])}"

    rows = [("lonely", "a harmful and bleak way", "", ""), ("shelf", "a wooden and metal way", "", "")]
    for kind, size in SIZES.items():
        for number in range(size):
            synonyms = [word(kind if draw.random() < 0.97 else draw.choice(list(SIZES))) for _ in range(2)]
            antonym = word({"pos": "neg", "neg": "pos"}[kind]) if kind != "neu" and number % 4 == 0 else ""
            gloss = "a {} and {} way".format(*draw.sample(GLOSS_WORDS[kind].split(), 2))
            rows.append((f"{kind}{number}", gloss, "; ".join(synonyms), antonym))
    return rows


def ingest(workspace, path, rows):
    with path.open("w", newline="") as file:
        csv.writer(file).writerows([("word", "definition", "synonyms", "antonyms"), *rows])
    workspace.ingest(path, lang="xx", definition_lang="xx")


@pytest.fixture
def vocabulary(workspace, tmp_path):
    ingest(workspace, tmp_path / "dictionary.csv", dictionary_rows())
    return workspace


def review_order(workspace):
    return workspace.query("MATCH (run:Run) RETURN run.review AS words ORDER BY run.number DESC")[0]["words"]


def share(words, kind, label):
    return sum(words[f"{kind}{number}"].label == label for number in range(SIZES[kind])) / SIZES[kind]


def test_any_sensible_seeds_give_the_classes(vocabulary):
    lopsided = {"neg9": -1, **{f"pos{n}": 1 for n in range(20, 32)}}
    for seeds in (lopsided, {"neg1": -1, "neg2": -1, "absent": 1}, SEEDS):
        vocabulary.propagate(seeds=seeds)
        words = vocabulary.lexicon(all=True)
        assert share(words, "pos", "positive") > 0.95 and share(words, "neg", "negative") > 0.95
        assert share(words, "neu", "neutral") > 0.7
    assert (words["lonely"].label, words["lonely"].distance) == ("negative", None)
    assert "shelf" not in words
    run = vocabulary.last_run()
    assert explain(vocabulary._session.graph, run, "lonely").gloss_share == 1
    assert all(path[0].origin == "seed" for path in explain(vocabulary._session.graph, run, "neg77").paths)
    for word in [word for word, entry in words.items() if entry.distance == 1 and "pos" in word][:3]:
        # A neighbour of a seed owes its score to the links, however high the first diffusion left it.
        assert explain(vocabulary._session.graph, run, word).gloss_share < 0.3
    questions = review_order(vocabulary)[:30]
    assert len(questions) == 30 and not SEEDS.keys() & questions
    polar = [entry.reliability for entry in words.values() if entry.word[:3] != "neu"]
    assert sum(words[word].reliability for word in questions) / 30 < sum(polar) / len(polar)


def test_a_wrong_seed_is_reported(vocabulary, caplog):
    vocabulary.propagate(seeds=SEEDS)
    assert "speak against" not in caplog.text
    vocabulary.propagate(seeds={**SEEDS, "neg50": 1})
    assert "speak against neg50." in caplog.text


def test_the_order_of_loading_changes_nothing(vocabulary, tmp_path):
    vocabulary.propagate(seeds=SEEDS)
    first, order = vocabulary.lexicon(all=True), review_order(vocabulary)
    vocabulary.forget(tmp_path / "dictionary.csv")
    ingest(vocabulary, tmp_path / "reversed.csv", dictionary_rows()[::-1])
    vocabulary.propagate(seeds=SEEDS)
    assert dict(vocabulary.lexicon(all=True)) == dict(first)
    assert review_order(vocabulary) == order
