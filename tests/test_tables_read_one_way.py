"""Tables and texts that could be misread: each gives the right rows or says why it cannot."""

import csv
import io
import json
import sys

import openpyxl
import pandas
import pytest
from hypothesis import given
from hypothesis import strategies as st
from sources_helpers import edges, read

from lexgraph import InputError, limits
from lexgraph.corpora.text_files import TextFile, read_texts
from lexgraph.curation.ratings.table import read_ratings
from lexgraph.files.json_values import json_text
from lexgraph.files.lexicons import read_entries
from lexgraph.files.sheet_writer import SheetWriter
from lexgraph.files.splitting import loose_rows


def workbook(hidden=(), **sheets):
    made = openpyxl.Workbook()
    made.remove(made.active)
    for name, rows in sheets.items():
        sheet = made.create_sheet(name)
        sheet.sheet_state = "hidden" if name in hidden else "visible"
        for row in rows:
            sheet.append(row)
    made.save("book.xlsx")
    return "book.xlsx"


def polarities(file):
    return {entry.word: entry.polarity for entry in read_entries(file)}


@pytest.fixture
def piped(monkeypatch):
    def piped(text):
        monkeypatch.setattr(sys, "stdin", io.TextIOWrapper(io.BytesIO(text.encode())))
        return list(read_texts("-"))

    return piped


def test_every_sheet_of_texts_is_read_with_columns_matched_by_name(caplog):
    file = workbook(
        hidden=["old"],
        About=[["Guest survey"], [312, "answers"]],
        May=[["room", "Text"], [4, "snug"]],
        Blank=[],
        June=[["Review", "floor", "Room"], ["damp", 2, 9]],
        old=[["room", "text"], [1, "draft"]],
    )
    assert [record.fields for record in TextFile(file)] == [
        {"room": "4", "Text": "snug", "floor": "", "sheet": "May"},
        {"room": "9", "Text": "damp", "floor": "2", "sheet": "June"},
    ]
    assert "'About'" in caplog.text
    assert "hidden sheet 'old'" in caplog.text


@pytest.mark.parametrize("header", [[], [["word", "polarity"]]])
def test_every_sheet_of_words_is_read(header):
    file = workbook(Notes=[["Made in May"]], up=[*header, ["snug", 1]], down=[*header, ["damp", -1]])
    assert polarities(file) == {"snug": 1, "damp": -1}


def test_every_sheet_of_a_source_is_read(tmp_path):
    workbook(
        a=[["snug", "SYN", "cosy"]], Notes=[["By hand"]], b=[["to", "from", "type"], ["damp", "snug", "ANT"]]
    )
    assert edges(read(tmp_path / "book.xlsx", "xx")) == {"snug = cosy", "snug ! damp"}
    workbook(a=[["word", "synonyms"], ["snug", "cosy"]], b=[["word", "antonyms"], ["snug", "damp"]])
    assert edges(read(tmp_path / "book.xlsx", "xx")) == {"snug = cosy", "snug ! damp"}


def test_sheets_of_ratings_need_their_raters():
    sheets = {name: [["rater", "word", "polarity"], [name, "snug", 1]] for name in ("kim", "lou")}
    assert [each.rater for each in read_ratings([workbook(**sheets)])] == ["kim", "lou"]
    with pytest.raises(InputError, match="each sheet may be another's"):
        read_ratings(
            [workbook(kim=[["word", "polarity"], ["snug", 1]], lou=[["word", "polarity"], ["damp", 0]])]
        )


@pytest.mark.parametrize(
    ("second", "message"),
    [
        ([["damp", -1]], "the sheet 'b' looks like a part of the table"),
        ([["word", "mark"], ["damp", "low"]], "the sheet 'b' looks like a part of the table"),
        ([["word", "polarity"], ["damp", "low"]], "line 2 of the sheet 'b': the polarity 'low'"),
    ],
)
def test_a_faulty_sheet_is_named(second, message):
    with pytest.raises(InputError, match=message):
        read_entries(workbook(a=[["word", "polarity"], ["snug", 1]], b=second))


