from datetime import date, datetime, timedelta

import pytest
from hypothesis import given
from hypothesis import strategies as st

from lexgraph import LexgraphError
from lexgraph.corpora.text_rows import TextRows
from lexgraph.reporting.dates import DateColumn


def periods(*cells, lang="en", order=None, period=None):
    column = DateColumn(TextRows([], None, None), lang, order, period)
    for line, cell in enumerate(cells, 1):
        column.add(cell, line)
    _, names, places = column.periods()
    return [list(names)[place] if place >= 0 else None for place in places]


@pytest.mark.parametrize(
    "cell",
    [
        "2015-02-24",
        "2015-02-24T23:35:52Z",
        "2015-02-24T23:35:52.123456+01:00",
        "2015-02-24 23:35:52 -0800",
        "2015-02-24 23:35:52+00",
        "2015-02-24 11:35:52 UTC",
        "2015/2/24 9:05",
        "20150224",
        "20150224T233552Z",
        "20150224233552",
        "24-02-2015 11:35",
        "24.02.2015, 11:35 Uhr",
        "24.2.2015 11.35",
        "24/02/15",
        "2/24/15 11:35 PM",
        "2/24/2015 11am",
        "11:35 24/02/2015",
        "Tue Feb 24 11:35:52 +0000 2015",
        "Tue Feb 24 2015 11:35:52 GMT+0100 (Central European Time)",
        "Tue, 24 Feb 2015 11:35:52 GMT",
        "February 24th, 2015",
        "Reviewed in Spain on February 24, 2015",
        "24-Feb-15",
        "24FEB2015:11:35:52",
        "2015年2月24日 11:35",
        "2015/02/24 3:08:44 PM GMT+1",
        "Tue Feb 24 11:35:52 CET 2015",
        "1424777752",
        "1424777752.25",
        "1424777752000",
        "42059",
        "42059,48",
    ],
)
def test_a_day_as_exports_spell_it(cell):
    assert periods(cell) == ["2015-02-24"]


@pytest.mark.parametrize(
    ("lang", "cell"),
    [
        ("nl", "dinsdag 24 februari 2015"),
        ("pt-br", "24 de fevereiro de 2015"),
        ("es", "mar., 24 feb. 2015"),
        ("fr", "24 févr. 2015 à 11h35"),
        ("pl", "24 lutego 2015"),
        ("ru", "24 февраля 2015 г."),
        ("xx", "24 Feb 2015"),
    ],
)
def test_months_have_names_in_the_texts_language(lang, cell):
    assert periods(cell, lang=lang) == ["2015-02-24"]


@given(
    st.lists(st.datetimes(datetime(1970, 1, 1), datetime(2060, 1, 1)), max_size=8),
    st.sampled_from(["%d/%m/%Y", "%m/%d/%y %I:%M %p", "%d.%m.%Y %H:%M:%S", "%c", "%Y%m%d", "%d %B %Y"]),
)
def test_one_plain_date_settles_the_order_of_all(moments, spelling):
    moments = [*moments, datetime(2020, 3, 31)]
    cells = [moment.strftime(spelling) for moment in moments]
    assert periods(*cells, period="day") == [moment.date().isoformat() for moment in moments]


def test_dates_that_read_in_two_ways_are_asked_about():
    with pytest.raises(
        LexgraphError, match=r"Text 2: .* may be 3 April 2024 or 4 March 2024.*date_order='dmy'"
    ):
        periods("01/01/2024", "03/04/2024")
    with pytest.raises(LexgraphError, match="date_order='ymd'"):
        periods("24-02-15")
    assert periods("03/04/2024", order="dmy") == ["2024-04-03"]
    assert periods("03/04/2024", order="mdy") == ["2024-03-04"]


@pytest.mark.parametrize(
    ("cells", "order", "message"),
    [
        (["24/02/2015", "02/25/2015"], None, "Text 2: .* another order"),
        (["24/02/2015"], "mdy", "not a date in the order mdy"),
        (["United", "Delta", "2015-02-24"], None, "'United' is not a date"),
        (["", ""], None, "no dates"),
        (["2015-02-24"], "dym", "no order of dates"),
    ],
)
def test_what_is_no_column_of_dates_is_refused(cells, order, message):
    with pytest.raises(LexgraphError, match=message):
        periods(*cells, order=order)


def test_a_few_unreadable_dates_are_told_and_left_out(caplog):
    assert periods("2015-02-24", "", "2015-02-30", "2015-02-25") == ["2015-02-24", None, None, "2015-02-25"]
    assert "1 of the dates cannot be read, the first being '2015-02-30' on line 3" in caplog.text


@pytest.mark.parametrize(("days", "name"), [(60, "2015-02-24"), (400, "2015-02"), (4000, "2015")])
def test_the_period_fits_the_span(days, name):
    assert periods("2015-02-24", str(date(2015, 2, 24) + timedelta(days)))[0] == name


def test_periods_are_no_finer_than_the_dates():
    assert periods("2015-02", "03/2015", "April 2015") == ["2015-02", "2015-03", "2015-04"]
    assert periods("2015", "2016") == ["2015", "2016"]
    assert periods("2016-01-03", "2016-01-04", period="week") == ["2015-W53", "2016-W01"]


@given(st.lists(st.text("0123456789 -/.:TZ+²٣Febr", max_size=22), min_size=1, max_size=3))
def test_anything_is_a_date_or_a_message(cells):
    try:
        assert len(periods(*cells)) == len(cells)
    except LexgraphError as error:
        assert "date" in str(error)


def test_quarters_and_weeks_stay_what_they_are():
    assert periods("2024 Q2", "2024-q4", "Q1 2025") == ["2024-Q2", "2024-Q4", "2025-Q1"]
    assert periods("2024-W05", "2025W1", "NA") == ["2024-W05", "2025-W01", None]
    assert periods("2025-W01", period="year") == ["2025"] and periods("2024-W05-3") == ["2024-01-31"]
    with pytest.raises(LexgraphError, match="quarters, which tell no month"):
        periods("2024 Q2", period="month")


@given(
    st.dates(date(1990, 1, 1), date(2060, 1, 1)), st.sampled_from(["day", "week", "month", "quarter", "year"])
)
def test_the_name_of_a_period_is_read_as_that_period(day, period):
    [name] = periods(day.isoformat(), period=period)
    assert periods(name, period=period) == [name]


@pytest.mark.parametrize(
    "cell",
    [
        "2024 H1",
        "2024 S2",
        "T2 2024",
        "Week 5 2024",
        "FY2024",
        "2024 Q5",
        "Q1 12 2024",
        "March week 2 2024",
        "2024 wave 3 4",
    ],
)
def test_letters_that_are_left_over_never_pass(cell):
    with pytest.raises(LexgraphError, match="is not a date"):
        periods(cell)
