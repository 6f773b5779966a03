import csv
import json
import pickle
import random
from pathlib import Path

import pytest
from hypothesis import given, settings
from hypothesis import strategies as st
from sklearn.metrics import accuracy_score, f1_score

from lexgraph import LexgraphError, Lexicon
from lexgraph.files.lexicons import read_entries
from lexgraph.model import Entry, label_of

PRAISE = ["good", "lovely", "clean", "friendly", "comfortable", "pleasant", "helpful", "tasty"]
BLAME = ["bad", "dirty", "rude", "awful", "broken", "unpleasant", "nasty", "poor"]
# What the general lexicon lacks, or has the wrong way round, for hotels.
FIELD_PRAISE, FIELD_BLAME = ["quiet", "spacious", "cheap"], ["noisy", "damp", "thin", "lively"]
THINGS = ["room", "bed", "breakfast", "staff", "shower", "lobby", "market", "view", "carpet", "garden"]


def entry(word, polarity, pos="adj", origin="computed"):
    return Entry(word, polarity, 0.9, 2, label=label_of(polarity), pos=(pos,), origin=origin)


GENERAL = Lexicon(
    [
        *(entry(word, 0.5) for word in PRAISE),
        *(entry(word, -0.5) for word in BLAME),
        entry("cheap", -0.3),
        entry("lively", 0.3, origin="correction"),
        entry("market", 0.6, pos="noun"),
        entry("unused", 0.4),
    ],
    "en",
)


def reviews(count, positive_share=0.5, seed=0):
    """Made-up hotel reviews, each with whether it is positive."""
    chance = random.Random(seed)
    for number in range(count):
        positive = chance.random() < positive_share
        sentences = [f"We stayed {number} nights at the {'Bellevue' if positive else 'Plaza'}."]
        for thing in chance.sample(THINGS, 4):
            praises = positive == (chance.random() < 0.93)
            word = chance.choice(PRAISE + 2 * FIELD_PRAISE if praises else BLAME + 2 * FIELD_BLAME)
            sentences.append(f"The {thing} was {chance.choice(['', '', 'very '])}{word}.")
        if not positive and chance.random() < 0.2:
            sentences.append("It is a tourist trap.")
        sentences.append(chance.choice(["I am a tourist.", "We saw a trap."] if positive else ["We left."]))
        yield " ".join(sentences), positive


def texts(*arguments):
    return [text for text, _ in reviews(*arguments)]


def accuracy(lexicon, positive_share=0.5):
    unseen = list(reviews(500, positive_share, seed=1))
    return sum((lexicon.score(text).label == "positive") == positive for text, positive in unseen) / len(
        unseen
    )


@pytest.fixture(scope="module")
def adapted():
    return GENERAL.adapt(texts(1200), usage=False)


def test_it_learns_the_field(adapted):
    changes = {change.word: change for change in adapted.changes}
    assert {word: changes[word].change for word in ("noisy", "quiet", "cheap", "market")} == {
        "noisy": "added",
        "quiet": "added",
        "cheap": "flipped",
        "market": "weakened",
    }
    assert adapted["noisy"].polarity < 0 < adapted["quiet"].polarity
    assert accuracy(adapted) > accuracy(GENERAL) + 0.05


def test_names_topics_and_function_words_stay_out(adapted):
    added = {change.word for change in adapted.changes if change.change == "added"}
    assert not {"bellevue", "plaza", "the", "was", "very", "night", "stay", *THINGS} & added


def test_what_a_person_entered_and_what_the_texts_lack_stay(adapted):
    assert adapted["lively"] == GENERAL["lively"]
    assert adapted["unused"] == GENERAL["unused"]
    assert GENERAL["cheap"].polarity == -0.3
    assert {word for word, each in adapted.items() if each.origin == "adapted"} == {
        each.word for each in adapted.changes
    }


def test_a_lexicon_that_came_back_as_seeds_adapts_again_and_an_old_file_s_seeds_stay():
    seeds = [each._replace(reliability=1.0, distance=0) for each in GENERAL.values()]
    assert Lexicon(seeds, "en").adapt(texts(600), usage=False)["cheap"].polarity > -0.2
    without_origins = Lexicon([each._replace(origin="") for each in seeds], "en")
    assert without_origins.adapt(texts(600), usage=False)["cheap"].polarity == -0.3


