"""Lexicons, gold lists, corrections and sources whose values could be misread."""

import io
import json
import tarfile

import pytest
from sources_helpers import edges, of_type, read

from lexgraph import InputError, LexgraphError, Lexicon
from lexgraph.curation.corrections import read_corrections
from lexgraph.curation.ratings.table import read_ratings
from lexgraph.evaluation.words_gold import read_gold
from lexgraph.files.lexicons import FORMATS, read_entries
from lexgraph.files.lexicons.counting_formats import COUNTING_FORMATS
from lexgraph.model.records import Needs, Sense, SynsetLink
from lexgraph.sources.relations import write_relations


def polarities(file):
    return {entry.word: entry.polarity for entry in read_entries(file)}


@pytest.mark.parametrize(
    ("content", "message"),
    [
        ("word,sentiment,score\nsnug,positive,0.7\ndamp,negative,0.6\n", "line 3: 'damp' is negative under"),
        ("word,polarity,label\nsnug,0.7,POS\ndamp,0.6,NEG\n", "line 3: 'damp' is negative under 'label'"),
        ("term;sign;value\ndamp;-1;0,6\n", "line 2: 'damp' is negative under 'sign'"),
        ("word,kind,score\nsnug,positive,1\ndamp,negative,0.5\n", "line 3: 'damp' is negative under 'kind'"),
        ("snug\t5\nfair\t3\ndamp\t1\n", "run from 1 to 5"),
        ("word,polarity\nsnug,4\ndamp,1\n", "run from 1 to 4"),
        ("snug,7.5\ndamp,2.1\n", "run from 2.1 to 7.5"),
        ("Word\tValence\nsnug\t0.9\nwall\t0.5\ndamp\t0.1\n", "run from 0.1 to 0.9"),
        ("snug,3\ndamp,-2\nfair,1\n", "run from -2 to 3"),
        ("word,polarity,note\nsnug,0,5\n", "line 2: '0,5' may be one number"),
        ("word,polarity,seen\nsnug,1,\ndamp,-0,25\n", "line 3: '-0,25' may be one number"),
        ("word,polarity,reliability\nsnug,0,5\n", "line 2: '0,5' may be one number"),
        ("snug,0.5\ndamp,-1\nTotal,-0.5\n", "line 3: holds the sum"),
        ("word,value,score\nsnug,1,0.5\n", "both 'score' and 'value' may hold the polarity"),
        ("snug|ADJX\t0.5\nklamm\t-0.5\n", "line 2: .* is no row of SentiWS"),
    ],
)
def test_a_lexicon_that_reads_two_ways_is_refused(write, content, message):
    with pytest.raises(InputError, match=message):
        read_entries(write("words.txt", content))


@pytest.mark.parametrize(
    ("content", "expected"),
    [
        ("word,sentiment,score\nsnug,positive,0.7\ndamp,negative,-0.6\n", {"snug": 0.7, "damp": -0.6}),
        ("word,sentiment\nsnug,positive\ndamp,negative\n", {"snug": 1, "damp": -1}),
        ("word,polarity,label\ncheap,0.5,negative\ndamp,-1,negative\n", {"cheap": 0.5, "damp": -1}),
        ("word,polarity,seen\nwall,0,15\nsnug,1,4\n", {"wall": 0, "snug": 1}),
        ("word,polarity\nsnug,0.9\nfair,0.3\nwall,0\n", {"snug": 0.9, "fair": 0.3, "wall": 0}),
    ],
)
def test_its_clear_neighbours_are_read(write, content, expected):
    assert polarities(write("words.csv", content)) == expected


def test_sentiws_with_its_inflected_forms(write):
    content = "wohlig|ADJX\t0.25\twohlige,Muff\r\nMuff|NN\t-0.5\tMuffs\r\nleider|ADV\t-0.125\r\n"
    entries = {entry.word: (entry.polarity, entry.pos) for entry in read_entries(write("de.txt", content))}
    assert entries == {
        **dict.fromkeys(("wohlig", "wohlige"), (0.25, ("adj",))),
        **dict.fromkeys(("Muff", "Muffs"), (-0.5, ("noun",))),
        "leider": (-0.125, ("adv",)),
    }
    assert read_gold("de.txt")["Muffs"].label == "negative"


@pytest.mark.parametrize(
    "above", ["", "word{0}emotion{0}association\n", "About this list,\nin prose.\n\n.....\n"]
)
@pytest.mark.parametrize("separator", "\t,")
def test_nrc_takes_its_two_signs(write, above, separator):
    flags = {"snug": "101", "damp": "010", "wild": "111", "wall": "000"}
    content = above.format(separator) + "".join(
        separator.join((word, category, flag)) + "\n"
        for word, own in flags.items()
        for category, flag in zip(("joy", "negative", "positive"), own, strict=True)
    )
    assert polarities(write("en.txt", content)) == {"snug": 1, "damp": -1, "wild": 0, "wall": 0}


