"""The WNDB, WN-LMF and relation table readers, without a database."""

import gzip
import io
import lzma
import shutil
import tarfile

import pytest
from hypothesis import given
from hypothesis import strategies as st
from wordnets import SYNSETS, lmf_text, write_wndb

from lexgraph import InputError, LexgraphError
from lexgraph.files.languages import load_language
from lexgraph.model import normal_form
from lexgraph.sources.choosing import reader_for
from lexgraph.sources.contents import Contents
from lexgraph.sources.reader import Reading
from lexgraph.sources.relations import write_relations


def read(path, format=None, lang="en"):
    return Contents(lang, reader_for(path, format).read(Reading(path, path.name, load_language(lang))))


def links(contents):
    forms = [form for _, form in contents.words]
    pairs = [(a, relation, b) for relation, found in contents.implied_links([]).items() for a, b in found]
    return {(forms[a], relation, forms[b]) for a, relation, b in [*contents.links, *pairs]}


def test_wndb_words_senses_and_links(tmp_path):
    contents = read(write_wndb(tmp_path / "dict"))
    forms = {form for _, form in contents.words}
    assert {"afraid", "high spirits", "Turkey", "turkey"} <= forms
    assert len(contents.synsets) == len(SYNSETS)
    assert sorted(sense.rank for sense in contents.senses.values() if sense.form == "good") == [0, 0, 1]
    found = links(contents)
    assert {
        ("afraid", "ANTONYM", "brave"),
        ("awful", "NEAR_SYNONYM", "bad"),
        ("fair", "SYNONYM", "just"),
    } <= found
    assert ("fearful", "ANTONYM", "fearless") not in found  # an antonym joins only the two words named
    good = next(iter(contents.synsets.values()))
    assert (good.gloss, good.examples) == ("having qualities that please", ("a good meal",))


def test_a_copy_with_other_offsets_is_not_taken_for_wordnet_3(tmp_path):
    contents = read(write_wndb(tmp_path / "dict"))
    assert not contents.about.same_as
    assert not any(synset.startswith("wordnet:3.0:") for synset in contents.synsets)


@pytest.mark.parametrize("kind", ["zip", "gztar", "xztar"])
def test_wndb_reads_the_same_from_an_archive_and_with_crlf(tmp_path, kind):
    plain = read(folder := write_wndb(tmp_path / "dict"))
    for file in folder.iterdir():
        file.write_bytes(file.read_bytes().replace(b"\n", b"\r\n") + b"\r\n")
    packed = read(tmp_path / shutil.make_archive("packed", kind, tmp_path, "dict"))
    assert (packed.synsets, packed.senses) == (plain.synsets, plain.senses)


def test_paths_and_links_in_an_archive_reach_nothing(tmp_path):
    data = write_wndb(tmp_path / "dict") / "data.adj"
    with tarfile.open(tmp_path / "links.tar", "w") as tar:
        link = tarfile.TarInfo("../data.adj")
        link.type, link.linkname = tarfile.SYMTYPE, str(data)
        tar.addfile(link)
    with pytest.raises(InputError, match="no WordNet data files"):
        read(tmp_path / "links.tar", "wndb")


@pytest.mark.parametrize(
    ("name", "pack"), [("a.xml", bytes), ("a.xml.gz", gzip.compress), ("a.xml.xz", lzma.compress)]
)
def test_lmf_gives_the_same_graph_as_wndb(tmp_path, write, name, pack):
    from_lmf, from_wndb = read(write(name, pack(lmf_text().encode()))), read(write_wndb(tmp_path / "dict"))
    assert links(from_lmf) == links(from_wndb)
    assert sorted(link.kind for link in from_lmf.synset_links) == sorted(
        link.kind for link in from_wndb.synset_links
    )
    assert from_lmf.synsets["small:1:table"].ili is None
    assert from_lmf.about.licence == "CC0"


