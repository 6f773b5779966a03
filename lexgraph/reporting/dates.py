"""A column of dates, as exports spell them, sorted into days, weeks, months, quarters or years.

A date is taken as it is written, whatever its time zone. The order of day and month is settled for the
whole column. Libraries read one date at a time, and swap day and month in silence where one order fails.
"""

import re
from array import array
from collections.abc import Callable, Container
from contextlib import suppress
from datetime import date, timedelta

import numpy as np

from lexgraph import progress
from lexgraph.corpora.text_files import as_given
from lexgraph.corpora.text_rows import TextRows
from lexgraph.errors import Arg, LexgraphError, quoted
from lexgraph.shipped import month_numbers

ORDERS = ("dmy", "mdy", "ymd")
PERIODS: dict[str, Callable[[date], str]] = {
    "day": date.isoformat,
    "week": lambda day: f"{day.isocalendar().year}-W{day.isocalendar().week:02}",
    "month": lambda day: day.isoformat()[:7],
    "quarter": lambda day: f"{day.year}-Q{(day.month + 2) // 3}",
    "year": lambda day: day.isoformat()[:4],
}

_LONGEST_SPANS = {"day": 92, "month": 8 * 366}  # in days, for each period that is chosen unasked
_STRAY_SHARE, _STRAY_DAYS = 0.05, 3 * 366  # so few dates, so far from the rest, are slips
_LONGEST_DATE = 100
_FIRST_YEAR, _LAST_YEAR = 1500, 2200
_TIME = re.compile(
    r"T?(?<!\d)\d\d?[:h]\d\d(:\d\d([.,]\d+)?)?(\s*[ap]\.?m\b\.?)?\s*"
    r"(Z|(GMT|UTC)?\s*[+-]\d\d?:?(\d\d)?(?![\d/.-])|(?-i:[A-Z]{1,3}T|UTC)\b)?"
    r"|(?<=\d{8})T\d{4,6}\S*|(?<=\d\d\d\d)\s+\d\d?\.\d\d(\.\d\d)?$|\b\d\d?\s*[ap]m\b",
    re.IGNORECASE,
)
_NUMBER = re.compile(r"(\d+)(?:[.,]\d+)?")
_WORDS = re.compile(r"[^\s\d.,/-]+")
_PARTS = re.compile(rf"\d+|{_WORDS.pattern}")
_QUARTER = re.compile(r"(\d{4})[\s/._-]*Q\s?([1-4])|Q([1-4])[\s/.,_-]+(\d{4})", re.IGNORECASE)
_WEEK = re.compile(r"(\d{4})[\s-]?W(\d\d?)(?:-([1-7]))?", re.IGNORECASE)
# What may stand between the parts of a date. Anything else there may change its meaning, as in "2024 H1".
_JOINERS = frozenset(
    [
        "st",
        "nd",
        "rd",
        "th",
        "of",
        "de",
        "del",
        "d’",
        "d'",
        "er",
        "e",
        "º",
        "°",
        "m",
        "г",
        "r",
        "年",
        "月",
        "년",
        "월",
    ]
)
_DAYS_OF_SPREADSHEETS = date(1899, 12, 30)

Readings = dict[str, date]  # by the order that gives each; a date that has one reading has it under ""