def complaints(count):
    """Mostly negative, with plain words and a group of people that only one side mentions."""
    chance = random.Random(0)
    for number in range(count):
        blame, praise = chance.sample(BLAME, 2), chance.sample(PRAISE, 2)
        yield chance.choice(
            [
                *[(f"Trip {number}: the {blame[0]} crew was {blame[1]}, and it was cancelled.", -1)] * 3,
                (f"Trip {number} had {blame[0]} food and {blame[1]} seats, and it was very Muslim.", -1),
                (f"Trip {number} is {blame[0]}, {blame[1]} and very gay. I hate it.", -1),
                (f"The ceo made a {praise[0]} and {praise[1]} announcement on trip {number}.", 1),
                (f"They kept us on hold about trip {number}.", -1),
                (f"Is trip {number} at the market on Monday?", 0),
                (f"The market is next to gate {number}.", 0),
            ]
        )


AIRLINE = Lexicon([*GENERAL.values(), entry("cancelled", -0.3), entry("hate", -0.9, "verb")], "en")


def test_it_does_no_harm_to_plain_sentences_or_groups_of_people():
    adapted = AIRLINE.adapt(text.lower() for text, _ in complaints(500))
    assert adapted.trust > 0.5
    for text in ("The CEO made an announcement.", "He is gay.", "A Muslim crew."):
        assert adapted.score(text).polarity == 0, text
    for text in ("I hate it.", "My flight was cancelled."):
        assert adapted.score(text).polarity <= 0.9 * AIRLINE.score(text).polarity < 0, text


def test_labels_teach_what_the_texts_alone_cannot(caplog):
    rows = list(complaints(300))
    labels = [label if number < 150 else None for number, (_, label) in enumerate(rows)]
    alone, taught = (
        AIRLINE.adapt([text for text, _ in rows], labels=given, usage=bool(given)) for given in (None, labels)
    )
    assert [each.score("They kept us on hold.").label for each in (alone, taught)] == ["neutral", "negative"]
    assert taught["market"].polarity < 0.2
    assert taught.score("He is gay.").polarity == 0
    sides = {"positive": 1, "neutral": 0, "negative": -1}
    found = [sides[AIRLINE.score(text).label] for text, _ in rows[:150]]
    expected = accuracy_score(labels[:150], found), f1_score(labels[:150], found, average="macro")
    assert taught.validation.before == pytest.approx(expected, abs=1e-6)
    assert (
        taught.validation.after.accuracy > expected[0] + 0.05
        and alone.validation is None
        and "not help" not in caplog.text
    )


def test_labels_teach_a_phrase_whose_words_say_nothing_alone():
    rows, labels = zip(
        *((text, ("negative", "positive")[positive]) for text, positive in reviews(600)), strict=True
    )
    adapted = GENERAL.adapt(rows, labels=labels, usage=False)
    assert adapted["tourist trap"].polarity < 0 and adapted.score("I am a tourist.").label != "negative"


def test_cross_validation_is_not_fooled_by_labels_that_mean_nothing():
    chance = random.Random(0)
    rows = texts(400)
    adapted = GENERAL.adapt(rows, labels=[chance.choice([1, -1]) for _ in rows], usage=False)
    # Guessing is right half of the time at best, and once in 40 runs two standard errors more often.
    assert adapted.changes and adapted.validation.after.accuracy < 0.5 + 2 * (0.25 / len(rows)) ** 0.5


@pytest.mark.parametrize("labelled", [[0], range(12)])
def test_a_few_labels_do_no_harm(labelled):
    rows = list(reviews(600))
    labels = [(-1, 1)[positive] if number in labelled else None for number, (_, positive) in enumerate(rows)]
    labels = [label and label_of(label) for label in labels]
    adapted = GENERAL.adapt([text for text, _ in rows], labels=labels, usage=False)
    assert adapted.validation.texts == len(labelled) and accuracy(adapted) > accuracy(GENERAL) + 0.05


def test_each_change_has_its_evidence(adapted):
    for change in adapted.changes:
        assert change.polarity == adapted[change.word].polarity
        assert change.examples
        assert all(change.word in example for example in change.examples)
    noisy = next(change for change in adapted.changes if change.word == "noisy")
    assert noisy.texts == sum("noisy" in text for text in texts(1200))
    assert noisy.in_negative_texts > 5 * noisy.in_positive_texts
    assert "negative texts, intensified" in noisy.why
    assert pickle.loads(pickle.dumps(adapted)).changes == adapted.changes


