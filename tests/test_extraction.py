import unicodedata

import pytest
from hypothesis import given
from hypothesis import strategies as st
from sources_helpers import edges, of_type

from lexgraph.errors import InputError
from lexgraph.files.languages import load_language
from lexgraph.files.toml_tables import TomlTable
from lexgraph.model import normal_form
from lexgraph.model.records import Link
from lexgraph.sources.extraction import Article, Extractor
from lexgraph.sources.extraction_rules import Rules
from lexgraph.sources.spelling import Spelling

PORTUGUESE = load_language("pt")


def extracted(text, lang="pt", entries=(), pos=None, **options):
    extractor = Extractor(load_language(lang), set(entries).__contains__, **options)
    return {edge.removeprefix("_ ") for edge in edges(extractor.records(Article("_", pos, (text,))))}


def test_the_papers_example_gives_its_edges_with_rule_and_phrase():
    definitions = ("oposto à justiça", "que não é justo; arbitrário; ilegal", "que tem o poder de decidir")
    extractor = Extractor(PORTUGUESE, lambda form: False)
    links = of_type(extractor.records(Article("injusto", "adj", definitions)), Link)
    assert [(link.relation, link.target, link.rule, link.phrase) for link in links] == [
        ("ANTONYM", "justiça", "oposto à <word>", "oposto à justiça"),
        ("ANTONYM", "justo", "que não é <word>", "que não é justo"),
        ("SYNONYM", "arbitrário", "<word>", "arbitrário"),
        ("SYNONYM", "ilegal", "<word>", "ilegal"),
    ]
    assert extractor.rules_fired == {"<word>": 2, "oposto à <word>": 1, "que não é <word>": 1}
    assert extractor.unmatched_shapes == {"que tem o poder de <word>": 1}


@pytest.mark.parametrize(
    ("lang", "text", "expected"),
    [
        ("pt", "Que não tem graça nem encanto.", {"! graça", "! encanto"}),
        ("pt", "Que não tem força, vigor; fraco.", {"! força", "= fraco"}),
        ("pt", "Cruel (falando-se de gente, animais).", {"= cruel"}),
        ("pt", "Coisa; planta; bondade.", {"= bondade"}),
        ("pt", "Relativo a Portugal.", set()),
        ("en", "1) Not kind. 2) Full of spite; 42", {"! kind", "= spite"}),
        ("nl", "zonder vreugde; op een sombere wijze", {"! vreugde", "= sombere"}),
        ("fr", "Qui n’est pas juste ; plein d'ardeur", {"! juste", "= ardeur"}),
        ("de", "Ohne Freude; Traurig; Kummer", {"! Freude", "= traurig", "= Kummer"}),
        ("es", "Falto de gracia; muy torpe.", {"! gracia", "= torpe"}),
        ("it", "Privo d'amore; che è crudele", {"! amore", "= crudele"}),
        ("xx", "not kind; harsh", {"= harsh"}),
    ],
)
def test_rules_match_whole_phrases(lang, text, expected):
    assert extracted(text, lang) == expected


def test_a_noun_before_a_clause_is_a_class_and_no_synonym():
    assert extracted("Vaso, em que se guardam flores.", pos="noun") == set()
    assert extracted("Bondoso, que gosta de ajudar todos.", pos="adj") == {"= bondoso"}


@pytest.mark.parametrize(
    ("text", "entries", "expected"),
    [
        ("Que tem virtudes", ["virtude"], "= virtude"),
        ("Que tem virtudes", ["virtude", "virtudes"], "= virtudes"),
        ("Pessoa bondosa", ["bondoso"], "= bondoso"),
        ("Coisa estragada", ["estragar"], "= estragado"),
        (unicodedata.normalize("NFD", "Que tem ódio"), ["ódio"], "= ódio"),
    ],
)
def test_a_word_finds_its_headword(text, entries, expected):
    assert extracted(text, entries=entries) == {expected}


def test_a_verb_brings_its_participle():
    assert edges(Extractor(PORTUGUESE, lambda form: False).records(Article("errar"))) == {"errar = errado"}


def test_english_definitions_link_to_bridge_words_by_english_rules():
    assert extracted("not fair; full of lies", definition_lang="en") == {"! fair@en", "= lie@en"}


@pytest.mark.parametrize(
    "pair",
    [
        "effeito:efeito",
        "óptimo:ótimo",
        "êrro:erro",
        "phantasia:fantasia",
        "deshumano:desumano",
        "acção:ação",
        "chímica:química",
        "prompto:pronto",
        "fôlha-santa:folha-santa",
        "pacto:pacto",
        "apto:apto",
        "sábia:sábia",
        "pôr:pôr",
        "avó:avó",
    ],
)
def test_the_modern_word_behind_a_1913_spelling(pair):
    old, modern = pair.split(":")
    assert Spelling(PORTUGUESE, historical=True).modern(old) == modern


def test_a_modern_dictionary_keeps_its_loans_and_rare_words():
    modern = Spelling(PORTUGUESE).modern
    assert [modern(word) for word in ("bullying", "zyphollo", "effeito")] == [
        "bullying",
        "zyphollo",
        "efeito",
    ]


def test_a_spelling_that_is_still_in_use_stays_a_word():
    extractor = Extractor(PORTUGUESE, lambda form: False, historical=True)
    assert edges(extractor.records(Article("óptimo"))) == {"ótimo = óptimo"}
    assert edges(extractor.records(Article("effeito"))) == set()


def test_an_open_ended_rule_yields_to_an_exact_one():
    rules = Rules(TomlTable("", {"synonym": ["very <word> ..."], "antonym": ["very little <word>"]}))
    assert rules.match(["very", "little", "joy"])[:2] == ("very little <word>", "ANTONYM")
    assert rules.match(["very", "kind", "to", "all"])[:2] == ("very <word> ...", "SYNONYM")
    assert rules.match(["very", "kind"]) is None


@pytest.mark.parametrize("rule", ["not", "<word> <word>", "un<word>", "[very much] <word>", "... <word>"])
def test_a_faulty_rule_is_named(rule):
    with pytest.raises(InputError, match="'antonym' holds"):
        Rules(TomlTable("mine.toml", {"antonym": [rule]}))


@given(st.lists(st.sampled_from(["<word>", "a|b", "[a]", "[", "|", "...", "\\", "+", "(", "a"]), max_size=5))
def test_any_rule_is_refused_or_usable(parts):
    try:
        match = Rules(TomlTable("", {"synonym": [" ".join(parts)]})).match(["a", "x"])
    except InputError:
        return
    assert match is None or "<word>" in match.rule


WORDS = st.sampled_from(["que", "não", "tem", "ou", "Bom", "êrro", ",", ";", "(", ")", "l'", "\u0301", "-"])


@given(st.lists(WORDS | st.text(max_size=4), max_size=12).map(" ".join), st.sampled_from(["pt", "fr"]))
def test_any_text_gives_only_normal_forms(text, lang):
    extractor = Extractor(load_language(lang), lambda form: False, historical=True)
    for link in of_type(extractor.records(Article("x", None, (text,))), Link):
        assert link.target == normal_form(link.target) != ""
