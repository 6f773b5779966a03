"""What a report holds. Each list is a table for pandas: `DataFrame(report.groups)`."""

from dataclasses import dataclass
from datetime import date
from typing import Any, NamedTuple

from lexgraph.model import Label
from lexgraph.reporting.label_shares import LABELS, LabelCheck, Shares
from lexgraph.reporting.quotes import Quote
from lexgraph.reporting.report_texts import MOST_GROUPS
from lexgraph.reporting.trend_chart import FEW_TEXTS, Chart, trend_chart


class Subject(NamedTuple):
    name: str
    texts: int  # that mention it
    positive: int  # that speak well of it
    negative: int
    words: tuple[str, ...]  # the opinion words most tied to it
    quotes: tuple[Quote, ...]
    other_names: tuple[str, ...]  # that were taken for the same thing


class RankedSubject(NamedTuple):
    name: str
    texts: int  # that blame it, or praise it
    quotes: tuple[Quote, ...]


class Opinions(NamedTuple):
    """The weightiest first."""

    blamed: list[RankedSubject]
    praised: list[RankedSubject]

    def names(self) -> dict[str, list[str]]:
        return {side: [each.name for each in subjects] for side, subjects in self._asdict().items()}


class GroupSubject(NamedTuple):
    """A subject that one group praises or blames more often than the other groups do."""

    group: str
    name: str
    label: str
    texts: int
    share: float  # of the group's texts
    share_elsewhere: float
    quotes: tuple[Quote, ...]


class CarryingWord(NamedTuple):
    word: str
    polarity: float  # in the lexicon
    reversed: bool  # as by a negator; such uses are counted apart
    texts: int
    total: float  # what its uses add to the texts, after the rules
    quotes: tuple[Quote, ...]


class LexiconUsed(NamedTuple):
    name: str
    lang: str | None
    words: int
    sha256: str  # of its words and their values, whatever the format of its file
    adapted: bool
    neutral_band: float
    version: str  # of lexgraph


@dataclass(frozen=True)
class Findings:
    source: str
    columns: dict[str, str]  # the names of `by`, `date` and `labels`
    shares: Shares
    empty: int  # rows without a text, which are left out
    wordless: int  # texts in which no word scores
    foreign: int  # about how many are in another language, where they are many
    groups: list[Shares]  # the largest first
    period: str  # day, week, month, quarter or year
    periods: list[Shares]
    period_starts: list[date]
    opinions: Opinions
    group_opinions: dict[str, Opinions]  # by the group's name
    period_opinions: dict[str, Opinions]
    subjects: list[Subject]  # the most talked about first
    group_subjects: list[GroupSubject]
    words: list[CarryingWord]  # the weightiest first
    agreement: LabelCheck | None
    lexicon: LexiconUsed

    def leading(self, label: Label) -> list[Subject]:
        """The subjects that are praised, or blamed, the weightiest first."""
        by_name = {subject.name: subject for subject in self.subjects}
        return [by_name[each.name] for each in self.opinions[label == "positive"]]

    def ranked_groups(self) -> list[Shares]:
        """The largest ones, by their share of negative texts. Corrected ones go first, and tiny ones last."""
        return sorted(
            self.groups[:MOST_GROUPS],
            key=lambda group: (group.texts < FEW_TEXTS, not group.corrected, -group.best("negative").share),
        )

    def chart(self) -> Chart | None:
        starts = {each.name: start for each, start in zip(self.periods, self.period_starts, strict=True)}
        series = {str(label): [each.interval(label) for each in self.periods] for label in LABELS[::2]}
        return trend_chart(starts, self.period, [each.texts for each in self.periods], series)

    def as_dict(self) -> dict[str, Any]:
        apart: dict[str, list[dict[str, Any]]] = {}
        for subject in self.group_subjects:
            apart.setdefault(subject.group, []).append(with_plain_quotes(subject))
        shares = _counted(self.shares)
        del shares["name"]
        return {
            "shares": shares | {"empty": self.empty, "wordless": self.wordless, "foreign": self.foreign},
            **self.opinions.names(),
            "groups": [
                _counted(group)
                | self.group_opinions[group.name].names()
                | {"subjects": apart.get(group.name, [])}
                for group in self.groups
            ],
            "period": self.period or None,
            "periods": [_counted(each) | self.period_opinions[each.name].names() for each in self.periods],
            "subjects": list(map(with_plain_quotes, self.subjects)),
            "words": list(map(with_plain_quotes, self.words)),
            "agreement": self.agreement and self.agreement._asdict(),
            "lexicon": self.lexicon._asdict(),
        }


def _counted(shares: Shares) -> dict[str, Any]:
    values = shares._asdict() | {"intervals": {label: shares.interval(label)._asdict() for label in LABELS}}
    del values["corrected"]
    if shares.corrected:
        values["corrected"] = {label: interval._asdict() for label, interval in shares.corrected.items()}
    return values


def with_plain_quotes(row: Any) -> dict[str, Any]:
    return {**row._asdict()} | {
        "quotes": [quote.text for quote in row.quotes],
        "lines": [quote.line for quote in row.quotes],
        "rows": [quote.row for quote in row.quotes],
    }
