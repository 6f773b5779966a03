import gzip
import json
import unicodedata
import zipfile
from contextlib import suppress

import openpyxl
import pytest
from hypothesis import given
from hypothesis import strategies as st
from sources_helpers import DAMAGE, edges, of_type, read

from lexgraph.errors import InputError, LexgraphError
from lexgraph.model.records import Definition, Needs, Word
from lexgraph.sources.choosing import reader_for

ABERTO = """\
* *Óptimo*,^1 (_ó_)
_adj._
Muito bom; excellente: _um dia, soberbo_.
Que não tem defeito _ou_ mancha. Cf. Fulano, _Obra_, 3.
_M._
Perfeição.
* _Gír._
Chapéu.
_Óptimo de todo_, maravilha.
(Lat. _optimus_)

*Infeliz*,
_adj._
(V. _desgraçado_^2)
(De _in..._ + _feliz_)

*Anti...*,
_pref._
Contra.
"""
ABERTO_EDGES = {
    *("ótimo = bom", "ótimo = excelente", "ótimo ! defeito", "ótimo ! mancha", "ótimo = perfeição"),
    *("ótimo = óptimo", "infeliz = desgraçado", "infeliz ! feliz"),
}
SHEET = [
    ["Word", "Part of speech", "Definition", "Synonyms", "Antonyms"],
    ["kind", "adj.", "Full of warmth; not cruel.", "gentle, caring", "unkind; harsh (of words)"],
    ["joy", "n", "", "delight", "-"],
]
SHEET_EDGES = {
    *("kind = warmth", "kind ! cruel", "kind = gentle", "kind = caring", "kind ! unkind", "kind ! harsh"),
    "joy = delight",
}


def as_csv(rows, separator=","):
    return "".join(separator.join(f'"{cell}"' for cell in row) + "\n" for row in rows)


def as_jsonl(*entries):
    return "".join(json.dumps(entry) + "\n" for entry in entries)


def test_dicionario_aberto_entries(write):
    records = read(write("O.txt", ABERTO), "pt")
    assert edges(records) == ABERTO_EDGES
    assert [word[:2] for word in of_type(records, Word)[:2]] == [("ótimo", "adj"), ("ótimo", "noun")]
    assert Definition("ótimo", "Chapéu.", "noun") in records


def test_dicionario_aberto_as_zip_or_folder_leaves_out_proper_names(write, tmp_path):
    files = {"txts/O.txt": "\ufeff" + ABERTO.replace("\n", "\r\n"), "txts/Geo.txt": "*Roma*,\nCidade.\n"}
    with zipfile.ZipFile(tmp_path / "txts.zip", "w") as archive:
        for name, text in files.items():
            archive.writestr(name, text)
            write(name, text)
    assert edges(read(tmp_path / "txts.zip", "pt")) == edges(read(tmp_path / "txts", "pt")) == ABERTO_EDGES


@pytest.mark.parametrize(
    "text",
    [
        as_csv(SHEET),
        "\ufeff" + as_csv([["My dictionary"], [], *SHEET, ["", ""]], ";").replace("\n", "\r\n"),
        as_csv([row[::-1] for row in SHEET], "\t"),
        as_csv([[cell.upper() for cell in SHEET[0]], *([row[0].title(), *row[1:]] for row in SHEET[1:])]),
    ],
)
def test_a_spreadsheet_as_people_save_it(write, text):
    records = read(write("words.csv", text))
    assert edges(records) == SHEET_EDGES
    assert [word[:2] for word in of_type(records, Word)] == [("kind", "adj"), ("joy", "noun")]


def test_a_workbook(tmp_path):
    workbook = openpyxl.Workbook()
    for row in SHEET:
        workbook.active.append(row)
    workbook.save(tmp_path / "words.xlsx")
    assert edges(read(tmp_path / "words.xlsx")) == SHEET_EDGES


def test_columns_by_order_or_by_header(write):
    bare = write("bare.csv", as_csv([[str(number), *row] for number, row in enumerate(SHEET[1:])]))
    assert (
        edges(read(bare, format="spreadsheet", columns="-,word,pos,definition,synonyms,antonyms"))
        == SHEET_EDGES
    )
    named = write("named.csv", "Hasło,Definition,Opis\nkind,ignored,not cruel\n")
    assert edges(read(named, format="spreadsheet", columns="word=hasło,definition=Opis")) == {"kind ! cruel"}
    with pytest.raises(LexgraphError, match="'meening', which is no column"):
        read(named, format="spreadsheet", columns="word,meening")


def test_capitals_stay_where_they_mean_something(write):
    english = write("en.csv", "word,synonyms\nTurkey,Anatolia\nturkey,Flop\nflop,dud\n")
    assert edges(read(english)) == {"Turkey = Anatolia", "turkey = flop", "flop = dud"}
    german = write("de.csv", "Wort,Wortart,Synonyme\nFreude,Subst.,Glück\nGut,Adj.,Schön\n")
    assert edges(read(german, "de")) == {"Freude = Glück", "gut = schön"}


def test_composed_and_decomposed_accents_are_one_word(write):
    text = "palavra,definição\n" + unicodedata.normalize("NFD", "ódio,rancor\n") + "ira,ódio\n"
    assert edges(read(write("pt.csv", text), "pt")) == {"ódio = rancor", "ira = ódio"}


def test_a_row_without_its_word_is_named(write):
    with pytest.raises(InputError, match="line 3: a word is missing"):
        read(write("words.csv", "word,definition\nkind,gentle\n,harsh\n"))


