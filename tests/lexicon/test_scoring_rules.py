import pickle
import subprocess
import sys
import unicodedata
from concurrent.futures import ThreadPoolExecutor

import pytest
from hypothesis import given
from hypothesis import strategies as st

from lexgraph import LexgraphError, Lexicon
from lexgraph.model import Entry, label_of


def entry(word, polarity, pos="adj", origin="computed", **more):
    return Entry(word, polarity, label=label_of(polarity), pos=(pos,), origin=origin, **more)


EN = Lexicon(
    [
        *(entry(word, 0.6) for word in ("good", "friendly", "funny", "sweet", "well-made", "pretty")),
        *(entry(word, -0.6) for word in ("bad", "terrible", "insane", "insanely", "naïve")),
        *(entry(word, 0.5, "verb") for word in ("love", "like", "fall")),
        *(entry(word, 0.9) for word in ("in", "just", "very", "not", "out of")),
        entry("excellent", 0.9, subjectivity=0.25),
        entry("trouble", -0.5, "noun"),
        entry("fall ill", -0.5, "verb"),
        entry("shaky", -0.6, reliability=0.5),
        entry("C++", 0.5),
        entry("Turkey", 0.25),
        entry("turkey", -0.5),
        Entry("table", 0.05, 0.6, 3, label="neutral"),
        Entry("loved", 0.05, 0.6, 3, label="neutral"),
        Entry("falls", 0.0, 1.0, label="neutral"),
    ],
    "en",
)


def polarity(text, lexicon=EN):
    return lexicon.score(text).polarity


@pytest.mark.parametrize(
    ("higher", "lower"),
    [
        ("with no trouble", "with trouble"),
        ("excellent", "not terrible"),
        ("not terrible", ""),
        ("", "But it was not good."),
        ("", "I do not think that it is good"),
        ("not cheap, good", ""),
        ("not only good", ""),
        ("insanely good", "good"),
        ("really very good", "very good"),
        ("good", "slightly good"),
        ("a bit bad", "bad"),
        ("bad", "very bad"),
        ("not good", "really not good"),
        ("bad but good", ""),
        ("", "good but bad"),
        ("although it is bad, it is good", ""),
        ("good", "if it were good"),
        ("good", "good?"),
        ("good!", "good"),
        ("good good", "good"),
        ("", "too sweet"),
        ("", "he fell ill"),
        ("", "unfunny"),
        ("", "pretty bad"),
        ("she is pretty", ""),
        ("I like it", ""),
        ("", "I wouldn't like it"),
        ("shaky", "bad"),
        ("Bad. I did stay.", "Bad. I did not stay."),
        ("Turkey", ""),
        ("", "turkey"),
        ("I use C++.", ""),
        ("not here :)", ""),
        ("", "great:("),
        ("thanks&lt;3", ""),
        ("hahaha", ""),
        ("", "😡"),
    ],
)
def test_order(higher, lower):
    assert polarity(higher) > polarity(lower)


@pytest.mark.parametrize(
    ("one", "other"),
    [
        ("He wasn't friendly.", "He was not friendly."),
        ("He wasn’t friendly.", "He was not friendly."),
        ("He was n't friendly.", "He was not friendly."),
        ("He wasnt friendly.", "He was not friendly."),
        ("I can't love it", "I cannot love it"),
        ("Never good.", "never good."),
        ("NOT GOOD AT ALL", "not good at all"),
        ("not very good", "not good"),
        ("ours ❤️", "ours ❤"),
        ("👍🏾", "👍"),
        ("🤦‍♀️", "🤦"),
        ("good😀", "good 😀"),
        (unicodedata.normalize("NFD", "so naïve"), "so naïve"),
        ("sooo goooood", "so good"),
        ("#good", "good"),
        ("**good**", "good"),
        ("_good_", "good"),
        ("bad.<br /><br />excellent", "bad. excellent"),
        ("well made", "well-made"),
        ("loved", "love"),
        ("I love it. I did not stop.", "I love it. I did stop."),
        ("sweetly", "sweet"),
        ("love's", "love"),
    ],
)
def test_same(one, other):
    assert polarity(one) == polarity(other) != 0


