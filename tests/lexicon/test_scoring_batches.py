"""Batches, counting, and a row for each sentence."""

import csv
import io
import json
import re
import subprocess
import sys

import liwc
import pytest
from hypothesis import given, settings
from hypothesis import strategies as st

from lexgraph import LexgraphError, Lexicon
from lexgraph.files.lexicons.entry_cache import cached_entries

WORDS = {"good": 0.6, "bad": -0.6, "filthy": -0.85, "grace": 0.7, "great": 0.7, "mess": -0.5, "pretty": 0.4}
EN = Lexicon(WORDS, "en", idioms=True)
SCRAPS = """good bad Grace Rob great mess pretty not no say less very too is could be better than but although
if had please and , . ! ? :) # work stopped well it to die for 123456 <br> isn't"""
texts = st.lists(st.sampled_from(SCRAPS.split()), max_size=12).map(" ".join)


@pytest.mark.parametrize("rules", ["default", "paper", "count"])
@settings(max_examples=200, deadline=None)
@given(st.lists(texts, max_size=6))
def test_a_text_scores_alike_alone_and_in_any_batch(rules, many):
    alone = [EN.score(text, rules).as_dict(explain=True) for text in many]
    assert [score.as_dict(explain=True) for score in EN.score_many(many, rules)] == alone


def test_the_vocabulary_starts_afresh_and_scores_stay(monkeypatch):
    monkeypatch.setattr("lexgraph.scoring.look_up._MOST_SPELLINGS", 20)
    lexicon = Lexicon(WORDS, "en")
    scores = [lexicon.score(f"w{number} is not good") for number in range(100)]
    assert len(lexicon.scorer().look_up._vocabulary) < 30
    assert {(score.label, score.words[0].text) for score in scores} == {("negative", "good")}


def test_a_long_row_of_intensifiers_has_a_limit(recwarn):
    assert EN.score("very " * 5_000 + "good").words[0].value == 2.4 and not recwarn.list


@pytest.mark.parametrize("facts", [19, 300])
def test_a_clear_opinion_is_not_drowned_by_facts(facts):
    text = "We took the train. " * facts + "The room was filthy."
    assert EN.score(text).polarity == EN.score("The room was filthy.").polarity
    assert EN.score(" ".join([text] * 50)).polarity == pytest.approx(EN.score(text).polarity, abs=0.15)


@settings(deadline=None)
@given(st.lists(st.sampled_from([*WORDS, "GOOD", "goods", "goood", "not", "very", "a", ",", "!", "12"])))
def test_counting_agrees_with_liwc(tmp_path_factory, words):
    rows = "".join(f"{word}\t{1 if value > 0 else 2}\n" for word, value in WORDS.items())
    (file := tmp_path_factory.getbasetemp() / "count.dic").write_text(f"%\n1\tpos\n2\tneg\n%\n{rows}")
    parse, tokens = liwc.load_token_parser(file)[0], re.findall(r"\w+", " ".join(words).lower())
    found = [category for token in tokens for category in parse(token)]
    score = EN.score(" ".join(words), "count")
    assert (score.tokens, score.matches) == (len(tokens), len(found))
    assert (score.positive, score.negative) == (found.count("pos"), found.count("neg"))


def test_counts_are_columns_and_take_no_switches(cli, write):
    write("words.csv", "good,0.2\nfall apart,-1\n"), write("in.csv", "text\nIt's not good to fall apart :)\n")
    done = cli("score", "-i", "in.csv", "--lexicon", "words.csv", "--rules", "count")
    [row] = csv.DictReader(io.StringIO(done.stdout))
    assert [row[name] for name in ("tokens", "matches", "positive", "negative")] == ["7", "2", "1", "1"]
    for switch in ({"negation": True}, {"intensity": True}, {"neutral_band": 0.1}):
        with pytest.raises(LexgraphError):
            EN.score("good", "count", **switch)


def test_each_sentence_has_a_row_with_its_text_and_place(cli, write):
    long = "Dr. Lee was great. The bed, e.g. its frame, was filthy!<br>The bus is at 3.30"
    write("in.csv", f'id,review,start\na,"{long}",x\nb,,y\nc,Not bad.,z\n')
    rows = list(csv.DictReader(io.StringIO(cli("score", "-i", "in.csv", "--sentences").stdout)))
    assert [(row["id"], row["text_id"], row["sentence"], row["label"]) for row in rows] == [
        ("a", "1", "1", "positive"),
        ("a", "1", "2", "negative"),
        ("a", "1", "3", "neutral"),
        ("c", "3", "1", "positive"),
    ]
    assert [long[int(row["start"]) : int(row["end"])] for row in rows[:3]] == [
        row["review"] for row in rows[:3]
    ]
    assert rows[3]["input_start"] == "z"
    as_json = cli("score", "Good. Bad.", "--sentences", "--json").stdout.splitlines()
    assert [json.loads(line)["text"] for line in as_json] == ["Good.", "Bad."]


@given(st.text(st.sampled_from('ab B.!?"\n。😀\ud83d<>'), max_size=40))
def test_sentences_follow_each_other_and_leave_no_letter_out(text):
    sentences = EN.score_sentences(text := text.replace("<b>", "").replace("<a>", "").replace("<B>", ""))
    assert all(each.text == text[each.start : each.end] for each in sentences)
    assert [each for each in "".join(own.text for own in sentences) if each.isalpha()] == list(
        filter(str.isalpha, text)
    )


def test_a_live_stream_is_answered_line_by_line():
    command = [sys.executable, "-u", "-m", "lexgraph", "score"]
    with subprocess.Popen(
        command, stdin=subprocess.PIPE, stdout=subprocess.PIPE, text=True, bufsize=1
    ) as process:
        for text, label in (("good", "positive"), ("bad", "negative"), ("good", "positive")):
            process.stdin.write(f"{text}\n")
            assert process.stdout.readline().startswith(label)


def test_the_copy_of_a_lexicon_follows_its_file(write, monkeypatch, tmp_path):
    monkeypatch.setenv("LEXGRAPH_CACHE", str(tmp_path / "cache"))
    for polarity in (0.5, 0.5, 0.7):
        assert cached_entries(write("en.tsv", f"snug,{polarity}\n"))[0][:2] == ("snug", polarity)
    [copy] = (tmp_path / "cache" / "lexicons").iterdir()
    copy.write_bytes(copy.read_bytes()[:-9])
    assert cached_entries(tmp_path / "en.tsv")[0].polarity == 0.7
