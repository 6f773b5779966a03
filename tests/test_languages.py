import re

import pytest
from sources_helpers import of_type, read

from lexgraph import Lexicon
from lexgraph.embeddings.encoder_files import ENCODER_LANGUAGES
from lexgraph.errors import InputError, LexgraphError
from lexgraph.files.languages import load_language, shipped_codes
from lexgraph.languages import checked_language, language_file, list_languages
from lexgraph.languages.checking import check_language, try_rules
from lexgraph.model.records import Sense
from lexgraph.sources.catalogue import CATALOGUE
from lexgraph.sources.choosing import FORMATS, reader_for
from lexgraph.text.known_words import KnownWords

LEMMAS = "lemmas or inflections"


@pytest.mark.parametrize("code", sorted(ENCODER_LANGUAGES))
def test_a_shipped_language_needs_nothing_else(code, write):
    own_copy = load_language(write("copy.toml", language_file(code)))
    assert code in shipped_codes()
    assert own_copy.settings.values == load_language(code).settings.values
    assert [part.name for part in check_language(own_copy) if not part.present] in ([], [LEMMAS])
    assert sorted(own_copy.seeds.values()) == [-1] * 5 + [1] * 5
    assert own_copy.sources == ["usage"] or {CATALOGUE[name].lang for name in own_copy.sources} == {code}


def test_a_regional_code_has_its_languages_rules():
    brazilian = load_language("pt-BR")
    assert (brazilian.code, brazilian.has_rules, brazilian.seeds["bom"]) == ("pt-br", True, 1)


@pytest.mark.parametrize(
    ("code", "name"),
    [
        ("no", "Norwegian Bokmål"),
        ("zh-TW", "Chinese"),
        ("pt_BR", "Portuguese"),
        ("deu", "German"),
        ("iw", "Hebrew"),
    ],
)
def test_common_other_codes_find_their_language(code, name):
    language = load_language(code)
    assert language.name == name and KnownWords(language.code).frequency(next(iter(language.seeds)))


@pytest.mark.parametrize("code", sorted(ENCODER_LANGUAGES))
def test_a_seed_scores_before_a_noun_and_a_negator_turns_it(code):
    language = load_language(code)
    lexicon, after = Lexicon(language.seeds, code), language.settings.table("scoring").words("negators_after")
    for seed in language.seeds.keys() - {"right", "juist"}:  # as often "OK" and "precisely"
        negated = f"{seed} {after[0]}" if after else f"{language.negators[0]} {seed}"
        plain, turned = (
            lexicon.score(text).polarity * language.seeds[seed] for text in (f"{seed} x", negated)
        )
        assert plain > 0 > turned, seed


def test_no_default_source_forbids_commercial_use():
    defaults = {name for each in list_languages() for name in each.sources} - {"usage"}
    assert not [name for name in defaults if re.search(r"\bNC\b|commercial", CATALOGUE[name].licence)]


def test_the_list_says_what_was_measured(cli):
    listed = cli("language", "--list").stdout
    assert re.search("ur +Urdu +usage +nothing was measured", listed)
    assert re.search("de +German +omw-wiktionary-de .*SentiWS", listed)
    assert len(list_languages()) == 37


@pytest.mark.parametrize(
    ("lang", "header", "rows", "words"),
    [
        ("zh", "Chinese Open Wordnet\tcmn", ["cmn:lemma\t开心+的", "cmn:lemma\tC++"], ["开心", "C++"]),
        (
            "ar",
            "Arabic WordNet\tarb",
            ["arb:lemma\tكَرِيم", "arb:lemma:root\tكرم", "arb:lemma:brokenplural\tكرام"],
            ["كريم", "كرام"],
        ),
        ("ar", "Wiktionary\tarn", ["arb:lemma\tجيد\u200e", "arb:lemma\t!"], ["جيد"]),
        ("he", "Hebrew Wordnet\theb", ["heb:lemma\t!טוֹב"], ["טוב"]),
        (
            "tr",
            "Wiktionary\ttur",
            ["tur:lemma\tiyi, hoş", "tur:lemma\tVan, Türkiye"],
            ["iyi", "hoş", "Van, Türkiye"],
        ),
    ],
)
def test_an_omw_file_is_read_as_its_makers_meant(write, lang, header, rows, words):
    text = f"# {header}\turl\tCC0\n" + "".join(f"01123148-a\t{row}\n" for row in rows)
    assert [sense.form for sense in of_type(read(write("a.tab", text), lang), Sense)] == words


