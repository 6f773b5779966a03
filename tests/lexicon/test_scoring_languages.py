"""Words as other languages write them, and their share of the rules. Every sentence is model-written."""

import sys

import pytest
from hypothesis import given
from hypothesis import strategies as st

from lexgraph import Lexicon
from lexgraph.errors import LexgraphError
from lexgraph.files.languages import load_language
from lexgraph.model import Entry, folded
from lexgraph.text.folding import folding
from lexgraph.text.known_words import KnownWords
from lexgraph.text.segmenters import segmenter_of
from lexgraph.text.tokens import segmented_pieces

# For each language its positive and its negative words, in the forms that a dictionary lists.
WORDS = {
    "ar": ("جميل رائع أمين", "سيئ كاذب"),
    "cs": ("spokojený líbit", "špatný"),
    "de": ("süß großartig freundlich gut groß zufrieden", "schlecht Verschwendung"),
    "el": ("καλός", "απαίσιος"),
    "es": ("amable bueno gran contento gloria", "desastre malo pésimo"),
    "fr": ("aimable bon belle content", "arnaque mauvais"),
    "he": ("נהדר טָעִים", "גרוע"),
    "hi": ("अच्छा", "ख़राब"),
    "it": ("gentile buono gran contento gioia", "disastro"),
    "ja": ("楽しい 美味しい 好き 満足 明", "悪い つまらない"),
    "ko": ("좋다 예쁘다 훌륭하다 재미", "나쁘다"),
    "nl": ("vriendelijk goed groot blij", "verspilling slecht"),
    "pl": ("dobry miły świetny łaska", "żałosny problem"),
    "pt": ("simpático bom grande contente graça", "desastre mau"),
    "ru": ("хороший весёлый", "ужасный"),
    "tr": ("sevmek özlemek iyi güzel beğenmek lezzet", "kırık sinir"),
    "zh": ("明 好 喜欢 开心 美", "无聊 难吃"),
}
SENTENCES = {
    "ar": {
        "positive": ["البيت جَمِيلٌ", "وبالجميل", "فكرة رائعة", "رجل امين", "رائـــع"],
        "negative": ["والكاذبون", "البيت ليس جميلا", "كبير وليس جميلاً"],
    },
    "cs": {"positive": ["Líbilo se mi to."], "negative": ["Nelíbilo se mi to.", "Jsem nespokojená."]},
    "de": {
        "positive": ["SÜSS", "GROSSARTIG", "Ich könnte nicht zufriedener sein.", "Das ist der Hammer."],
        "negative": [
            *("Das Personal hätte freundlicher sein können.", "Er ist weniger freundlich."),
            *("Die App lädt nicht.", "Eine große Verschwendung."),
        ],
        "neutral": ["Mit freundlichen Grüßen", "Guten Morgen"],
    },
    "el": {"positive": ["ΚΑΛΟΣ", "Είναι καλή."], "negative": ["Δεν είναι καλός.", "απαίσια"]},
    "es": {
        "positive": ["No podría estar más contento.", "Vale la pena."],
        "negative": [
            "Deberían ser más amables.",
            "Es menos amable.",
            "Dejó de funcionar.",
            "Un gran desastre.",
            "Es pesimo.",
        ],
        "neutral": ["Buenos días", "Hablé con Gloria ayer."],
    },
    "fr": {
        "positive": ["Je ne pourrais pas être plus content.", "Rien à redire."],
        "negative": [
            "Il aurait pu être plus aimable.",
            "Il est moins bon.",
            "Ça ne fonctionne pas.",
            "Une belle arnaque.",
        ],
    },
    "he": {"positive": ["וטעים", "הסרט הנהדר"], "negative": ["יקר ולא טעים", "והגרועים"]},
    "hi": {"positive": ["फिल्म अच्छी थी।"], "negative": ["फिल्म अच्छी नहीं थी।", "खाना खराब था।"]},
    "it": {
        "positive": ["Non potrei essere più contento.", "Vale la pena."],
        "negative": [
            "Potrebbe essere più gentile.",
            "È meno buono.",
            "Ha smesso di funzionare.",
            "Un gran disastro.",
        ],
        "neutral": ["Ho parlato con Gioia ieri."],
    },
    "ja": {
        "positive": ["旅行は楽しかったです。", "悪くない。", "高いけど美味しい。"],
        "negative": [
            *("旅行は楽しくなかった。", "美味しくありませんでした。", "あまり好きじゃない。"),
            *("満足できません。", "時間がないしつまらなかった。"),
        ],
        "neutral": ["明日説明します。"],
    },
    "ko": {
        "positive": ["날씨가 좋았어요.", "정말 예뻐요", "연기가 훌륭했다."],
        "negative": ["날씨가 좋지 않았어요.", "안좋아요", "재미가 없어요.", "나쁜 사람"],
    },
    "nl": {
        "positive": ["Ik kon niet blijer zijn.", "Het is de moeite waard."],
        "negative": [
            "Het personeel had wat vriendelijker gemogen.",
            "Het is minder goed.",
            "De app werkt niet.",
            "Een grote verspilling.",
        ],
        "neutral": ["Met vriendelijke groet"],
    },
    "pl": {
        "positive": ["Swietny film", "Brak problemów.", "Problemów nie było.", "Nie mogło być lepiej."],
        "negative": [
            *("Bardzo zalosny film.", "Brak windy.", "Łóżko jest zbyt wąskie.", "Kelner mógłby być miły."),
            *("Pilot nie działa.", "Przydałby się remont."),
        ],
        "neutral": ["Nie mam psa.", "To jest laska.", "Dzień dobry"],
    },
    "pt": {
        "positive": ["Não podia estar mais contente.", "Vale a pena."],
        "negative": [
            "Podia ser mais simpático.",
            "É menos bom.",
            "Parou de funcionar.",
            "Um grande desastre.",
        ],
        "neutral": ["Bom dia", "Falei com a Graça ontem."],
    },
    "ru": {
        "positive": ["Он веселый.", "хоро́шая книга"],
        "negative": ["День был ужасным.", "нехорошая книга", "Не хватает мест.", "Суп слишком горячий."],
        "neutral": ["Я не из Москвы.", "Честно говоря, я дома."],
    },
    "tr": {
        "positive": ["İYİ", "Otel güzeldi."],
        "negative": [
            *("KIRIK", "Filmi sevmedim.", "Hiç sevmiyorum.", "Onu özlemedik.", "Beğenememiştik."),
            *("Otel iyi değildi.", "Çorba lezzetsizdi."),
        ],
        "neutral": ["SINIR", "sınır"],
    },
    "zh": {
        "positive": ["我很喜歡這本書。", "他们都很开心"],
        "negative": ["這個菜很難吃。", "我不喜欢。", "不太好"],
        "neutral": ["他明年去美国。", "请说明一下。"],
    },
}


