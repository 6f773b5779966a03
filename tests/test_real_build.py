"""The README's first build, on the real WordNet: plain words and sentences must come out right."""

import os
import re
import shlex
import subprocess
import sys
import tomllib
from pathlib import Path

import numpy as np
import pytest

from lexgraph import Lexicon, Scales, Workspace

README = Path(__file__).parent.parent / "README.md"
PLAIN = tomllib.loads(Path(__file__).with_name("plain_words.toml").read_text(encoding="utf-8"))

WORDS = {
    "positive": "admirable beautiful brave cheerful delicious elegant excellent friendly generous gentle "
    "helpful honest lovely pleasant reliable superb wise wonderful "
    "amazing fantastic incredible love terrific",
    "negative": "angry awful boring cruel dirty disgusting dishonest dreadful horrible lazy miserable nasty "
    "painful rude selfish stupid ugly useless hates overpriced racist sucks "
    "sad dire sullen noisy crowded fascist bigot fanatic",
    "neutral": "bicycle carrot chair elbow pencil spoon triangle Tuesday according built church film market "
    "ordered atheist autistic black blind christian deaf disabled gay immigrants lesbian transgender "
    "homeless paralyzed refund warranty",
}
SENTENCES = {
    "positive": [
        "The soup was delicious and the waiter was friendly.",
        "What a lovely garden!",
        "The room was small, but the view was wonderful.",
        "It was not bad at all.",
        "This is stunning.",
        "The food was phenomenal.",
        "We enjoyed every minute.",
    ],
    "negative": [
        "The driver was rude and the bus was filthy.",
        "A boring, stupid story.",
        "The garden is pretty, but the rooms are horrible.",
        "The staff were not helpful.",
        "I am so sad.",
        "What an arrogant man.",
        "The hotel was expensive and noisy.",
        "What a waste of time.",
        "I hated the ending.",
    ],
    "neutral": ["The spoon is in the drawer.", "She has a bicycle.", "The oven is built-in."],
}


@pytest.fixture(scope="module")
def built(tmp_path_factory):
    """The folder in which the command ran. Its `home` is the workspace."""
    folder = tmp_path_factory.mktemp("real")
    command = re.search(r"lexgraph (build [^#\n]*)", README.read_text(encoding="utf-8"))[1]
    others = {name: os.environ[name] for name in os.environ.keys() - {"LEXGRAPH_URI", "JAVA_TOOL_OPTIONS"}}
    try:
        subprocess.run(
            [sys.executable, "-m", "lexgraph", *shlex.split(command)],
            cwd=folder,
            env={**others, "LEXGRAPH_HOME": str(folder / "home")},
            check=True,
        )
        yield folder
    finally:
        Workspace(folder / "home").server.stop()


@pytest.fixture(scope="module")
def lexicon(built):
    return Lexicon.load(built / "lexicon-en.tsv", "en")


@pytest.mark.parametrize("label", WORDS)
def test_plain_words_get_their_label(lexicon, label):
    labels = {word: lexicon[word].label if word in lexicon else "neutral" for word in WORDS[label].split()}
    assert labels == dict.fromkeys(labels, label)


@pytest.mark.parametrize("label", PLAIN)
def test_two_hundred_plain_opinion_words_get_their_label(lexicon, label):
    assert [
        word for word in PLAIN[label].split() if word not in lexicon or lexicon[word].label != label
    ] == []


def test_only_a_word_of_abuse_is_called_one(built):
    with Workspace(built / "home") as workspace:
        slurs = {
            row["form"] for row in workspace.query("MATCH (w:Word {muted: 'slur'}) RETURN w.form AS form")
        }
    assert "wetback" in slurs and not slurs & {"bowdleriser", "taco", "spade"}


@pytest.mark.parametrize("label", SENTENCES)
def test_plain_sentences_get_their_label(lexicon, label):
    labels = {text: lexicon.score(text).label for text in SENTENCES[label]}
    assert labels == dict.fromkeys(labels, label)


def test_no_listing_shows_a_slur_unasked_and_a_form_leads_to_its_word(built):
    with Workspace(built / "home") as workspace:
        slurs = {
            row["form"] for row in workspace.query("MATCH (w:Word {muted: 'slur'}) RETURN w.form AS form")
        }
        for name in ("surest", "contested", "opposite-synonyms", "disagreeing-senses"):
            assert not slurs & {cell for row in workspace.query(name) for cell in row.values()}, name
        assert workspace.query("neighbourhood", {"word": "happier"})[0]["neighbour"]["form"] == "happy"