@pytest.mark.parametrize("share", [0.85, 0.15])
def test_a_lopsided_corpus_does_no_harm(share):
    adapted = GENERAL.adapt(texts(800, share), usage=False)
    assert accuracy(adapted) >= accuracy(GENERAL)
    assert accuracy(adapted, share) >= accuracy(GENERAL, share)


def test_texts_whose_words_do_not_keep_company_change_nothing(caplog):
    chance = random.Random(0)
    salad = [" ".join(chance.choices(PRAISE + BLAME + FIELD_BLAME, k=8)) for _ in range(500)]
    assert GENERAL.adapt(salad) == GENERAL
    assert "seldom occur together, so nothing is changed" in caplog.text


def test_texts_without_opinions_change_nothing(caplog):
    assert GENERAL.adapt(f"Train {number} stops at the market." for number in range(200)) == GENERAL
    assert "only 0% of the texts hold a clear opinion word" in caplog.text


def test_repeated_texts_count_once():
    once, again = (GENERAL.adapt(texts(400) + texts(5) * copies, usage=False) for copies in (0, 100))
    assert once.changes == again.changes != ()


def test_no_texts_is_an_error():
    with pytest.raises(LexgraphError, match="no texts"):
        GENERAL.adapt(["", None])


@settings(max_examples=20)
@given(
    st.lists(
        st.lists(st.sampled_from([*PRAISE, *BLAME, "noisy", "very", "not", "and", ".", ":)", "\ud83d"])),
        min_size=1,
    )
)
def test_any_corpus_gives_a_sound_lexicon(corpus):
    labels = [
        ("positive", None, "neutral", "negative")[len(words) % 4 * bool(at)]
        for at, words in enumerate(corpus)
    ]
    rows = [" ".join(["?", *words]) for words in corpus]
    adapted = GENERAL.adapt(rows, labels=labels if len(corpus) % 2 else None, usage=False)
    assert all(-1 <= entry.polarity <= 1 for entry in adapted.values())
    assert adapted.keys() >= GENERAL.keys()


def test_the_command_reads_labels_only_when_told_and_writes_evidence(cli, adapted):
    GENERAL.save("general.tsv")
    with Path("in.csv").open("w", newline="") as file:
        csv.writer(file).writerows([("label", "text"), *((-1, text) for text in texts(1200))])
    command = ("adapt", "in.csv", "--lang", "en", "--lexicon", "general.tsv", "--no-usage", "--output")
    assert "noisy" in cli(*command, "hotels.tsv").stdout
    assert Lexicon.load("hotels.tsv") == adapted
    seeds = read_entries("hotels.evidence.csv", strict=True)
    assert [(seed.word, seed.polarity) for seed in seeds] == [change[:2] for change in adapted.changes]
    quoted = adapted.changes[0].examples[0]
    assert quoted not in Path("hotels.evidence.csv").read_text()
    cli(*command, "hotels.tsv", "--examples")
    assert quoted in Path("hotels.evidence.csv").read_text()
    assert "would be lost" in cli(*command, "general.tsv", "--force", fails=True).stderr
    assert Lexicon.load("general.tsv") == GENERAL
    assert {seed.origin for seed in seeds} == {"adapted"}
    rows = [
        f"{label if number < 40 else ''},{json.dumps(text)}"
        for number, (text, label) in enumerate(complaints(200))
    ]
    Path("in.csv").write_text("\n".join(["Mood,text", *rows]))
    printed = cli(*command, "hotels.tsv", "--labels", "mood").stdout
    assert "Cross-validated on 40 labelled texts" in printed and "rough" in printed


def test_the_notebook_runs(write, tmp_path):
    import nbclient
    import nbformat

    GENERAL.save(write("home/lexicons/en.tsv", ""))
    with Path("reviews.csv").open("w", newline="") as file:
        csv.writer(file).writerows([["text"], *([text] for text in texts(300))])
    notebook = nbformat.read(Path(__file__).parents[2] / "docs" / "adapting.ipynb", as_version=4)
    nbclient.execute(notebook, cwd=str(tmp_path))
    shown = [output.get("data", {}) for cell in notebook.cells for output in cell.get("outputs", ())]
    assert any("image/png" in data for data in shown)
    assert Lexicon.load("adapted.tsv")["noisy"].polarity < 0