class DateColumn:
    def __init__(self, rows: TextRows, lang: str | None, order: str | None, period: str | None) -> None:
        if order not in (None, *ORDERS):
            raise LexgraphError(f"{quoted(order or '')} is no order of dates.", "Use dmy, mdy or ymd.")
        if period not in (None, *PERIODS):
            raise LexgraphError(
                f"{quoted(period or '')} is no period.", "Use day, week, month, quarter or year."
            )
        self._rows, self._lang, self._order, self._period = rows, lang, order, period
        self._numbers: dict[str, int] = {}  # of each distinct date without its time
        self._first: list[tuple[int, str]] = []  # its first line, and its cell there
        self._texts = array("i")

    def add(self, cell: str, line: int) -> None:
        cell = as_given(cell)
        number = self._numbers.setdefault(_without_time(cell[:_LONGEST_DATE]), len(self._first))
        if number == len(self._first):
            self._first.append((line, cell))
        self._texts.append(number)

    def periods(self) -> tuple[str, dict[str, date], list[int]]:
        """The kind of period, each period with its first date, and each text's place among them or -1."""
        readings = [_readings(written, self._lang) for written in self._numbers]
        order = self._order or self._only_order(readings)
        days = [each.get("") or each.get(order) for each in readings]
        self._check(days)
        days = self._without_strays(days)
        known = sorted(set(filter(None, days)))
        span = (known[-1] - known[0]).days
        fitting = next((period for period, longest in _LONGEST_SPANS.items() if span <= longest), "year")
        if all(len(written) == 4 for written, day in zip(self._numbers, days, strict=True) if day):
            fitting = "year"
        elif fitting == "day" and span and all(day.day == 1 for day in known):
            fitting = "month"
        name = PERIODS[period := self._coarse_enough(fitting)]
        firsts = dict(sorted({name(day): day for day in reversed(known)}.items()))
        places = {each: place for place, each in enumerate(firsts)}
        by_number = [places[name(day)] if day else -1 for day in days]
        return period, firsts, [by_number[number] for number in self._texts]

    def _without_strays(self, days: list[date | None]) -> list[date | None]:
        """One 1 January 1970, where a date was missing, would squeeze all the others into one period."""
        ordinals = np.array([day.toordinal() if day else 0 for day in days])
        dated = ordinals[self._texts][ordinals[self._texts] > 0]
        low, high = np.quantile(dated, [_STRAY_SHARE, 1 - _STRAY_SHARE], method="nearest")
        reach = max(_STRAY_DAYS, 10 * (high - low))
        is_stray = (ordinals > 0) & ((ordinals < low - reach) | (ordinals > high + reach))
        if is_stray.any():
            line, cell = self._first[is_stray.argmax()]
            progress.warn(
                f"{is_stray[self._texts].sum():,} of the dates lie far from all the others, the first being "
                f"{quoted(cell)} on line {line}. Their texts are in no period."
            )
        return [None if stray else day for day, stray in zip(days, is_stray, strict=True)]

    def _coarse_enough(self, fitting: str) -> str:
        """Weeks and quarters stay what they are, and cannot be cut finer."""
        kinds = list(PERIODS)
        written = max(map(_period_of, self._numbers), key=kinds.index)
        if self._period and kinds.index(self._period) < kinds.index(written):
            cure = "Give {}.", Arg("period", written)
            raise self._rows.error(
                None, f"has dates that are {written}s, which tell no {self._period}.", *cure
            )
        return self._period or (fitting if written == "day" else written)

    def _only_order(self, readings: list[Readings]) -> str:
        open_ones = {number: each for number, each in enumerate(readings) if each and "" not in each}
        possible = list(ORDERS)
        for number, each in open_ones.items():
            if not (possible := [order for order in possible if order in each]):
                line, cell = self._first[number]
                cause = f"the date {quoted(cell)} has day and month in another order than those above it."
                raise self._rows.error(line, cause, "Write all the dates in one way.")
        for number, each in open_ones.items():
            if len({each[order] for order in possible}) > 1:
                line, cell = self._first[number]
                days = " or ".join(f"{each[order].day} {each[order]:%B %Y}" for order in possible)
                cure = "Say which with " + " or ".join("{}" for _ in possible) + "."
                choices = (Arg("date_order", order) for order in possible)
                raise self._rows.error(line, f"the date {quoted(cell)} may be {days}.", cure, *choices)
        return possible[0]

    def _check(self, days: list[date | None]) -> None:
        unread = {number for number, day in enumerate(days) if day is None and self._first[number][1]}
        if not unread and not any(days):
            raise self._rows.error(None, "has no dates in that column.", "Choose another {}.", Arg("date"))
        if not unread:
            return
        line, cell = self._first[min(unread)]
        count = sum(number in unread for number in self._texts)
        if count >= sum(days[number] is not None for number in self._texts):
            cause = f"{quoted(cell)} is not a date{f' in the order {self._order}' if self._order else ''}."
            raise self._rows.error(line, cause, "Write dates such as 2024-12-31.")
        progress.warn(
            f"{count:,} of the dates cannot be read, the first being {quoted(cell)} on line {line}. "
            "Their texts are in no period."
        )