def gold(write, values, **options):
    rows = "".join(f"w{at},{value}\n" for at, value in enumerate(values))
    return "".join(word.label[2] for word in read_gold(write("gold.csv", rows), **options).values())


@pytest.mark.parametrize("code", [-99, -9, -1, 9, 99, 999])
def test_a_code_for_a_missing_value_sets_no_scale(write, code):
    with pytest.raises(LexgraphError, match=f"and {code} stands apart"):
        gold(write, [1, 2, 3, 4, 5, code])


def test_nor_does_it_widen_the_neutral_band(write):
    with pytest.raises(LexgraphError, match="-99 stands apart"):
        gold(write, [1, 2, 3, 4, 5, -99], neutral_at=3)


@pytest.mark.parametrize(
    ("values", "labels"),  # the third letter of negative, neutral and positive
    [
        ([1, 2, 3, 4, 5], "gguss"),
        ([-3, 2, 3], "gss"),
        ([-1, 0.2, 0.5, 1], "gsss"),
        ([-2, -1, 0, 1, 2], "gguss"),
    ],
)
def test_ordinary_gold_scales(write, values, labels):
    assert gold(write, values) == labels


@pytest.mark.parametrize(
    ("content", "message"),
    [
        ("word,sentiment,score\nsnug,positive,0.2\ndamp,negative,0.9\n", "line 3: 'damp' is negative"),
        ("word,rating,note\nsnug,7,5\ndamp,2,25\n", "line 2: '7,5' may be one number"),
    ],
)
def test_a_gold_list_that_reads_two_ways_is_refused(write, content, message):
    with pytest.raises(InputError, match=message):
        read_gold(write("gold.csv", content))


def test_opposite_corrections_are_refused_and_a_repeat_is_not(write):
    assert len(read_corrections(write("a.csv", "word,polarity\nwild,1\nwild,1\n"), lambda: "en")) == 2
    with pytest.raises(InputError, match="line 3: 'wild' has the polarity 1 on line 2"):
        read_corrections(write("a.csv", "lang,word,polarity\nEN,wild,1\n,wild,-1\n"), lambda: "en")


@pytest.mark.parametrize(
    "reader", [lambda file: read_corrections(file, str), lambda file: read_ratings([file])]
)
def test_a_name_is_no_language_code(write, reader):
    with pytest.raises(InputError, match="line 2: 'Dutch' is no language code"):
        reader(write("a.csv", "lang,word,polarity\nDutch,knus,1\n"))


@pytest.mark.parametrize(
    ("content", "expected"),
    [
        ("#cosy\tSYN\tsnug\n# damp\tSYN\tdry\n#a remark\n", {"#cosy = snug"}),
        ("snug SYN #cosy # seen in May\n", {"snug = #cosy"}),
        (
            "word,relation,other,other2\nsnug,SYN,cosy,warm\nsnug,ANT,damp,\n",
            {"snug = cosy", "snug = warm", "snug ! damp"},
        ),
        ("word,relation,other,note\nsnug,SYN,cosy,sure\n", {"snug = cosy"}),
        ("id,word,relation,other\n7,snug,SYN,cosy\n", {"snug = cosy"}),
        ("snug\tSYN\tquite warm\t\n", {"snug = quite warm"}),
        ("bom SINONIMO_ADJ_DE belo :: fam\n", {"bom = belo"}),
    ],
)
def test_relation_rows(write, content, expected):
    assert edges(read(write("links.txt", content), "xx")) == expected


@pytest.mark.parametrize(
    ("content", "message"),
    [
        ("snug,SYN,cosy,warm\n", "line 1: 'warm' follows the pair"),
        ("word,relation,other\nsnug,SYN,cosy,,warm\n", "line 2: 'warm' follows the pair"),
        ("snug SYN quite warm\n", "line 1: 'warm' follows the pair.* with _ for the space"),
        ("snug\tSYN\tcosy, warm\n", "line 1: 'cosy, warm' may be several words"),
        ("well made SYN sound\nsnug SYN cosy\n", "line 1"),
        ("snug SYN cosy\nwell made SYN sound\n", "line 2"),
    ],
)
def test_no_word_of_a_relation_row_is_dropped(write, content, message):
    with pytest.raises(InputError, match=message):
        read(write("links.txt", content), "xx")