@pytest.mark.parametrize(
    "text",
    [
        *(
            "",
            " ",
            "?!...",
            "in",
            "just very",
            "out of",
            "I did not go.",
            "a table",
            "it falls",
        ),
        *("https://example.org/good", "@good", "good@example.org", "at 10:30 (see above)", "1<30", "a;b"),
    ],
)
def test_neutral(text):
    score = EN.score(text)
    assert (score.polarity, score.label) == (0, "neutral")


def test_words_computed_to_be_neutral_change_nothing():
    fit = Lexicon([entry for entry in EN.values() if entry.word not in ("table", "loved")], "en")
    assert fit.score("I loved the very good table") == EN.score("I loved the very good table")


@pytest.mark.parametrize(
    ("lang", "word", "plain", "negated", "stronger"),
    [
        ("nl", "mooi", "Een mooie dag", "Geen mooie dag", "Een heel mooie dag"),
        ("nl", "boeien", "Het boeit me", "Het boeit me niet", "Het boeit me!"),
        ("pt", "bonito", "São bonitas", "Não são bonitas", "São muito bonitas"),
        ("fr", "aimer", "J'aime ça", "Je n’aime pas ça", "J'aime ça !"),
        ("fr", "beau", "C'est beau", "Ce n'est pas beau", "C'est très beau"),
        ("de", "schön", "Ein schönes Haus", "Kein schönes Haus", "Ein sehr schönes Haus"),
        ("de", "Freude", "Eine Freude", "Ohne Freude", "Eine Freude!"),
        ("es", "bueno", "Es buena", "No es buena", "Es muy buena"),
        ("it", "amore", "È l'amore", "Non è l'amore", "È davvero l'amore"),
    ],
)
def test_every_language(lang, word, plain, negated, stronger):
    lexicon = Lexicon({word: 0.5}, lang)
    assert polarity(negated, lexicon) < 0 < polarity(plain, lexicon) < polarity(stronger, lexicon)


def test_a_language_of_ones_own_with_no_spaces(write):
    language = write("zh.toml", 'code = "zh"\n[scoring]\nnegators = ["不"]\n')
    lexicon = Lexicon({"喜欢": 0.5}, language)
    assert polarity("我不喜欢它。", lexicon) < 0 < polarity("我喜欢它。", lexicon)


def test_vowel_signs_belong_to_their_word():
    assert [word.text for word in Lexicon({"अच्छा": 1}, "hi").score("यह अच्छा है।").words] == ["अच्छा"]


def test_a_language_without_negators_says_so(caplog):
    assert polarity("hle", Lexicon({"hle": 1}, "xh")) > 0
    assert "'xh' has no negators" in caplog.text


def test_a_slip_in_the_language_file_is_named(write):
    with pytest.raises(LexgraphError, match="Did you mean negators"):
        Lexicon({"dobry": 1}, write("pl.toml", 'code = "pl"\n[scoring]\nnegator = ["nie"]\n')).score("nie")


def test_the_explanation_has_offsets_values_and_rules():
    text = "It  wasn’t good, but he FELL ill ❤️"
    found = [
        (text[word.start : word.end], word.word, word.value, word.rules) for word in EN.score(text).words
    ]
    assert found == [
        ("good", "good", pytest.approx(0.6 * -0.9 * 0.2), ("negation", "contrast")),
        ("FELL ill", "fall ill", pytest.approx(-0.5 * 0.5), ("topic",)),
        ("❤️", "❤", 1, ("symbol",)),
    ]


def test_subjectivity_is_the_mean_of_the_words():
    assert EN.score("excellent and bad").subjectivity == pytest.approx((0.25 + 0.6) / 2)


def test_the_lexicons_own_symbol_wins():
    assert polarity("🔥", EN.with_words({"🔥": -1})) < 0 < polarity("🔥")


NL = Lexicon(
    [
        entry("echt", 0.2, intensity=1.6),
        entry("teleurgesteld", -0.4),
        entry("mooi", 0.5),
        entry("rond", 0, origin="published"),
    ],
    "nl",
)


