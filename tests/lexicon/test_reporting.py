import csv
import json
import random
import shutil
from pathlib import Path

import numpy as np
import pandas
import pytest
from hypothesis import given, settings
from hypothesis import strategies as st
from pages import chromium
from playwright.sync_api import sync_playwright
from statsmodels.stats.proportion import proportion_confint

from lexgraph import Entry, LexgraphError, Lexicon, Scales
from lexgraph.model import label_of
from lexgraph.reporting.label_shares import LABELS, UNLABELLED, corrected

PRAISE, BLAME = ["great", "lovely", "excellent"], ["awful", "terrible", "horrible"]
LEXICON = Lexicon(
    [
        Entry(word, polarity, 1.0, label=label_of(polarity), pos=(pos,), origin="rating")
        for words, polarity, pos in (
            (PRAISE, 0.9, "adj"),
            (BLAME, -0.9, "adj"),
            (["joy", "pleasure"], 0.8, "noun"),
            (["disaster", "shame"], -0.8, "noun"),
            (["hate", "ruin"], -0.9, "verb"),
        )
        for word in words
    ],
    "en",
)
SCRIPT = "<img src=x onerror=\"document.title='run'\"> {{ 7 * 7 }} </style> [red]\x1b[2J"


def guests(count=600):
    """Made-up reviews. Everybody likes the breakfast, and at the Plaza nobody likes the customer service."""
    chance = random.Random(0)
    for number in range(count):
        hotel, praise, blame = (
            chance.choice(["Plaza", "Plaza", "Astoria"]),
            chance.choice(PRAISE),
            chance.choice(BLAME),
        )
        text, label = chance.choice(
            [
                (f"The breakfast was {praise}.", "positive"),
                (f"What a pleasure! We had a {praise} breakfast.", "positive"),
                (f"The pillows were {blame}. We waited 2 hours.", "negative"),
                (f"I hate the pillow, it is {blame} and a disaster.", "negative"),
                ("We parked in the garage.", "neutral"),
                ("They kept us there all night.", "negative"),
                (f"{blame.title()} customer service, what a shame.", "negative")
                if hotel == "Plaza"
                else ("We left.", "neutral"),
            ]
        )
        day = f"{10 + number * 5 // count}/03/2024 09:30"
        yield {
            "hotel": hotel,
            "day": day,
            "text": text,
            "label": label if number % 3 == 0 else "",
            "truth": label,
        }


ROWS = list(guests())


def by_hotel_and_day(lexicon):
    return "report", write_rows(ROWS), "--lexicon", lexicon, "-l", "en", "--by", "hotel", "--date", "day"


def write_rows(rows, file="in.csv"):
    with Path(file).open("w", newline="", encoding="utf-8") as stream:
        writer = csv.DictWriter(stream, rows[0])
        writer.writeheader()
        writer.writerows(rows)
    return file


@pytest.fixture(scope="module")
def report():
    return LEXICON.report(ROWS, by="hotel", date="day", labels="label")


def test_the_counts_are_those_of_scoring(report):
    frame = pandas.DataFrame(ROWS).assign(day=lambda rows: "2024-03-" + rows.day.str[:2])
    scores = pandas.DataFrame(score.as_dict() for score in LEXICON.score_many(frame.text))
    for column, parts in (("hotel", report.groups), ("day", report.periods)):
        table = pandas.DataFrame(parts).set_index("name").sort_index()
        assert (table[list(LABELS)] == pandas.crosstab(frame[column], scores.label)[list(LABELS)]).all().all()
        assert list(table.polarity) == pytest.approx(
            list(scores.polarity.groupby(frame[column]).mean()), abs=1e-6
        )
    expected = proportion_confint(report.shares.negative, len(ROWS), method="wilson")
    assert report.shares.interval("negative")[1:] == pytest.approx(expected, abs=1e-4)