def _without_time(cell: str) -> str:
    if not (number := _NUMBER.fullmatch(cell)) or (number[1] != cell and len(number[1]) < 5):
        return _TIME.sub(" ", cell).strip()
    digits = number[1]
    if len(digits) in (12, 14) and digits.startswith(("19", "20")):
        return digits[:8]
    if len(digits) in (9, 10, 12, 13, 16, 19):  # Unix time, in seconds or thousandths of them and so on
        seconds = int(digits[: 10 if len(digits) % 3 else 9])
        return (date(1970, 1, 1) + timedelta(seconds=seconds)).isoformat()
    return (_DAYS_OF_SPREADSHEETS + timedelta(int(digits))).isoformat() if len(digits) == 5 else digits


def _period_of(written: str) -> str:
    week = _WEEK.fullmatch(written)
    return "quarter" if _QUARTER.fullmatch(written) else "week" if week and not week[3] else "day"


def _has_stray_letters(written: str, months: Container[str], is_whole: bool) -> bool:
    """Only a whole date may have words around it, as in "Reviewed on 24 February 2015"."""
    parts = _PARTS.findall(written.casefold())
    places = [at for at, part in enumerate(parts) if part.isdecimal() or part in months]
    inside = parts[places[0] : places[-1]] if is_whole else parts
    is_tagged = not parts[0].isdecimal() and written.casefold().startswith(f"{parts[0]}{''.join(parts[1:2])}")
    return any(
        not part.isdecimal() and part not in months and part not in _JOINERS
        for part in inside + parts[:is_tagged]
    )


def _readings(written: str, lang: str | None) -> Readings:
    if quarter := _QUARTER.fullmatch(written):
        year, number = quarter[1] or quarter[4], quarter[2] or quarter[3]
        return {"": first_day} if (first_day := _date(int(year), 3 * int(number) - 2, 1)) else {}
    if week := _WEEK.fullmatch(written):
        with suppress(ValueError):  # a week is of the month and the year that its Thursday is in
            return {"": date.fromisocalendar(int(week[1]), int(week[2]), int(week[3] or 4))}
    numbers = re.findall(r"\d+", written)
    words = _WORDS.findall(written.casefold())
    # The last name, since a weekday may stand first and be spelled like a month, as Spanish "mar." is.
    month = next((month_numbers(lang)[word] for word in reversed(words) if word in month_numbers(lang)), None)
    readings: dict[str, tuple[str, ...]] = {}
    match numbers, list(map(len, numbers)):
        case [year], [4] if month or not words:
            readings[""] = year, month or "1", "1"
        case [year, day], [4, _] if month:
            readings[""] = year, month, day
        case [day, year], [_, 2 | 4] if month:
            readings[""] = year, month, day
        case [year, *rest], [4, 1 | 2] | [4, 1 | 2, 1 | 2]:
            readings[""] = (year, *rest, "1")[:3]
        case [number, year], [1 | 2, 4]:
            readings[""] = year, number, "1"
        case [packed], [6 | 8] if not words:
            readings[""] = packed[:4], packed[4:6], packed[6:] or "1"
        case [first, second, last], [1 | 2, 1 | 2, 2 | 4]:
            readings = {"dmy": (last, second, first), "mdy": (last, first, second)}
            if len(first) == len(last) and "-" in written:
                readings["ymd"] = first, second, last
    is_whole = len(numbers) + bool(month) >= 3
    if readings and _has_stray_letters(written, month_numbers(lang), is_whole):
        return {}
    return {order: day_ for order, parts in readings.items() if (day_ := _date(*map(int, parts)))}


def _date(year: int, month: int, day: int) -> date | None:
    year += 0 if year >= 100 else 2000 if year < 69 else 1900  # as POSIX reads a year of two digits
    with suppress(ValueError):
        return date(year, month, day) if _FIRST_YEAR <= year <= _LAST_YEAR else None
    return None