def lmf(id, language, words, requires="", relation=""):
    """A wordnet of two adjectives, with the offsets of good and bad."""
    synsets = f"{id}-01123148-a", f"{id}-01125429-s"
    entries = "".join(
        f'<LexicalEntry id="{id}-{word}"><Lemma writtenForm="{word}" partOfSpeech="a"/>'
        f'<Sense id="{id}-{word}-1" synset="{synset}"/></LexicalEntry>'
        for word, synset in zip(words, synsets, strict=True)
    )
    relation = relation and f'<SynsetRelation relType="{relation}" target="{synsets[1]}"/>'
    return (
        f'<LexicalResource><Lexicon id="{id}" language="{language}" version="1">{requires}{entries}'
        f'<Synset id="{synsets[0]}" ili="i1" partOfSpeech="a">{relation}</Synset>'
        f'<Synset id="{synsets[1]}" ili="i2" partOfSpeech="a"/></Lexicon></LexicalResource>'
    )


@pytest.mark.parametrize("requires", ['<Requires id="omw-en" version="1.4"/>', '<Requires ref="omw-en30"/>'])
def test_an_omw_release_joins_wordnet_packed_or_not(tmp_path, write, requires):
    write("omw/omw-sv/omw-sv.xml", lmf("omw-sv", "sv", ["bra", "usel"], requires))
    write("omw/omw-sv/LICENSE", "Free.")
    write("omw/omw-cmn/omw-cmn.xml", lmf("omw-cmn", "cmn-Hans", "好坏", requires))
    for name in ("omw", "omw/omw-sv"):
        with tarfile.open(tmp_path / f"{name}.tar.xz", "w:xz") as tar:
            tar.add(tmp_path / name, "release")
    for name in ("omw", "omw.tar.xz", "omw/omw-sv", "omw/omw-sv.tar.xz", "omw/omw-sv/omw-sv.xml"):
        records = read(tmp_path / name, "sv")
        assert Needs("wordnet-3.0") in records
        assert [sense[:2] for sense in of_type(records, Sense)] == [
            ("bra", "wordnet:3.0:01123148-a"),
            ("usel", "wordnet:3.0:01125429-a"),
        ]
    assert of_type(read(tmp_path / "omw.tar.xz", "zh"), Sense)[0].form == "好"
    with pytest.raises(InputError, match="holds wordnets in cmn-hans, sv"):
        read(tmp_path / "omw", "fi")


def test_a_required_lexicon_lends_its_relations_or_is_missed_aloud(tmp_path, write, caplog):
    alone = write("both/sv.xml", lmf("sv", "sv", ["bra", "usel"], '<Requires id="base" version="1"/>'))
    assert not of_type(read(alone, "sv"), SynsetLink)
    assert "takes its relations from 'base'" in caplog.text
    write("both/da.xml", lmf("base", "da", ["god", "ond"], relation="antonym"))
    links = of_type(read(tmp_path / "both", "sv"), SynsetLink)
    assert ("sv:1:sv-01123148-a", "ANTONYM", "sv:1:sv-01125429-s", "antonym") in links


@pytest.mark.parametrize("more", [{}, {"pos_title": "Επίθετο"}])
def test_the_greek_wiktionary_defines_in_greek(write, more):
    entry = {"word": "καλός", "lang_code": "el", "head_templates": [], "senses": [{"glosses": ["αγαθός"]}]}
    assert edges(read(write("el.jsonl", json.dumps(entry | more)), "el")) == {"καλός = αγαθός"}


def test_definitions_in_a_third_language_need_its_name(write):
    rows = "".join(f"mot{'s' * count},voller Güte und ehrlicher Freundschaft\n" for count in range(9))
    file = write("a.csv", "word,definition\n" + rows)
    with pytest.raises(InputError, match="definition_lang="):
        read(file, "fr")


class Terminal(io.StringIO):
    def isatty(self):
        return True


@pytest.mark.parametrize("format", [*FORMATS, "relations"])
def test_no_export_sends_escape_codes_to_a_terminal(format, monkeypatch):
    words = ["\x1b]0;title\x07x", "\x9b2Jy"]
    if format == "relations":
        write_relations([(words[0], "SYNONYM", words[1])], screen := Terminal())
    else:
        monkeypatch.setattr("sys.stdout", screen := Terminal())
        Lexicon(dict.fromkeys([*words, "fine"], 1)).save("-", format)
    assert ("fine" if format in COUNTING_FORMATS else "\\x9b2Jy") in screen.getvalue()
    assert set(screen.getvalue()).isdisjoint("\x1b\x07\x9b")