def test_subjects_are_the_nouns_with_forms_merged_and_phrases_whole(report):
    subjects = {subject.name: subject for subject in report.subjects}
    assert set(subjects) == {"breakfast", "pillow", "customer service"}
    for name, label in (("breakfast", "positive"), ("pillow", "negative"), ("customer service", "negative")):
        assert (
            subjects[name].texts == getattr(subjects[name], label) == sum(name in row["text"] for row in ROWS)
        )
    assert set(subjects["breakfast"].words) == set(PRAISE)
    assert [each[:3] for each in report.group_subjects] == [("Plaza", "customer service", "negative")]


@pytest.mark.parametrize(
    "text",
    [
        "Great screen, terrible battery.",
        "I have a great screen, but the battery died.",
        "The screen is great and the battery is terrible.",
        "The screen is not awful but lovely. The battery is not great.",
        "The screen is lovely, great even, although the battery is terrible and I hate it.",
    ],
)
def test_an_opinion_goes_to_its_own_subject(text):
    subjects = LEXICON.report([text] * 5).subjects
    assert {each.name: (each.positive, each.negative) for each in subjects} == {
        "screen": (5, 0),
        "battery": (0, 5),
    }


def test_quotes_lead_back_to_their_lines_and_words(report):
    for each in (*report.subjects, *report.group_subjects, *report.words):
        assert each.quotes and len({quote.text for quote in each.quotes}) == len(each.quotes)
        for quote in each.quotes:
            assert quote.text == ROWS[quote.line - 1]["text"]
            assert list(quote.marks) == [
                (word.start, word.end, word.value) for word in LEXICON.score(quote.text).words
            ]
    values = [word.value for row in ROWS for word in LEXICON.score(row["text"]).words if word.word == "hate"]
    hate = next(word for word in report.words if word.word == "hate")
    assert (hate.texts, hate.total) == (len(values), pytest.approx(sum(values), abs=0.01))


def test_a_long_text_is_quoted_by_the_sentence_and_a_name_keeps_its_capitals():
    filler = "We came and we went. " * 20
    (subject,) = LEXICON.report([f"{filler}The WiFi was awful. {filler}"]).subjects
    assert (subject.name, subject.quotes[0].text, subject.quotes[0].cut) == (
        "WiFi",
        "The WiFi was awful.",
        (True, True),
    )


def test_batches_add_up(report, monkeypatch):
    monkeypatch.setattr("lexgraph.reporting.batches._BATCH_CHARACTERS", 3000)
    again = LEXICON.report(ROWS, by="hotel")
    assert [each[:5] for each in again.subjects] == [each[:5] for each in report.subjects]
    assert [each[:6] for each in again.group_subjects] == [each[:6] for each in report.group_subjects]


@pytest.mark.parametrize(
    ("lang", "words", "texts", "expected"),
    [
        ("nl", {"vies": -1}, ["De kamer was vies.", "De kamers zijn vies."], "kamer"),
        ("de", {"schlecht": -1}, ["Die Straße ist schlecht.", "Die Straßen sind schlecht."], "Straße"),
        ("ru", {"плохой": -1}, ["Плохой тариф.", "Плохие тарифы."], "тариф"),
        (None, {"tawo": -1}, ["Zorbal tawo."] * 2, "zorbal"),
    ],
)
def test_other_languages_have_subjects(lang, words, texts, expected):
    assert [each[:4] for each in Lexicon(words, lang).report(texts).subjects] == [(expected, 2, 0, 2)]


def test_labels_correct_the_shares(report):
    truth = sum(row["truth"] == "negative" for row in ROWS) / len(ROWS)
    share, low, high = report.shares.corrected["negative"]
    assert report.shares.interval("negative").high < low < truth < high and abs(share - truth) < 0.03
    missed = sum(row["text"].startswith("They kept") for row in ROWS[::3])
    assert report.agreement.confusion["negative"]["neutral"] == missed
    assert report.agreement.accuracy == pytest.approx(1 - missed / 200) and report.agreement.is_even
    assert set(LEXICON.report(ROWS, labels="truth").shares.corrected["negative"]) == {round(truth, 6)}


