"""Texts as survey tools, APIs, archives and word processors hand them over."""

import json
import subprocess
import sys

import docx
import pandas
import pyarrow
import pyarrow.parquet
import pypdf
import pytest
from openpyxl import Workbook
from pypdf.generic import DecodedStreamObject, DictionaryObject, NameObject

from lexgraph import InputError, Lexicon
from lexgraph.corpora.text_files import TextFile, read_texts

TEXTS = ["Lovely walk", "Awful bus"]
QUESTION = "What was good, or excellent?"
SURVEY = [
    ["StartDate", "Q1", "Q2"],
    ["Start Date", "Where?", QUESTION],
    ['{"ImportId":"startDate"}', '{"ImportId":"QID1"}', '{"ImportId":"QID2_TEXT"}'],
    ["2024-03-14", "North", TEXTS[0]],
    ["2024-03-15", "South", TEXTS[1]],
]
ITEMS = [
    {"tweet": {"full_text": text, "user": {"name": name}}} for text, name in zip(TEXTS, "ab", strict=True)
]


def as_csv(rows):
    return "".join(",".join(f'"{cell.replace(chr(34), 2 * chr(34))}"' for cell in row) + "\n" for row in rows)


@pytest.mark.parametrize("name", ["survey.csv", "survey.xlsx"])
@pytest.mark.parametrize(
    "rows", [SURVEY, SURVEY[:2] + SURVEY[3:], [*SURVEY[:2], [], *SURVEY[2:]]], ids=["ids", "no ids", "a gap"]
)
@pytest.mark.parametrize(("column", "by"), [("Q2", "where?"), (QUESTION, "Q1")])
def test_a_surveys_further_header_rows_are_no_answers(write, name, rows, column, by):
    write(name, as_csv(rows))
    if name.endswith("xlsx"):
        book = Workbook()
        for row in rows:
            book.active.append(row)
        book.save(name)
    assert list(read_texts(name, column)) == TEXTS
    assert {each.name for each in Lexicon.current("en").report(name, column=column, by=by).groups} == {
        "North",
        "South",
    }


def test_a_mark_for_a_missing_value_is_no_text_and_is_counted(write, cli):
    marks = ["NA", "N/A", " NaN", "NULL", "#N/A", "[deleted]", ""]
    write("some.csv", "id,text\n" + "".join(f"1,{cell}\n" for cell in [*TEXTS, *marks, "NULL and void"]))
    done = cli("score", "-i", "some.csv")
    assert "3 texts" in done.stderr and "without a text: 7" in done.stderr and "1,NULL,0.0," in done.stdout
    report = Lexicon.current("en").report("some.csv")
    assert (report.shares.texts, report.empty) == (3, 7)


@pytest.mark.parametrize(
    ("name", "content", "column"),
    [
        ("tweets.js", "window.YTD.tweets.part0 = " + json.dumps(ITEMS, indent=2), None),
        ("nested.json", json.dumps(ITEMS), "tweet.full_text"),
        ("nested.json", json.dumps(ITEMS), "full_text"),
        (
            "api.json",
            json.dumps({"data": [{"text": text} for text in TEXTS], "meta": {"count": 2}}, indent=1),
            None,
        ),
        ("pages.jsonl", "\n".join(json.dumps({"data": [{"text": text}]}) for text in TEXTS), None),
        (
            "listing.txt",
            json.dumps({"data": {"children": [{"data": {"body": text}} for text in TEXTS]}}),
            None,
        ),
        (
            "two.json",
            json.dumps({"posts": [{"text": "x"}], "replies": [{"text": text} for text in TEXTS]}),
            "replies.text",
        ),
        ("fence.csv", "```csv\nid,text\n1,Lovely walk\n2,Awful bus\n```\n", None),
        ("fence.csv", "```\ntext\nLovely walk\nAwful bus\n```", None),
        ("table.md", "| id | text |\n|---|:---|\n|1|Lovely walk|\n|2|Awful bus|\n", "text"),
    ],
)
def test_texts_are_found_inside_what_wraps_them(write, name, content, column):
    assert list(read_texts(write(name, content), column)) == TEXTS


def test_an_inner_field_can_make_groups(write):
    report = Lexicon.current("en").report(write("nested.json", json.dumps(ITEMS)), by="user.name")
    assert {each.name for each in report.groups} == {"a", "b"}


@pytest.mark.parametrize(
    ("name", "content", "cause"),
    [
        ("film.srt", "1\n00:00:01,000 --> 00:00:03,000\nNot happy.\n", "subtitles"),
        ("film.txt", "WEBVTT\n\n00:01.000 --> 00:03.000\nNot happy.\n", "subtitles"),
        ("page.txt", "<!DOCTYPE html>\n<p>Good</p>\n", "marked up"),
        ("mail.eml", "From: me\n\nGood\n", r"\.eml files"),
        ("two.json", '{"posts": [{"text": "a"}], "replies": [{"text": "b"}]}', "column='posts.text'"),
        ("fence.csv", "```\nid,text\n1,Good\n```\nHope this helps!\n", "line 5.*goes on after"),
    ],
)
def test_what_is_not_known_to_be_plain_text_is_refused(write, name, content, cause):
    with pytest.raises(InputError, match=cause):
        list(read_texts(write(name, content)))


