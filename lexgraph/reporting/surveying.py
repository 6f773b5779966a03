"""The steps of a report, from rows of texts to its findings."""

import hashlib
from contextlib import closing
from dataclasses import dataclass
from tempfile import TemporaryFile

import numpy as np

from lexgraph import progress
from lexgraph.errors import Call
from lexgraph.reporting.batches import ScoredTexts
from lexgraph.reporting.findings import Findings, LexiconUsed
from lexgraph.reporting.highlights import SUBJECTS_OF_A_PART, SUBJECTS_OF_A_SIGN, Highlights
from lexgraph.reporting.label_shares import (
    FEWEST_LABELS,
    UNLABELLED,
    Codes,
    LabelCheck,
    Shares,
    check_labels,
    corrected_at_random,
    members,
    shares_of,
)
from lexgraph.reporting.mentions import Mentions
from lexgraph.reporting.quotes import Quoter
from lexgraph.reporting.report_page import ReportPage
from lexgraph.reporting.report_texts import MOST_GROUPS, MOST_PERIODS, ReportTexts
from lexgraph.reporting.subjects import SubjectList
from lexgraph.scoring.scoring_lexicon import ScoringLexicon
from lexgraph.version import __version__


@dataclass(frozen=True)
class TextReport(Findings, ReportPage):
    TEMPLATE = "report.html"


def survey(lexicon: ScoringLexicon, name: str, texts: ReportTexts, neutral_band: float | None) -> TextReport:
    scorer = lexicon.scorer(neutral_band=neutral_band)
    used = _describe(lexicon, name, scorer.neutral_band)
    with closing(texts.texts), TemporaryFile() as batches:
        scored, everything = ScoredTexts(scorer, texts.texts, len(texts), batches), np.zeros(len(texts), int)
        # An adapted lexicon may have learned these very labels, and then its agreement with them misleads.
        strata = scored.labels * (not used.adapted)
        [whole] = _shares(["all"], everything, texts, scored, strata, 1)
        groups = _shares(texts.groups, texts.group_of, texts, scored, strata)
        with progress.step("Finding nouns"):
            subjects = SubjectList(scored.forms, scored.sample(), lexicon)
        highlights = Highlights(Mentions(scored, subjects), subjects, Quoter(texts, scorer))
        overall = highlights.opinions([""], everything, SUBJECTS_OF_A_SIGN, ())[""]
        periods, last_periods = list(texts.periods), range(len(texts.periods))[-MOST_PERIODS:]
        return TextReport(
            source=texts.source,
            columns=texts.columns,
            shares=whole,
            empty=texts.empty,
            wordless=scored.wordless,
            foreign=texts.count_foreign(),
            groups=groups,
            period=texts.period,
            periods=_shares(periods, texts.period_of, texts, scored, strata),
            period_starts=list(texts.periods.values()),
            opinions=overall,
            group_opinions=highlights.opinions(
                texts.groups, texts.group_of, SUBJECTS_OF_A_PART, range(MOST_GROUPS)
            ),
            period_opinions=highlights.opinions(periods, texts.period_of, SUBJECTS_OF_A_PART, last_periods),
            subjects=highlights.subjects(overall),
            group_subjects=list(highlights.group_subjects(groups[:MOST_GROUPS], texts.group_of)),
            words=highlights.words(),
            agreement=_agreement(texts, scored, whole),
            lexicon=used,
        )


def _shares(
    names: list[str],
    places: Codes,
    texts: ReportTexts,
    scored: ScoredTexts,
    strata: Codes,
    fewest: int = FEWEST_LABELS,
) -> list[Shares]:
    """A part is corrected by its own labelled texts, since the lexicon may err differently in each."""
    parts = []
    for name, own in zip(names, members(places, len(names)), strict=True):
        parts.append(shares_of(name, scored.labels[own], scored.polarities[own]))
        if texts.given is not None and (labels := int((texts.given[own] != UNLABELLED).sum())):
            enough = labels >= min(fewest, len(own))
            found = (
                corrected_at_random(texts.given[own], strata[own], texts.group_of[own], texts.period_of[own])
                if enough
                else None
            )
            parts[-1] = parts[-1]._replace(corrected=found, labels=labels)
    return parts


def _agreement(texts: ReportTexts, scored: ScoredTexts, whole: Shares) -> LabelCheck | None:
    if texts.given is None:
        return None
    if whole.corrected is None:
        progress.warn(
            "The labelled texts lie in one block of rows, or in some groups or periods, so they cannot "
            "correct the shares of all the texts. Label texts that are chosen at random: {} draws them.",
            Call("sample"),
        )
    return check_labels(texts.given, scored.labels, whole.corrected is not None)


def _describe(lexicon: ScoringLexicon, name: str, neutral_band: float) -> LexiconUsed:
    entries = lexicon.values()
    values = "".join(f"{entry.word}\t{entry.polarity:.6f}\n" for entry in entries)
    digest = hashlib.sha256(values.encode(errors="replace")).hexdigest()
    adapted = any(entry.origin == "adapted" for entry in entries)
    return LexiconUsed(name, lexicon.lang, len(lexicon), digest, adapted, neutral_band, __version__)