@pytest.mark.parametrize("labels", [30, 60, 300, 1500])
def test_corrected_intervals_cover_as_often_as_they_claim(labels):
    chance = np.random.default_rng(0)
    truth = chance.choice(3, 2000, p=[0.1, 0.25, 0.65])
    scored = np.where(chance.random(2000) < 0.6, truth, chance.choice(3, 2000, p=[0.6, 0.1, 0.3]))
    covered = []
    for _ in range(400):
        found = corrected(np.where(chance.permutation(2000) < labels, truth, UNLABELLED), scored).values()
        assert sum(each.share for each in found) == pytest.approx(1, abs=1e-5)
        covered.append([each.low <= (truth == at).mean() <= each.high for at, each in enumerate(found)])
    assert np.mean(covered, axis=0).min() >= 0.92 and np.mean(covered) <= 0.98


def test_labels_of_one_group_only_are_warned_of(caplog):
    labels = [row["truth"] if row["hotel"] == "Astoria" else None for row in ROWS]
    report = LEXICON.report(ROWS, by="hotel", labels=labels)
    assert "chosen at random" in caplog.text and "seems not to be so" in report.html()
    assert [group.corrected is None for group in report.groups] == [True, False]
    assert report.shares.corrected is None and "It has 0 of the 20 labels" in report.html()


def test_labels_in_one_block_of_rows_correct_nothing(caplog):
    report = LEXICON.report(ROWS, labels=[row["truth"] if at < 100 else None for at, row in enumerate(ROWS)])
    assert report.shares.corrected is None and "one block" in caplog.text


def test_a_drawn_sample_corrects_every_group_and_keeps_earlier_labels(cli):
    inn = [{**row, "hotel": "Inn", "text": "We left.", "truth": "positive"} for row in ROWS[:30]]
    write_rows(rows := ROWS + inn)
    cli("sample", "in.csv", "--size", "100", "-o", "first.csv")
    first = pandas.read_csv("first.csv")
    assert list(first.text) == [row["text"] for row in rows] and first.to_label.count() == 100
    first.assign(label=first.truth.where(first.to_label == "x")).to_csv("labelled.csv", index=False)
    cli("sample", "labelled.csv", "--size", "100", "--by", "hotel", "--labels", "label", "-o", "second.csv")
    second = pandas.read_csv("second.csv")
    assert second.label.count() == 100 and set(second.hotel[second.to_label == "x"]) == {"Inn"}
    labels = second.truth.where((second.to_label == "x") | second.label.notna())
    report = LEXICON.report(second, by="hotel", labels=labels)
    assert all(group.corrected for group in report.groups)
    share, low, high = report.shares.corrected["positive"]
    assert (
        low < (second.truth == "positive").mean() < high
        and share < (labels == "positive").sum() / labels.count()
    )


def test_a_lexicon_that_may_have_learned_the_labels_does_not_weigh_them():
    adapted = Lexicon([entry._replace(origin="adapted") for entry in LEXICON.values()], "en")
    share = sum(row["label"] == "negative" for row in ROWS) / 200
    assert adapted.report(ROWS, labels="label").shares.corrected["negative"].share == pytest.approx(share)


def test_a_file_a_table_and_plain_lists_agree(report):
    frame = pandas.DataFrame(ROWS).assign(
        day=lambda rows: pandas.to_datetime(rows.day, dayfirst=True),
        label=lambda rows: rows.label.map({"positive": 1, "neutral": 0, "negative": -1}),
    )
    Path("in.jsonl").write_text(
        "".join(json.dumps({k: v for k, v in row.items() if v}) + "\n" for row in ROWS[::-1])
    )
    names = {"by": "Hotel", "date": "day", "labels": "label"}
    for other in (
        *(LEXICON.report(texts, **names) for texts in (frame, write_rows(ROWS), "in.jsonl")),
        LEXICON.report(frame.text, by=frame.hotel, date=frame.day, labels=frame.label),
    ):
        assert (other.shares, other.groups, other.periods) == (report.shares, report.groups, report.periods)