@pytest.mark.parametrize(
    ("lang", "stored", "typed"),
    [
        ("de", ["großartig", "süß", "Maße", "Masse"], ["GROSSARTIG", "SÜSS", "maße", "MASSE"]),
        ("tr", ["sınır", "sinir"], ["SINIR", "SİNİR"]),
        ("zh", ["无聊", "糟糕"], ["無聊", "糟糕"]),
        ("ar", ["جميل", "أمين"], ["جَمِيل", "امين"]),
    ],
)
def test_a_word_is_found_in_any_case_or_script(workspace, write, lang, stored, typed):
    rows = "".join(f"{stored[0]},synonym,{word}\n" for word in stored[1:])
    file = write("pairs.csv", f"word,relation,other\n{rows}")
    assert workspace.build(lang, sources=[file], seeds={typed[0]: 1, "absent": -1}, method="votes").lexicon[
        stored[0]
    ]
    assert [workspace.inspect(word).word for word in typed] == stored


def test_every_catalogue_entry_is_pinned_and_credited():
    for entry in CATALOGUE.values():
        assert re.fullmatch("[0-9a-f]{64}", entry.file.sha256)
        assert entry.format in FORMATS and entry.licence and entry.citation


def test_the_template_is_valid_as_it_is_and_with_its_examples(write):
    bare = write("bare.toml", language_file("eo"))
    assert load_language(bare).code == "eo"
    assert {"extraction rules", "negators"} < {part.name for part in check_language(bare) if not part.present}
    filled = write("filled.toml", re.sub(r'# (?=[\w"].* = |".*",$)', "", language_file("eo"), flags=re.M))
    assert check_language(filled)[0].present
    assert [link.relation for link in try_rules(filled, "a lack of joy")[0]] == ["ANTONYM"]


@pytest.mark.parametrize(
    ("text", "message"),
    [
        ("[seed]\ngood = 1", "unknown key 'seed'. Did you mean seeds"),
        ("[extraction]\nantonyms = []", "'extraction.antonyms'. Did you mean antonym"),
        ('[extraction]\nantonym = "not <word>"', "must be a list"),
        ('[extraction.inflections]\n"(" = ""', "no valid rule"),
        ("[spelling.always]\na = '\\2'", "no valid rule"),
        ("[seeds]\ngood = 5", "must be a number from -1 to 1"),
    ],
)
def test_a_slip_in_a_language_file_is_named_when_it_is_loaded(write, text, message):
    with pytest.raises(InputError, match=message):
        checked_language(write("mine.toml", f'code = "pl"\n{text}\n'))


def test_a_format_that_cannot_be_told(write):
    with pytest.raises(InputError, match="no format that lexgraph recognises"):
        reader_for(write("notes.txt", "Some notes.\n"))
    with pytest.raises(LexgraphError, match="'xls' is no source format"):
        reader_for(write("notes.txt", "Some notes.\n"), "xls")


def test_the_command_prints_checks_and_tries(cli):
    cli("language", "eo", "--output", "eo.toml")
    assert "Every run needs a file of seeds." in cli("language", "eo.toml", "--check").stdout
    assert re.search("sans <word> +ANTONYM +joie", cli("language", "fr", "--try", "Sans joie").stdout)


def test_a_users_language_builds_from_its_own_folder(workspace, write):
    write("polish/słownik.csv", "word,definition\ndobry,zacny\nniedobry,który nie jest dobry; podły\n")
    rules = '[extraction]\nsynonym = ["<word>"]\nantonym = ["który nie jest <word>"]'
    file = write("polish/pl.toml", f'code = "pl"\nsources = ["słownik.csv"]\nseeds.niedobry = -1\n{rules}')
    workspace.build(file, method="votes")
    polarities = {word: entry.polarity for word, entry in workspace.lexicon("pl", all=True).items()}
    assert polarities == {"niedobry": -1, "podły": -1, "dobry": 1, "zacny": 1}
    assert workspace.language("pl").seeds == {"niedobry": -1}  # and not the shipped ones