def test_excels_spelling_of_a_return_is_no_word(tmp_path, write):
    workbook(a=[["word", "synonyms"], ["snug_x000D_", "cosy_x000D_\nwarm"]])
    for file in (tmp_path / "book.xlsx", write("a.csv", 'word,synonyms\nsnug,"cosy_x000D_\nwarm"\n')):
        assert edges(read(file, "xx")) == {"snug = cosy", "snug = warm"}


@pytest.mark.parametrize(
    "content",
    [
        "who,kind,said\nkim,photo,snug\nlou,comment,damp\nmax,photo,dry\n",
        ",kind,said\nk1,text,snug\nk2,photo,damp\n",
        "who,kind,said\n\nkim,review,snug\n\nlou,photo,damp\n",
        "said\nsnug\ncomment\ndamp\n",
        'who,said\nkim,"Snug.\n\nReview\nDry."\n',
    ],
)
def test_a_row_that_names_a_kind_of_text_is_no_header(write, content):
    with pytest.raises(InputError, match=r"line 1: .*column="):
        list(read_texts(write("a.csv", content)))
    assert next(read_texts("a.csv", "said")).lower().startswith("snug")


@pytest.mark.parametrize(
    "above",
    [
        "Guests\nwho,text\n",
        "Guests, in May\n\nwho,review\n",
        "Guests, in May\nid,text\n",
        '"Who\nis it?",text\n',
    ],
)
def test_a_title_is_still_passed_over(write, above):
    assert list(read_texts(write("a.csv", above + "kim,snug\n"))) == ["snug"]


@pytest.mark.parametrize(
    ("name", "content"),
    [("a.csv", "review,comment\n4,snug\n"), ("a.jsonl", '{"review": 4, "comment": "snug"}')],
)
def test_two_likely_columns_need_a_choice(write, name, content):
    with pytest.raises(InputError, match="both 'review' and 'comment'"):
        list(read_texts(write(name, content)))
    assert list(read_texts(name, "comment")) == ["snug"]


@pytest.mark.parametrize(
    "content",
    [
        "Inn,Comment\nLovely Inn,damp\n",
        "Inn, Review\nLovely Inn, damp\n",
        "tweet;inn\ndamp;Lovely Inn\n",
        "\nInn|Body\nLovely Inn|damp\n",
        "review\ndamp\n",
        '[\n  {"text": "damp"}\n]\n',
        '["damp"]',
    ],
)
def test_a_pipe_is_told_by_its_first_lines(piped, content):
    assert piped(content) == ["damp"]


@pytest.mark.parametrize(
    "lines",
    [
        ["Snug, dry", "Damp, dark"],
        ["snug,dry", "damp"],
        ["[deleted]", "damp"],
        ['["snug" they said]', "damp"],
        ["\tSnug.", "\tDamp."],
        ["", "snug", ""],
    ],
)
def test_prose_in_a_pipe_stays_lines(piped, lines):
    assert piped("".join(f"{line}\n" for line in lines)) == lines


@pytest.mark.parametrize(
    ("content", "message"),
    [
        ("Inn,Said\nLovely Inn,damp\n", "has no column named 'text'"),
        ("Guests of May\nInn,Review\nLovely Inn,damp\n", "line 2: is the header of a table"),
    ],
)
def test_a_piped_table_is_never_scored_as_lines(piped, content, message):
    with pytest.raises(InputError, match=message):
        piped(content)


def test_excels_unicode_text_is_a_table(write):
    file = write("a.txt", "Inn\tText\r\nLovely Inn\tdamp\r\n".encode("utf-16"))
    assert list(read_texts(file, encoding="utf-16")) == ["damp"]


@pytest.mark.parametrize(
    "texts",
    [
        ['"Snug at first', "damp", 'a bed of 30"', "dry"],
        ['"Snug" is too kind', "damp"],
        ['"Snug', "damp"],
        ['"One', '"Two', 'Three"'],
    ],
)
@pytest.mark.parametrize("row", ["{n}\t{text}\n", "{text}\t{n}\n", "{n}|{text}\n"])
def test_quotes_in_a_table_without_quoting_are_text(write, texts, row):
    content = row.format(n="id", text="text") + "".join(row.format(n=n, text=t) for n, t in enumerate(texts))
    assert list(read_texts(write("a.tsv", content))) == texts