def test_rows_without_a_text_or_a_group_and_spellings_of_one():
    texts = ["Great.", " ", None, "Awful.", "Great.", "Great."]
    report = LEXICON.report(texts, by=["CAFE\u0301 ", "a", "a", None, "Café", "Café"])
    assert (report.empty, [group[:2] for group in report.groups]) == (2, [("Café", 3), ("(empty)", 1)])


@pytest.mark.parametrize(
    ("options", "message"),
    [
        ({"by": "town"}, "no column named 'town'. Give by= one of 'hotel', 'day'"),
        ({"labels": "hotel"}, "line 2: the label 'plaza' is not known"),
        ({"labels": [None] * 600}, "has no label"),
        ({"by": ["a"]}, "by= must be as long as the texts"),
        ({"date": "day", "period": "eon"}, "no period"),
    ],
)
def test_a_mistake_is_named(options, message):
    with pytest.raises(LexgraphError, match=message):
        LEXICON.report(write_rows(ROWS), **options)


@settings(max_examples=20)
@given(
    st.lists(
        st.lists(
            st.sampled_from(
                [
                    *PRAISE,
                    *BLAME,
                    "bed",
                    "of",
                    "the",
                    "not",
                    "can't",
                    "#greatbed",
                    "&amp;",
                    ".",
                    ":)",
                    "7",
                    "\ud83d",
                ]
            ),
            max_size=60,
        ),
        min_size=1,
        max_size=6,
    )
)
def test_any_texts_give_a_sound_report(corpus):
    report = LEXICON.report(" ".join(["-", *words]) for words in corpus)
    assert all(each.positive + each.negative <= each.texts <= len(corpus) for each in report.subjects)
    assert json.dumps(report.as_dict(), allow_nan=False) and report.html().encode()


def test_the_command_prints_a_summary_or_json_and_writes_the_same_page_again(cli, report):
    LEXICON.save("hotels.tsv")
    command = by_hotel_and_day("hotels.tsv")
    summary = cli(*command, "-o", "page.html").stdout
    assert "Blamed most: pillow" in summary and "best compared" in summary and "2024-03-14" in summary
    page = Path("page.html").read_text(encoding="utf-8")
    assert "hotels.tsv" in page and "best compared" in page and cli(*command, "-o", "-").stdout == page
    found = json.loads(cli(*command, "--labels", "label", "--json").stdout)
    counts = {"texts", "positive", "negative", "neutral", "polarity"}
    assert all(part.keys() > counts | {"name"} for part in found["groups"] + found["periods"])
    assert found["shares"].keys() > counts
    assert found["shares"]["corrected"]["neutral"] == report.shares.corrected["neutral"]._asdict()
    assert all(each["name"] in each["quotes"][0] for each in found["subjects"])
    assert "would be lost" in cli(*command, "-o", "in.csv", fails=True).stderr
    write_rows(ROWS[:100])
    assert "--date-order dmy or --date-order mdy" in cli(*command, fails=True).stderr


def test_the_guide_s_python_runs(write):
    LEXICON.save(write("home/lexicons/en.tsv", ""))
    write_rows(ROWS, "reviews.csv")
    guide = (Path(__file__).parents[2] / "docs" / "reporting.md").read_text(encoding="utf-8")
    exec(guide.partition("```python\n")[2].partition("```")[0], names := {})
    assert "pillow" in set(names["subjects"].name) and Path("report.html").is_file()