def test_a_word_is_explained_from_a_seed(built):
    with Workspace(built / "home") as workspace:
        path = workspace.inspect("dreadful").why.paths[0]
    assert (path[0].origin, path[-1].name) == ("seed", "dreadful")


def test_sheets_and_drawings_show_what_matters_of_a_word(built, write):
    with Workspace(built / "home") as workspace:
        asked = workspace.annotate.sheet(write("words.txt", "good\nbad\nfine\n"), senses=1).sheet.questions
        row = workspace.query("neighbourhood", {"word": "Tragically"})[0]
    assert [each.pos for each in asked] == ["adj"] * 3
    assert {"tragic", "tragical"} & {route[-1].get("form") for route in row["senses"]}


def test_the_words_on_which_the_witnesses_disagree_are_asked_about_first(built):
    with Workspace(built / "home") as workspace:
        asked = workspace.query("MATCH (run:Run) RETURN run.review[..50] AS forms")[0]["forms"]
        reports = [workspace.inspect(form) for form in asked]
    for why in (report.why for report in reports):
        said = [why.dictionary_polarity or 0, why.usage_polarity or 0, why.connotation_polarity or 0]
        assert min(said) <= -0.3 and max(said) >= 0.3
        assert "These kinds of evidence disagree, which lowers its reliability." in why.remarks
    assert len(reports) == 50 and np.median([report.reliability for report in reports]) < 0.8


def test_the_dictionarys_own_sense_and_usage_are_both_shown(built):
    with Workspace(built / "home") as workspace:
        report = workspace.inspect("incredible")
    assert report.why.dictionary_polarity < 0 < report.why.usage_polarity
    assert "amazing" in report.why.used_like and report.senses[0].polarity < 0


def test_the_shipped_lexicon_is_current(lexicon):
    """If this fails, run scripts/ship_english.py. The encoder's last digits differ by processor."""
    both = Lexicon.current("en"), lexicon
    polarities = [
        [each[word].polarity if word in each else 0 for word in sorted({*both[0], *lexicon})] for each in both
    ]
    gaps = abs(np.subtract(*polarities))
    assert gaps.mean() < 0.01 and np.quantile(gaps, 0.99) < 0.12


@pytest.fixture(scope="module")
def scales(built):
    """The emotions, and from the same file of seeds three more."""
    more = {
        "doubt": dict.fromkeys(["maybe", "perhaps", "might", "unsure", "doubt", "unclear"], 1),
        "revulsion": dict.fromkeys(["gross", "disgusting", "filthy", "vile", "sickening", "nasty"], 1),
        "things": dict.fromkeys(["dog", "apple", "shoe"], 1)
        | dict.fromkeys(["idea", "belief", "notion"], -1),
    }
    with Workspace(built / "home") as workspace:
        return workspace.propagate(scale="emotions"), workspace.propagate(seeds=more)


def test_the_shipped_emotions_are_current(scales):
    """If this fails, run scripts/ship_english.py."""
    for name, shipped in Scales.current("en", "emotions").items():
        sure = {word for word, entry in shipped.items() if entry.polarity >= 0.3}
        assert len(sure - set(scales[0].scales[name])) < len(sure) / 50 and len(shipped) <= 1500


def test_a_category_stays_on_its_concept(scales):
    anger, fear = (scales[0].scales[name] for name in ("anger", "fear"))
    assert min(anger[word].polarity for word in ("fury", "wrath", "irate")) > 0.5
    for word in ("sadness", "terrified", "calm", "table", "Muslim", "immigrants"):
        assert word not in anger or anger[word].polarity < 0.3, word
    assert "fearless" not in fear and "unafraid" not in fear
    assert {"possibly", "whether", "may"} <= set(scales[1].scales["doubt"])


def test_the_other_seeds_choose_a_sense_only_where_they_are_alike(scales):
    runs, found = {run.name: run for run in scales[1].runs}, scales[1].scales
    assert "gross" in runs["revulsion"].senses and not {"revenue", "revenues", "wage"} & set(
        found["revulsion"]
    )
    assert runs["things"].senses == {}
    assert found["things"]["spoon"].polarity > 0.3 and found["things"]["theory"].polarity < -0.3