def lexicon_of(lang, code=None):
    signed = zip(WORDS[lang], (0.8, -0.8), strict=True)
    return Lexicon(
        [Entry(word, sign, origin="computed") for words, sign in signed for word in words.split()],
        code or lang,
    )


@pytest.mark.parametrize("lang", SENTENCES)
def test_sentences_as_people_write_them(lang):
    lexicon = lexicon_of(lang)
    wanted = {text: label for label, texts in SENTENCES[lang].items() for text in texts}
    assert {text: lexicon.score(text).label for text in wanted} == wanted


def test_an_explanation_points_into_the_text_as_written():
    text = "OK, 這部電影很無聊。"
    [word] = lexicon_of("zh", "zh-tw").score(text).words
    assert text[word.start : word.end] == "無聊"


@pytest.mark.parametrize("lang", ["zh", "ja", "ko"])
@given(run=st.text("好不無聊面白かったないー좋았어요!。a1😀𠮷\u3099", max_size=30))
def test_segments_follow_each_other_and_leave_no_letter_out(lang, run):
    found = list(segmented_pieces(run, segmenter_of(lang)))
    places = [at for piece in found for at in range(piece.start, piece.end)]
    assert places == sorted(set(places)) and all(piece.text for piece in found)
    assert {at for at, letter in enumerate(run) if letter.isalpha()} <= set(places)


def test_a_missing_segmenter_is_named(monkeypatch):
    monkeypatch.setitem(sys.modules, "ipadic", None)
    segmenter_of.cache_clear()
    with pytest.raises(LexgraphError, match=r'pip install "lexgraph\[ja\]"'):
        lexicon_of("ja").score("楽しい")


@given(word=st.text("aIİıißẞςΣёЁَجـ’", min_size=1))
def test_folding_twice_changes_nothing(word):
    for fold in (folded, *(folding(load_language(lang)) for lang in ("tr", "ru", "ar"))):
        assert fold(fold(word)) == fold(word) != ""


@pytest.mark.parametrize(
    ("lang", "written", "counted"),
    [
        ("de", "Freude", "freude"),
        ("de", "großartig", "grossartig"),
        ("tr", "KIRIK", "kırık"),
        ("zh", "無聊", "无聊"),
    ],
)
def test_a_word_is_as_common_in_any_case_or_script(lang, written, counted):
    known = KnownWords(lang)
    assert known.frequency(written) == known.frequency(counted) > 1e-6


def test_a_word_without_its_accents_is_not_guessed_where_it_could_be_either_sign():
    lexicon = Lexicon({"żółw": 0.5, "źółw": -0.5, "świetny": 0.8}, "pl")
    assert [word.word for word in lexicon.score("zolw swietny").words] == ["świetny"]


def test_accents_are_not_guessed_in_a_language_whose_words_are_unknown():
    assert Lexicon({"bẩn": -0.8}, "vi").score("ban").label == "neutral"