def test_the_page_in_a_browser(tmp_path):
    odd = [{**ROWS[0], "hotel": SCRIPT + "W" * 200, "text": f"{SCRIPT} The sauna is awful."}] * 40
    LEXICON.report(ROWS + odd, by="hotel", date="day", labels="label").save("page.html")
    with sync_playwright() as playwright:
        browser = playwright.chromium.launch(executable_path=shutil.which("chromium"))
        page, requests, errors = browser.new_page(viewport={"width": 340, "height": 700}), [], []
        page.on("request", lambda request: requests.append(request.url))
        page.on("console", lambda message: errors.append(message.text))
        page.goto(address := (tmp_path / "page.html").as_uri())
        assert (requests, errors, page.locator("img, script").count()) == ([address], [], 0)
        assert page.locator("blockquote", has_text=SCRIPT[:70]).count()
        assert page.locator("figure svg").first.is_visible()

        page.get_by_role("link", name="pillow").first.click()
        more = page.locator("article:target details blockquote").first
        assert not more.is_visible()
        page.locator("article:target summary").click()
        assert more.is_visible()
        sign = more.locator("mark").first.evaluate("mark => getComputedStyle(mark, '::after').content")
        assert sign == '"−"'
        page.get_by_text("The figures of each day").click()
        assert page.evaluate("document.documentElement.scrollWidth") <= 340

        closed = page.locator("#words blockquote").first
        assert not closed.evaluate("quote => quote.checkVisibility()")
        page.emulate_media(media="print")
        assert closed.evaluate("quote => quote.checkVisibility()")


ENGLISH = Lexicon.current("en")


def test_a_subjects_own_word_counts_only_as_a_complaint_that_the_texts_bear_out():
    texts = [
        *[
            "I asked for a refund, and the agent was rude.",
            "My flight was cancelled.",
            "Cancelled again, how awful.",
        ]
        * 9,
        *["Another delay today.", "The bus was delayed.", "The hard drive is great.", "The app is slow."] * 9,
    ]
    found = ENGLISH.report(texts).as_dict()
    assert found["praised"] == ["hard drive"]
    assert {"agent", "cancelled", "app"} <= {name.lower() for name in found["blamed"]}
    assert [each["negative"] for each in found["subjects"] if each["name"].startswith("delay")] == [18]


def test_parts_go_before_the_whole_and_names_for_one_thing_are_merged():
    texts = ["I love this laptop.", "This computer is great.", "This product is excellent."] * 10
    texts += ["The screen is lovely.", "The luggage was awful.", "The baggage is terrible."] * 4
    texts += ["The keyboard is great.", "The keyboard is awful."] * 8
    report = ENGLISH.report(texts)
    assert [{each.name, *each.other_names} for each in report.leading("positive")] == [
        {"screen"},
        {"laptop", "computer", "product"},
    ]
    assert [({each.name, *each.other_names}, each.negative) for each in report.leading("negative")] == [
        ({"luggage", "baggage"}, 8)
    ]


def test_each_group_and_period_has_its_own_subjects_and_a_quote_says_whose_it_is(report):
    found = report.as_dict()
    assert [set(group["blamed"]) for group in found["groups"]] == [{"pillow", "customer service"}, {"pillow"}]
    assert all(period["praised"] == ["breakfast"] for period in found["periods"])
    quote = report.period_opinions["2024-03-12"].blamed[0].quotes[0]
    assert (quote.group, quote.period) == (ROWS[quote.line - 1]["hotel"], "2024-03-12")


def test_a_small_survey_ranks_no_single_mention_and_no_team_of_one():
    texts = [
        "The pillow is awful.",
        *["The desk is awful."] * 3,
        *["We left."] * 7,
        *["Awful!"] * 6,
        *["Great joy, great."] * 4,
    ]
    report = LEXICON.report(texts, by=["one", *["mild"] * 10, *["cross"] * 10])
    assert report.as_dict()["blamed"] == ["desk"]
    assert [group.name for group in report.ranked_groups()] == ["cross", "mild", "one"]


@pytest.mark.parametrize(
    "text", ["الخدمة سيئة جدا", "השירות היה גרוע", "Die Zimmer waren ziemlich schmutzig"]
)
def test_texts_in_another_language_are_warned_of(text, caplog):
    assert not ENGLISH.report(["Dirty room, rude staff", "@user thx lol"]).foreign and not caplog.text
    assert "do not seem to be" in ENGLISH.report([text] * 24 + ["The bed is fine."]).html()
    assert "96% of the texts" in caplog.text


