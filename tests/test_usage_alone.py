"""A lexicon with no dictionary, from the real encoder, and the words that each language brings to it."""

import pytest

from lexgraph.files.languages import load_language
from lexgraph.text.known_words import KnownWords
from lexgraph.text.word_choice import chosen_words


@pytest.mark.parametrize(
    ("lang", "entries", "words"),
    [
        ("de", "freude grossartig hässlich gute london 00", "Freude großartig hässlich gute:gut"),
        ("nl", "teleurgesteld aanviel", "teleurgesteld:teleurstellen aanviel:aanvallen"),
        ("el", "καλόσ the", "καλός"),
        ("hi", "अच्छी and", "अच्छी:अच्छा"),
        ("cs", "spokojená nespokojený", "spokojená:spokojený nespokojený"),
        ("tr", "beğendim beğenmedim", "beğendim:beğen beğenmedim"),
        ("ms", "teruk and", "teruk"),
        ("ja", "面白かっ ながら 東京 嫌い", "面白い 嫌う 嫌い"),
        ("ko", "예뻐 처럼", "예쁘다"),
        ("zh", "开心 上海 the", "开心"),
    ],
)
def test_the_words_of_a_frequency_list_are_spelled_and_led_to_their_lemmas(lang, entries, words):
    wanted = {word.partition(":")[0]: word.rpartition(":")[2] for word in words.split()}
    assert chosen_words(load_language(lang), KnownWords(lang), entries.split()) == wanted


def test_a_language_builds_from_usage_into_an_ordinary_graph(workspace):
    """Vietnamese has the shortest list of words."""
    lexicon = workspace.build("vi", sources=["usage"]).lexicon
    assert [source.name for source in workspace.sources()] == ["usage"]
    sentences = {"Anh ấy rất giỏi.": "positive", "Phòng rất bẩn.": "negative", "Sách ở trên bàn.": "neutral"}
    assert {text: lexicon.score(text).label for text in sentences} == sentences

    assert "ban" not in lexicon  # a committee, and no English ban

    pairs = "MATCH (a)-[:NEAR_SYNONYM]-(b) RETURN a.polarity * b.polarity AS product"
    products = [row["product"] for row in workspace.query(pairs) if row["product"] is not None]
    assert len(products) > 2000 and sum(product < -0.04 for product in products) < len(products) / 500

    report = workspace.inspect("SỢ")
    assert report.label == "negative" and report.why.used_like
    assert next(iter(workspace.review("vi"))).entry.word in workspace.lexicon(all=True)

    def around():
        values = workspace.lexicon(all=True)
        return sum(values[each.word].polarity for each in report.neighbours) / len(report.neighbours)

    before = around()
    workspace.correct("sợ", polarity=0.8)
    workspace.propagate()
    assert around() > before + 0.1

    turned = workspace.propagate(seeds={"tốt": -1, "vui": -1, "xấu": 1, "buồn": 1}).lexicon
    assert (turned["giỏi"].label, turned["bẩn"].label) == ("negative", "positive")