@pytest.mark.parametrize(
    ("old", "new", "message"),
    [
        ('synset="good"', 'synset="gone"', "line 5: names the synset 'gone'"),
        ('<Lemma writtenForm="good"', "<Lemma", "line 4: <Lemma> lacks its 'writtenForm'"),
        ("</Lexicon>", "", "not well-formed"),
        ('language="en"', 'language="sv"', "Give lang='sv'"),
        ("<LexicalResource>", '<!DOCTYPE a [<!ENTITY e SYSTEM "file:///x">]><LexicalResource>', "XML entity"),
        ("</Lexicon>", "<a>" * 200, "nest deeper"),
        ('writtenForm="good"', f'writtenForm="{"g" * 600}"', "limit of 500"),
    ],
)
def test_bad_lmf_names_its_cause(write, old, new, message):
    with pytest.raises(InputError, match=message):
        read(write("bad.xml", lmf_text().replace(old, new, 1)))


CLEAN = {("good", "SYNONYM", "very fine"), ("good", "ANTONYM", "bad")}


@pytest.mark.parametrize(
    "text",
    [
        "good,SYNONYM,very fine\ngood,ANTONYM,bad\n",
        "# a comment\ngood   SYN very_fine 0.9\n\ngood ANT bad\n",
        "\ufeffMy links;;\r\nWord;Relation;Other\r\n;;\r\ngood;synonym;very fine\r\ngood;Antonym;bad\r\n",
        "My links\rgood\tSINONIMO_ADJ_DE\tvery fine\rgood\tANTONIMO_ADJ_DE\tbad\ra\tHIPERONIMO_DE\tb",
        'target,word,relation\n"very fine",good,syn\nbad,good,ant\n',
        "Links from the 2020 survey\nsecond edition\ngood, syn, very fine\ngood, ant, bad\n",
    ],
)
def test_relation_tables_as_people_save_them(write, text):
    assert links(read(write("links.txt", text))) == CLEAN


@pytest.mark.parametrize(
    ("text", "message"),
    [
        ("a,syn,b\nc,cousin,d\n", "line 2: 'cousin' is no relation"),
        ("a,cousin,b\n", "line 1: 'cousin' is no relation"),
        ("a,syn,b\nc,syn\n", "line 2: has fewer than three"),
        ("a,sn,b\nc,syn,d\n", "line 1: 'sn' is no relation"),
        ("a,syn,b\n,syn,d\n", "line 2: a word is missing"),
        (b"a,syn,b\ncaf\xe9,syn,d\n", "line 2: is not UTF-8"),
    ],
)
def test_a_bad_row_is_named_by_its_line(write, text, message):
    with pytest.raises(InputError, match=message):
        read(write("links.csv", text))


words = (
    st.text(st.characters(exclude_categories=["Cs", "Cc"]), min_size=1, max_size=8)
    .map(normal_form)
    .filter(bool)
)
odd_words = st.sampled_from(["#x", "=1+1", "'=1", '"', "a,b", "relation", "syn", "[red]x", "'}) DELETE"])
rows = st.tuples(
    words | odd_words, st.sampled_from(["SYNONYM", "ANTONYM", "NEAR_SYNONYM"]), words | odd_words
)


@given(rows=st.lists(rows.filter(lambda row: row[0] != row[2]), min_size=1, max_size=5))
def test_written_relations_read_back_unchanged(write, rows):
    write_relations(rows, stream := io.StringIO())
    assert links(read(write("links.tsv", stream.getvalue()))) == set(rows)


@given(data=st.data())
def test_damaged_input_only_ever_raises_our_error(tmp_path, write, data):
    folder = write_wndb(tmp_path / "dict")
    samples = {
        "wndb": folder / data.draw(st.sampled_from(["data.adj", "index.adj"])),
        "lmf": write("a.xml", lmf_text()),
        "relations": write("a.csv", "word,relation,other\ngood,syn,fine\ngood,ant,bad\n"),
    }
    format = data.draw(st.sampled_from(sorted(samples)))
    content = samples[format].read_bytes()
    at = data.draw(st.integers(0, len(content)))
    noise = data.draw(st.binary(max_size=3) | st.sampled_from([b'"', b" ", b"\n", b"-1", b"ff", b"<Sense/>"]))
    samples[format].write_bytes(content[:at] + noise + content[at + data.draw(st.integers(0, 40)) :])
    try:
        contents = read(folder if format == "wndb" else samples[format], format)
    except LexgraphError as error:
        assert str(tmp_path) in str(error)
    else:
        assert all(form == normal_form(form) for _, form in contents.words)