@given(st.lists(st.text('ab" ,\n', min_size=1).map(str.strip).filter(bool), min_size=1))
def test_a_quoted_tsv_reads_back(write, texts):
    csv.writer(stream := io.StringIO(), delimiter="\t").writerows([("id", "text"), *enumerate(texts)])
    assert list(read_texts(write("a.tsv", stream.getvalue()))) == texts


@pytest.mark.parametrize(
    "content",
    [
        'id\ttext\tx\n1\t"Snug\n2\tdamp\tx\n3\t30"\n',
        'text\n"Snug\ndamp\n30"\n',
        'id\ttext\n1\t"Snug\nand cut sho',
    ],
)
def test_a_quote_that_reads_two_ways_is_refused(write, content):
    with pytest.raises(InputError, match="line 2: opens a quote"):
        list(read_texts(write("a.tsv", content)))


def test_quotes_that_never_close_are_read_in_linear_time():
    lines = [(number, 'a"\t"b\n') for number in range(1, 50_001)]  # each would look through all the rest
    assert sum(cells == ['a"', '"b'] for _, cells in loose_rows(lines, "\t")) == len(lines)


@given(st.lists(st.text(), max_size=5), st.sampled_from([None, 2]))
def test_a_json_array_gives_its_texts(write, texts, indent):
    items = [{"text": text} if at % 2 else text for at, text in enumerate(texts)]
    assert list(read_texts(write("a.json", json.dumps(items, indent=indent)))) == texts


def test_an_array_on_one_line_may_pass_the_limit_of_a_line(write, monkeypatch):
    monkeypatch.setattr(limits, "LINE_LENGTH", 1000)
    assert sum(1 for _ in read_texts(write("a.json", json.dumps([{"text": "snug"}] * 20_000)))) == 20_000


@pytest.mark.parametrize(
    ("content", "message"),
    [
        ('[\n"a",\n"b"', "line 3: is no valid JSON"),
        ('[\n{"text": a}]', "line 2: is no valid"),
        ("[1]", "neither"),
    ],
)
def test_a_broken_array_is_named(write, content, message):
    with pytest.raises(InputError, match=message):
        list(read_texts(write("a.json", content)))


def test_json_numbers_keep_their_digits(write):
    line = '{"text": "a", "id": 98765432109876543210.50, "more": [1e999, 0.5, 123456789012345678901234]}'
    first, second = TextFile(write("a.jsonl", line + '\n{"text": NaN}'))
    assert (json_text(first.fields), json_text(second.fields), second.text) == (line, '{"text": null}', "")


def test_a_folder_gives_a_text_a_file(write, caplog):
    for name, text in {
        "pos/a.txt": "Snug.\nDry.\n",
        "neg/b.txt": "Damp.",
        ".git/x": "",
        "key.csv": "",
    }.items():
        write(f"inns/{name}", text)
    assert [record.fields for record in TextFile("inns")] == [
        {"file": "neg/b.txt", "label": "neg", "text": "Damp."},
        {"file": "pos/a.txt", "label": "pos", "text": "Snug.\nDry."},
    ]
    assert "key.csv" in caplog.text


def test_parquet(write, monkeypatch):
    frame = pandas.DataFrame({"Review": ["snug", None], "word": ["a", "b"], "polarity": [0.5, -1]})
    frame.to_parquet("a.parquet")
    assert [(each.text, each.fields["polarity"]) for each in TextFile("a.parquet")] == [
        ("snug", 0.5),
        ("", -1),
    ]
    assert polarities("a.parquet") == {"a": 0.5, "b": -1}
    with pytest.raises(InputError, match="cannot be read as Parquet"):
        TextFile(write("b.parquet", "text\n"))
    monkeypatch.setitem(sys.modules, "pyarrow.parquet", None)
    with pytest.raises(InputError, match=r"lexgraph\[parquet\]"):
        TextFile("a.parquet")


@pytest.mark.parametrize("separator", ",;\t")
@given(st.lists(st.text('a=",;\t\r\n'), min_size=2, max_size=4))
def test_a_written_row_is_one_row_without_a_formula(separator, cells):
    SheetWriter(stream := io.StringIO(), separator).write(cells)
    [row] = csv.reader(io.StringIO(stream.getvalue(), newline=""), delimiter=separator)
    assert [cell.removeprefix("'") for cell in row] == cells
    assert not any(cell.startswith("=") for cell in row)