def test_a_quote_gives_the_row_that_a_spreadsheet_shows(write):
    report = LEXICON.report(write("in.csv", 'id,text\n1,"We\ncame.\n"\n\n2,Bed &amp; bath were awful.\n'))
    assert [(quote.line, quote.row) for quote in report.words[0].quotes] == [(6, 4)]
    assert (
        "Bed &amp; " in report.html().replace("<b>", "").replace("</b>", "") and "row&nbsp;4" in report.html()
    )


def test_a_stray_date_and_a_tiny_day_do_not_shape_the_chart(caplog):
    days = ["1970-01-01", "2024-03-09", *(row["day"] for row in ROWS[2:])]
    report = LEXICON.report(ROWS, date=days)
    assert (report.period, report.periods[0].name) == ("day", "2024-03-09") and "lie far from" in caplog.text
    assert len(report.chart().lines["positive"].points) == len(report.periods) - 1


def test_a_report_is_not_saved_as_what_it_is_not(report):
    with pytest.raises(LexgraphError, match=r"Name it out\.html"):
        report.save("out.pdf")


def test_a_scale_gets_rates_words_and_quotes_and_no_praise(cli, write):
    write("lists.csv", "scale,word,value\nanger,hate,1\nwarmth,lovely,1\nwarmth,awful,-1\n")
    command = by_hotel_and_day("lists.csv")
    anger = json.loads(cli(*command, "--scale", "anger", "--json").stdout)["scales"]["anger"]
    for group in anger["groups"]:
        own = ["hate" in row["text"] for row in ROWS if row["hotel"] == group["name"]]
        expected = sum(own) / len(own), *proportion_confint(sum(own), len(own), method="wilson")
        assert list(group["rate"].values()) == pytest.approx(expected, abs=1e-4)
    assert len(anger["periods"]) == 5 and "hate" in anger["words"][0]["quotes"][0]
    printed = cli(*command, "-o", "page.html").stdout + Path("page.html").read_text().partition("</style>")[2]
    assert "warmth" in printed and "prais" not in printed.lower() and "blame" not in printed.lower()


@pytest.mark.parametrize("size", ["100%", "200%"])
def test_a_narrow_page_breaks_no_name_and_keeps_a_sign_with_its_word(tmp_path, size):
    rows = [{**row, "hotel": "Southwestern"} for row in ROWS] + [
        {**ROWS[0], "text": "המלון הזה היה awful awful awful מאוד ולא נחזור אליו שוב בשנה הבאה."}
    ] * 900
    Scales({"anger": {"hate": 1}}, "en").report(rows, by="hotel", date="day").save("scales.html")
    LEXICON.report(rows, by="hotel", date="day").save("page.html")
    with chromium() as browser:
        page = browser.new_page(viewport={"width": 320, "height": 700})
        for name in ("scales.html", "page.html"):
            page.goto((tmp_path / name).as_uri())
            page.evaluate("size => document.documentElement.style.fontSize = size", size)
            assert (
                page.locator(".part bdi", has_text="Southwestern").first.evaluate(
                    "name => name.getClientRects().length"
                )
                == 1
            )
            assert page.evaluate("document.documentElement.scrollWidth") <= 320
        page.locator("#words summary", has_text="awful").click()
        assert (
            page.locator("#words blockquote", has_text="המלון")
            .locator("mark")
            .first.evaluate("mark => mark.getClientRects().length")
            == 1
        )


def test_few_texts_give_a_mean_a_wide_interval_and_one_text_none():
    rows = [{"text": text, "shop": shop} for text, shop in (("hate", "a"), ("calm", "a"), ("hate", "b"))]
    groups = (
        Scales({"anger": {"hate": 1}}, "en").report(rows, by="shop").as_dict()["scales"]["anger"]["groups"]
    )
    means = {each["name"]: each["mean"] for each in groups}
    assert means["b"] == {"value": 1, "low": None, "high": None}
    assert means["a"]["high"] == pytest.approx(0.5 + 12.706 * 0.5, abs=0.01)  # t with one degree of freedom
