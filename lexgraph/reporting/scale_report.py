"""How often texts hold each of some scales: overall, by group and by period, with the words and quotes."""

from collections import Counter, defaultdict
from collections.abc import Collection, Mapping, Sequence
from contextlib import closing
from dataclasses import dataclass
from datetime import date
from functools import cache, partial
from typing import Any, NamedTuple

import numpy as np
from numpy.typing import NDArray

from lexgraph import progress
from lexgraph.model import Entry
from lexgraph.model.scale import SURE_VALUE, is_category
from lexgraph.reporting.findings import with_plain_quotes
from lexgraph.reporting.label_shares import Codes, Interval, mean_interval, members, wilson
from lexgraph.reporting.mentions import CLEAREST
from lexgraph.reporting.quotes import Mark, Quote, distinct, quote
from lexgraph.reporting.report_page import ReportPage
from lexgraph.reporting.report_texts import ReportTexts
from lexgraph.scales.scale_scorer import ScaleScorer
from lexgraph.text.batching import batches

WORDS = 15


class Rate(NamedTuple):
    """Of all the texts, a group or a period."""

    name: str
    texts: int
    holding: int  # a clear word of the scale
    rate: Interval
    mean: Interval  # of the texts' values. On two ends, only of those that have one


class WordOfScale(NamedTuple):
    word: str
    value: float
    texts: int
    quotes: tuple[Quote, ...]


class ScaleFindings(NamedTuple):
    is_category: bool
    size: int  # in words
    overall: Rate
    groups: list[Rate]
    periods: list[Rate]
    words: list[WordOfScale]  # those that add most


@dataclass(frozen=True)
class ScaleReport(ReportPage):
    TEMPLATE = "scales.html"

    source: str
    columns: dict[str, str]
    lang: str | None
    empty: int
    foreign: int
    period: str
    period_starts: list[date]
    scales: dict[str, ScaleFindings]

    def as_dict(self) -> dict[str, Any]:
        def plain(rate: Rate) -> dict[str, Any]:
            value, low, high = rate.mean
            mean = {"value": value} | (
                {"low": low, "high": high} if low < high else {"low": None, "high": None}
            )
            return rate._asdict() | {"rate": rate.rate._asdict(), "mean": mean}

        scales = {
            name: plain(own.overall._replace(name=name))
            | {"groups": list(map(plain, own.groups)), "periods": list(map(plain, own.periods))}
            | {"words": list(map(with_plain_quotes, own.words))}
            for name, own in self.scales.items()
        }
        return {"scales": scales, "period": self.period or None, "empty": self.empty, "foreign": self.foreign}


def report_scales(
    scales: Mapping[str, Collection[Entry]], scorer: ScaleScorer, texts: ReportTexts
) -> ScaleReport:
    with closing(texts.texts):
        values, counted, holds = np.zeros((3, len(scales), len(texts)))
        uses: list[Counter[Entry]] = [Counter() for _ in scales]
        examples: defaultdict[tuple[int, str], list[int]] = defaultdict(list)
        first = 0
        with progress.step("Scoring", len(texts)) as advance:
            for batch in batches(texts.texts):
                columns, by_scale = scorer.judge_with_entries(batch)
                own = slice(first, first + len(batch))
                values[:, own], counted[:, own] = columns[1::2], columns[2::2]
                for scale, found in enumerate(by_scale):
                    for number, entry in found:
                        uses[scale][entry] += 1
                        holds[scale, first + number] += (
                            entry.origin != "computed" or abs(entry.polarity) >= SURE_VALUE
                        )
                        examples[scale, entry.word] += [first + number] * (
                            len(examples[scale, entry.word]) < 4 * CLEAREST
                        )
                advance(len(batch))
                first = own.stop
        explained = cache(lambda number: scorer.explain([texts.texts[number]])[0])

        def quoted(name: str, word: str, number: int) -> Quote:
            found = [each for each in explained(number)[name] if each.value]
            focus = next((each.start, each.end) for each in found if each.word == word)
            return quote(texts, number, focus, [Mark(each.start, each.end, each.value) for each in found])

        findings = {}
        for scale, (name, entries) in enumerate(scales.items()):
            has_one_end = is_category(entry.polarity for entry in entries)
            rates = partial(
                _rates,
                holds=holds[scale] > 0,
                values=values[scale],
                has_value=(counted[scale] > 0) | has_one_end,
            )
            words = []
            for entry in sorted(
                uses[scale], key=lambda each: (-uses[scale][each] * abs(each.polarity), each.word)
            )[:WORDS]:
                clearest = sorted(
                    examples[scale, entry.word], key=lambda number: -values[scale, number] * entry.polarity
                )
                quotes = distinct([partial(quoted, name, entry.word, number) for number in clearest], 2)
                words.append(WordOfScale(entry.word, entry.polarity, uses[scale][entry], quotes))
            parts = rates(texts.groups, texts.group_of), rates(list(texts.periods), texts.period_of)
            [overall] = rates(["all"], np.zeros(len(texts), int))
            findings[name] = ScaleFindings(has_one_end, len(entries), overall, *parts, words)
        facts = texts.source, texts.columns, texts.lang, texts.empty, texts.count_foreign()
        return ScaleReport(*facts, texts.period, list(texts.periods.values()), findings)


def _rates(
    names: Sequence[str],
    places: Codes,
    holds: NDArray[np.bool_],
    values: NDArray[np.float64],
    has_value: NDArray[np.bool_],
) -> list[Rate]:
    return [
        Rate(
            name,
            len(own),
            held := int(holds[own].sum()),
            wilson(held / len(own), len(own)),
            mean_interval(values[own][has_value[own]]),
        )
        for name, own in zip(names, members(places, len(names)), strict=True)
    ]