@pytest.mark.parametrize(
    ("text", "switches", "expected", "label"),
    [
        ("echt teleurgesteld", {}, -0.64, "negative"),
        ("echt teleurgesteld", {"intensity": False}, -0.1, "negative"),
        ("echt. Teleurgesteld", {}, -0.1, "negative"),
        ("niet mooi", {}, 0.5, "positive"),
        ("niet mooi", {"negation": True}, -0.5, "negative"),
        ("niet echt mooi", {"negation": True}, -0.8, "negative"),
        ("echt en rond", {}, 0.1, "positive"),
        ("mooi en teleurgesteld", {}, 0.05, "negative"),
        ("mooie :)", {}, 0, "neutral"),
    ],
)
def test_the_papers_rules(text, switches, expected, label):
    score = NL.score(text, "paper", **switches)
    assert (score.polarity, score.label) == (expected, label)


def test_unknown_rules_are_refused():
    with pytest.raises(LexgraphError, match="default, count or paper"):
        EN.score("good", "vader")


SCRAPS = [
    "good",
    "bad",
    "not",
    "n't",
    "can't",
    "very",
    "a",
    "bit",
    "but",
    "fell",
    "ill",
    "like",
    "too",
    "if",
    "C++",
]
SCRAPS += [
    " ",
    " ",
    " ",
    ",",
    "!",
    "?",
    "'",
    "’",
    ":)",
    "❤",
    "\ufe0f",
    "\u200d",
    "\u0301",
    "İ",
    "ß",
    "\ud83d",
    "好",
    "-",
]
SCRAPS += ["could", "be", "better", "less", "than", "work", "Grace", "great", "#", "&amp;", "&#39;", "<br>"]
texts = st.lists(st.sampled_from(SCRAPS) | st.characters(), max_size=30).map("".join)


@pytest.mark.parametrize("rules", ["default", "paper"])
@given(texts | st.lists(st.sampled_from(SCRAPS), max_size=30).map(" ".join))
def test_any_text_scores_in_range_and_as_explained(rules, text):
    score = EN.score(text, rules)
    assert -1 <= score.polarity <= 1
    assert 0 <= score.subjectivity <= 1
    assert all(word.text and word.text == text[word.start : word.end] for word in score.words)
    if rules == "default":
        assert score.polarity * sum(word.value for word in score.words) >= 0


def test_a_long_run_of_emoji_scores_each():
    assert len(EN.score("😀" * 5_000).words) == 5_000


def test_threads_and_processes_agree_with_one_at_a_time():
    many = [f"{'not ' * (n % 2)}good w{n} {'bad ' * (n % 3)}" for n in range(9000)]
    fresh = Lexicon(EN.values(), "en")
    with ThreadPoolExecutor(4) as pool:
        threaded = list(pool.map(fresh.score, many))
    assert threaded == list(EN.score_many(many, jobs=2)) == [EN.score(text) for text in many]


@pytest.mark.parametrize("jobs", [1, 2])
def test_score_many_reads_no_further_than_it_must(jobs):
    endless = iter(lambda: "good", None)
    assert next(EN.score_many(endless, jobs=jobs)).label == "positive"


def test_a_pickled_score_keeps_its_words_and_leaves_the_lexicon():
    pickled = pickle.dumps(EN.score("good"))
    assert pickle.loads(pickled).words[0].word == "good"
    assert b"terrible" not in pickled


def test_scoring_imports_no_database_code():
    program = "import sys, lexgraph; lexgraph.Lexicon({'a': 1}, 'en').score('b'); print(*sys.modules)"
    modules = subprocess.check_output([sys.executable, "-c", program], text=True).split()
    assert not {"neo4j", "lexgraph.graph"} & set(modules)


@given(
    st.lists(st.sampled_from([*SCRAPS, ".", "12", "é", "haha", "xD", "cannot", "٣"]), max_size=5).map("".join)
)
def test_the_short_cuts_agree_with_the_tokeniser(text):
    cutter = EN.scorer().look_up.cutter
    for run in text.split():
        assert list(cutter.pieces(run)) == list(cutter._cut(run))


def test_a_long_run_of_marks_is_not_sorted(monkeypatch):
    lengths, normalize = [], unicodedata.normalize
    monkeypatch.setattr(
        unicodedata, "normalize", lambda form, text: lengths.append(len(text)) or normalize(form, text)
    )
    assert EN.score("good na\u0131ve's a" + "\u0301\u0316" * 100_000).label == "positive"
    assert 0 < max(lengths) <= 500
