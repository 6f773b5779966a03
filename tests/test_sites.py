from contextlib import suppress

import pytest
from hypothesis import given
from hypothesis import strategies as st

from lexgraph.errors import InputError, LexgraphError
from lexgraph.files.languages import load_language
from lexgraph.sources.crawl.pages import Page, UnreadablePage, read_page
from lexgraph.sources.crawl.site import load_site
from lexgraph.sources.extraction import Article

WIKTIONARY = load_site("wiktionary")
HEADINGS = {
    "2020": '<h{0}><span class="mw-headline">{1}</span><span class="mw-editsection">[edit]</span></h{0}>',
    "2024": '<div class="mw-heading"><h{0}>{1}</h{0}><span class="mw-editsection">[edit]</span></div>',
    "parsoid": '<section data-mw-section-id="1"><h{0}>{1}</h{0}>',
}


def link(word):
    return f'<span class="Latn" lang="pt"><a href="/wiki/{word}">{word}</a></span>'


def largo(generation):
    heading = HEADINGS[generation].format
    parts = [
        *(heading(2, "Italian"), heading(3, "Adjective"), "<ol><li>ample</li></ol>"),
        *(heading(4, "Synonyms"), f"<ul><li>{link('ampio')}</li></ul>"),
        *(heading(2, "Portuguese"), heading(3, "Etymology 1"), heading(4, "Adjective")),
        '<ol><li><span class="ib-content">of roads</span> wide',
        '<dl><dd><span class="nyms antonym">',
        f"{link('estreito')}, {link('Thesaurus:pequeno')}</span></dd></dl><ul><li>A quote.</li></ul></li>",
        '<li><span class="form-of-definition">inflection of largar</span></li></ol>',
        *(heading(5, "Synonyms"), f"<ul><li>{link('amplo')}</li></ul>"),
        *(heading(5, "Derived terms"), f"<ul><li>{link('largura')}</li></ul>"),
        *(heading(3, "References"), "<ol><li>Dictionary</li></ol>"),
        *(heading(2, "Spanish"), heading(3, "Adjective"), "<ol><li>long</li></ol>"),
    ]
    return f'<div class="mw-parser-output">{"".join(parts)}</div>'.encode()


@pytest.mark.parametrize("generation", HEADINGS)
def test_a_page_gives_only_the_language_asked_for(generation):
    page = Page(largo(generation), "utf-8")
    assert read_page(WIKTIONARY, page, "largo", "Portuguese") == [
        Article("largo", "adj", ("wide",), (("ANTONYM", "estreito"), ("SYNONYM", "amplo")))
    ]
    assert read_page(WIKTIONARY, page, "largo", "Spanish") == [Article("largo", "adj", ("long",))]
    assert read_page(WIKTIONARY, page, "largo", "Dutch") == []


@pytest.mark.parametrize(
    ("body", "message"),
    [
        (b"<h1>Are you human?</h1>", "block or login page"),
        (largo("2024").replace(b"h2", b"header"), "language_headings"),
        (largo("2024").replace(b"ol>", b"div>").replace(b"nyms", b"x"), "no definition"),
        (b"<div>" * 5000, "nests deeper"),
    ],
    ids=["block", "sections", "definitions", "nesting"],
)
def test_changed_markup_is_not_taken_for_an_empty_entry(body, message):
    with pytest.raises(UnreadablePage, match=message):
        read_page(WIKTIONARY, Page(body), "largo", "Portuguese")


def test_dicionario_abertos_answers():
    site = load_site("dicionario-aberto")
    xml = (
        "<entry><form><orth>Infeliz</orth></form><sense><gramGrp>adj.</gramGrp>"
        "<def>\\nTriste: _dia infeliz_.\\n</def></sense><sense><usg>Gír.</usg><def>Gato.</def></sense>"
        "<etym>(De _in..._ + _feliz_)</etym></entry>"
    )
    assert read_page(site, Page(f'[{{"xml": "{xml}"}}]'.encode()), "infeliz", "") == [
        Article("infeliz", "adj", ("Triste",)),
        Article("infeliz", "adj", ("Gato.",), origin="De in- feliz", marginal=True),
    ]
    assert read_page(site, Page(b"[]"), "x", "") == []
    with pytest.raises(UnreadablePage, match="not JSON"):
        read_page(site, Page(b'{"error": "slow down"}'), "x", "")


def test_a_word_stays_one_piece_of_the_address():
    assert WIKTIONARY.url("../a b?c#é") == "https://en.wiktionary.org/wiki/..%2Fa_b%3Fc%23%C3%A9"


@pytest.mark.parametrize(
    ("line", "message"),
    [
        ('address = "https://{word}.example.org/"', "'address' must look like"),
        ('address = "file:///etc/{word}"', "'address' must look like"),
        ('select.definitions = "ol >"', "'select.definitions' is no CSS selector"),
        ('select.synonym = "a"', "Did you mean synonyms"),
        ("delay = 0", "at least 0.1 seconds"),
    ],
)
def test_a_slip_in_a_description_is_named(write, line, message):
    with pytest.raises(InputError, match=message):
        load_site(write("site.toml", f'based_on = "wiktionary"\n{line}\n'))


def test_a_site_must_suit_the_language():
    with pytest.raises(LexgraphError, match="Give lang='pt'"):
        load_site("dicionario-aberto").check_serves(load_language("nl"))
    with pytest.raises(LexgraphError, match="its English name"):
        WIKTIONARY.check_serves(load_language("xx"))


@given(
    st.integers(0, 1200), st.integers(0, 80), st.binary(max_size=4) | st.text('<![&#x;/>"').map(str.encode)
)
def test_damaged_pages_fail_only_with_a_message(at, cut, junk):
    body = largo("2024")
    with suppress(UnreadablePage):
        articles = read_page(
            WIKTIONARY, Page(body[:at] + junk + body[at + cut :], "no-such"), "a", "Portuguese"
        )
        assert all(article.definitions or article.listed for article in articles)