def test_a_table_of_relations_about_the_word_word_is_no_spreadsheet(write):
    assert reader_for(write("edges.csv", "word,synonym,term\ngood,antonym,bad\n")).format == "relations"


def test_english_definitions_are_noticed_without_being_named(write):
    rows = "".join(
        f"palavra{'s' * count},full of kindness and honest friendship; gentle\n" for count in range(9)
    )
    records = read(write("bilingual.csv", "word,definition\n" + rows), "pt")
    assert "palavra = gentle@en" in edges(records)
    assert Needs("wordnet-3.0") in records


def test_kaikki_keeps_one_language_and_its_real_words(write):
    senses = [{"glosses": ["Amplo; que não é estreito."]}, {"glosses": ["Generoso."], "tags": ["archaic"]}]
    text = as_jsonl(
        {"word": "largo", "lang_code": "es", "pos": "adj", "senses": [{"glosses": ["Extenso."]}]},
        {"word": "largo", "lang_code": "pt", "pos": "adj", "senses": senses, "synonyms": [{"word": "vasto"}]},
        {"word": "largos", "lang_code": "pt", "senses": [{"glosses": ["plural"], "tags": ["form-of"]}]},
        {"word": "Lisboa", "lang_code": "pt", "pos": "name", "senses": [{"glosses": ["Cidade."]}]},
        {"title": "larguíssimo", "redirect": "largo"},
    )
    records = read(write("pt.jsonl.gz", gzip.compress(text.encode())), "pt")
    assert edges(records) == {"largo = amplo", "largo ! estreito", "largo = vasto"}
    assert {word.form for word in of_type(records, Word)} == {"largo"}


def test_kaikkis_english_edition_is_bilingual(write):
    sense = {"glosses": ["wide"], "links": [], "antonyms": [{"word": "estreito"}]}
    records = read(write("a.jsonl", as_jsonl({"word": "largo", "lang_code": "pt", "senses": [sense]})), "pt")
    assert edges(records) == {"largo = wide@en", "largo ! estreito"}
    assert Definition("largo", "wide", None, "en") in records


def test_the_antonyms_of_another_words_thesaurus_page_are_no_antonyms(write):
    antonyms = [
        {"word": "Thesaurus:bad"},
        {"word": "fine", "source": "Thesaurus:bad"},
        {"word": "evil", "source": "Thesaurus:good"},
    ]
    entry = {"word": "good", "lang_code": "en", "senses": [], "antonyms": antonyms}
    assert edges(read(write("en.jsonl", as_jsonl(entry)))) == {"good ! evil"}


@pytest.mark.parametrize(
    ("line", "message"),
    [
        ('{"word": "a", "lang_code": "fr", "senses": []}', "no entry whose lang_code is 'en'. It has 'fr'"),
        ('{"word": "a", "lang_code": "en", "sen', "line 1: is no whole JSON entry"),
        ('{"word": "a", "lang_code": "en", "senses": 3}', "line 1: 'senses' is not the list"),
        ('{"word": "\\ud800", "lang_code": "en"}', "line 1: .* no character"),
        ('{"lang_code": "en", "a": ' + "[" * 100_000 + "}", "line 1: is no whole JSON entry"),
    ],
    ids=["language", "cut", "type", "surrogate", "nesting"],
)
def test_a_faulty_kaikki_file(write, line, message):
    with pytest.raises(InputError, match=message):
        read(write("a.jsonl", line))


KEYS = st.sampled_from(["word", "pos", "senses", "glosses", "tags", "synonyms", "antonyms", "source"])
VALUES = st.recursive(
    st.none() | st.integers() | st.text(max_size=5),
    lambda inner: st.lists(inner, max_size=3) | st.dictionaries(KEYS, inner, max_size=4),
)


@given(entry=st.dictionaries(KEYS, VALUES))
def test_fuzzed_kaikki_entries_fail_only_with_a_message(write, entry):
    with suppress(LexgraphError):
        records = read(write("a.jsonl", as_jsonl({"word": "a", **entry, "lang_code": "en"})))
        assert all(word.form for word in of_type(records, Word))


@pytest.mark.parametrize(("format", "clean"), [("dicionario-aberto", ABERTO), ("spreadsheet", as_csv(SHEET))])
@given(damage=DAMAGE)
def test_damaged_dictionaries_fail_only_with_a_message(write, format, clean, damage):
    path = write("damaged.txt", damage(clean.encode()))
    with suppress(LexgraphError):
        assert all(word.form for word in of_type(read(path, "pt", format), Word))
    with suppress(LexgraphError):
        reader_for(path)


def test_ingest_counts_rules_and_inspect_shows_rule_and_phrase(workspace, cli, write):
    rows = "word,definition\nunkind,Not kind; given to sneering\nkind,gentle\n"
    printed = cli("ingest", write("words.csv", rows), "--lang", "en", "--unmatched", "5").stdout
    assert "not <word>" in printed and "given to <word>" in printed
    workspace.propagate(seeds={"unkind": -1, "absent": 1}, method="votes")
    shown = cli("inspect", "unkind").stdout
    assert "not <word>" in shown and "Not kind" in shown


def test_bridge_words_carry_votes_and_are_not_exported(workspace, small_wordnet, write):
    rows = "word,definition\ndobry,good\nzacny,good\nkiepski,not good\n"
    workspace.ingest(write("pl.csv", rows), lang="pl", definition_lang="en")
    workspace.propagate(seeds={"dobry": 1, "absent": -1}, method="votes")
    polarities = {word: entry.polarity for word, entry in workspace.lexicon(all=True).items()}
    assert polarities == {"dobry": 1, "zacny": 1, "kiepski": -1}