def test_parquet_with_nanoseconds_needs_no_pandas():
    times = pyarrow.array([1_710_410_400_000_000_001] * 2, pyarrow.timestamp("ns"))
    inner = pyarrow.StructArray.from_arrays([times], ["at"])
    pyarrow.parquet.write_table(pyarrow.table({"text": TEXTS, "at": times, "seen": inner}), "texts.parquet")
    program = (
        "import sys, importlib.abc\n"
        "class NoPandas(importlib.abc.MetaPathFinder):\n"
        "    def find_spec(self, name, *_):\n"
        "        if name == 'pandas': raise ModuleNotFoundError(name)\n"
        "sys.meta_path.insert(0, NoPandas())\n"
        "from lexgraph.cli.main import main; main()"
    )
    printed = subprocess.check_output(
        [sys.executable, "-c", program, "score", "-i", "texts.parquet"], text=True
    )
    assert "Lovely walk,2024-03-14 10:00:00.000000001," in printed


def write_pdf(file, *lines):
    def named(**values):
        return DictionaryObject({NameObject(f"/{key}"): value for key, value in values.items()})

    page, content = (writer := pypdf.PdfWriter()).add_blank_page(300, 300), DecodedStreamObject()
    font = named(Type=NameObject("/Font"), Subtype=NameObject("/Type1"), BaseFont=NameObject("/Helvetica"))
    page[NameObject("/Resources")] = named(Font=named(F=font))
    content.set_data(
        f"BT /F 12 Tf 20 200 Td {' 0 -14 Td '.join(f'({line}) Tj' for line in lines)} ET".encode()
    )
    page.replace_contents(content)
    writer.write(file)


def test_a_folder_of_interviews_may_hold_word_and_pdf_files(write, caplog):
    folder = write("interviews/~$a.docx", "a lock").parent
    (document := docx.Document()).add_paragraph("A lovely day.")
    document.add_table(1, 2).rows[0].cells[1].text = "Rude staff."
    document.save(folder / "a.docx")
    write_pdf(folder / "b.PDF", "A won-", "derful view.")
    write_pdf(folder / "scan.pdf")
    assert [" ".join(text.split()) for text in read_texts(folder)] == [
        "A lovely day. Rude staff.",
        "A wonderful view.",
        "",
    ]
    assert "scan.pdf holds no text" in caplog.text and "Left out" not in caplog.text
    assert list(read_texts(folder / "b.PDF")) == ["A wonderful view."]
    with pytest.raises(InputError, match="cannot be read"):
        list(read_texts(write("broken.docx", "no zip")))


@pytest.mark.parametrize(("name", "is_told"), [("Comment", True), ("Text", False)])
def test_a_column_that_was_guessed_is_named(write, cli, name, is_told):
    done = cli("score", "--input", write("survey.csv", f"id,{name},Answer\n1,checked,Awful room\n"))
    assert (f"from the column '{name}'" in done.stderr) == is_told


@pytest.mark.parametrize("orient", ["columns", "index", "split", "records", "table"])
@pytest.mark.parametrize("column", [None, "text"])
def test_every_row_of_a_data_frame_is_read(orient, column):
    pandas.DataFrame({"shop": ["a", "b"], "text": TEXTS}).to_json("frame.json", orient=orient)
    records = [(each.text, each.fields["shop"]) for each in TextFile("frame.json", column)]
    assert records == list(zip(TEXTS, "ab", strict=True))


def test_records_by_id_are_all_read_and_a_quoted_text_is_no_record(write):
    by_id = {
        "version": 1,
        "reviews": {f"{name}@example.org": {"text": text} for name, text in zip("ab", TEXTS, strict=True)},
    }
    assert list(read_texts(write("ids.json", json.dumps(by_id)))) == TEXTS
    quoting = [{"id": 1, "post": {"text": text}, "quoted": {"text": "Other"}} for text in TEXTS]
    assert list(read_texts(write("quoting.json", json.dumps(quoting)))) == TEXTS


def test_a_message_in_several_styles_is_one_text(write):
    messages = [{"text": TEXTS[0]}, {"text": [{"type": "bold", "text": "Awful"}, " bus"]}]
    assert list(read_texts(write("chat.json", json.dumps({"name": "Chat", "messages": messages})))) == TEXTS


def test_records_without_the_key_that_was_named_are_empty(write):
    items = [{"joined": "a"}, {"said": TEXTS[0]}, {"left": "a"}, {"said": TEXTS[1]}]
    file = write("chat.json", json.dumps(items))
    assert list(read_texts(file, "said")) == ["", TEXTS[0], "", TEXTS[1]]
    with pytest.raises(InputError, match="has no key 'wrote'"):
        list(read_texts(file, "wrote"))


def test_a_refusal_names_the_likeliest_key_first(write):
    page = {"kind": "list", "items": [{"id": "x", "snippet": {"textOriginal": text}} for text in TEXTS]}
    file = write("comments.json", json.dumps(page))
    with pytest.raises(InputError, match=r"are under 'snippet\.textOriginal'"):
        list(read_texts(file))
    assert list(read_texts(file, "snippet.textOriginal")) == TEXTS


@pytest.mark.parametrize("column", ["Your stay", "What you liked"])
def test_a_row_of_a_questions_parts_is_no_respondent(write, column):
    rows = [
        ["Respondent ID", "Branch", "Your stay", ""],
        ["", "Response", "What you liked", "What was wrong"],
    ]
    rows += [[str(number), "North", text, "Nothing"] for number, text in enumerate(TEXTS)]
    assert list(read_texts(write("survey.csv", as_csv(rows)), column)) == TEXTS


@pytest.mark.parametrize(
    ("marked", "plain"),
    [
        ('<a href="x">@<span>happy</span></a> a table', "@happy a table"),
        ('<a href="x">#<span>worstdayever</span></a>', "#worstdayever"),
        ('<span class="invisible">https://</span><span>a.example/terrible-</span><span>mess</span>', ""),
    ],
)
def test_names_hashtags_and_addresses_in_spans_score_as_plain_ones(marked, plain):
    english = Lexicon.current("en")
    assert english.score(marked).polarity == english.score(plain).polarity
