"""The steps of a report, from rows of texts to its findings."""

import hashlib
from dataclasses import dataclass
from pathlib import Path
from tempfile import TemporaryFile

import numpy as np

from lexgraph import progress
from lexgraph.files.inputs import File
from lexgraph.files.outputs import Output, saved_by_program
from lexgraph.reporting.batches import ScoredTexts
from lexgraph.reporting.dates import DateColumn
from lexgraph.reporting.findings import Findings, LexiconUsed
from lexgraph.reporting.highlights import Highlights
from lexgraph.reporting.label_shares import (
    UNLABELLED,
    Codes,
    LabelCheck,
    Shares,
    check_labels,
    corrected,
    shares_by,
)
from lexgraph.reporting.pile import Pile
from lexgraph.reporting.quotes import Quoter
from lexgraph.reporting.report_page import render
from lexgraph.reporting.subjects import SubjectList
from lexgraph.reporting.tallies import Tallies
from lexgraph.scoring.scoring_lexicon import ScoringLexicon
from lexgraph.text.text_rows import TextRows
from lexgraph.version import __version__

FEWEST_LABELS_OF_A_PART = 20  # a group or period with fewer is not corrected


@dataclass(frozen=True)
class TextReport(Findings):
    def html(self) -> str:
        """One page that needs no other file, and calls no server."""
        return render(self)

    def save(self, file: File | Output, force: bool = False) -> None:
        page = self.html()
        with saved_by_program(file, "a report", force).open() as stream:
            stream.write(page)


def survey(
    lexicon: ScoringLexicon,
    name: str,
    rows: TextRows,
    date_order: str | None,
    period: str | None,
    neutral_band: float | None,
) -> TextReport:
    scorer = lexicon.scorer(neutral_band=neutral_band)
    used = _describe(lexicon, name, scorer.neutral_band)
    with TemporaryFile() as texts, TemporaryFile() as batches:
        pile = Pile(rows, texts, DateColumn(rows, lexicon.lang, date_order, period))
        scored = ScoredTexts(scorer, pile.texts(), len(pile), batches)
        # An adapted lexicon may have learned these very labels, and then its agreement with them misleads.
        strata = scored.labels * (not used.adapted)
        whole = _shares(["all"], np.zeros(len(pile), dtype=int), pile, scored, strata, 1)[0]
        groups = _shares(pile.groups, pile.group_of, pile, scored, strata)
        with progress.step("Finding nouns"):
            subjects = SubjectList(scored.forms, scored.sample(), lexicon)
        tallies = Tallies(scored, subjects, pile.group_of)
        highlights = Highlights(tallies, subjects.names, Quoter(pile, scorer))
        return TextReport(
            source="" if rows.file is None or str(rows.file) == "-" else Path(rows.file).name,
            columns=rows.names,
            shares=whole,
            empty=pile.empty,
            wordless=scored.wordless,
            groups=groups,
            period=pile.period,
            periods=_shares(list(pile.periods), pile.period_of, pile, scored, strata),
            period_starts=list(pile.periods.values()),
            subjects=highlights.subjects(),
            group_subjects=list(highlights.group_subjects(groups, len(pile))),
            words=highlights.words(),
            agreement=_agreement(pile, scored),
            lexicon=used,
        )


def _shares(
    names: list[str],
    places: Codes,
    pile: Pile,
    scored: ScoredTexts,
    strata: Codes,
    fewest: int = FEWEST_LABELS_OF_A_PART,
) -> list[Shares]:
    """A part is corrected by its own labelled texts, since the lexicon may err differently in each."""
    if not names:
        return []
    parts = shares_by(names, places, scored.labels, scored.polarities)
    if pile.given is not None:
        order = np.argsort(places, kind="stable")
        for place, texts in enumerate(np.split(order, np.searchsorted(places[order], range(len(names))))[1:]):
            if (pile.given[texts] != UNLABELLED).sum() >= fewest:
                parts[place] = parts[place]._replace(corrected=corrected(pile.given[texts], strata[texts]))
    return parts


def _agreement(pile: Pile, scored: ScoredTexts) -> LabelCheck | None:
    if pile.given is None:
        return None
    check = check_labels(
        pile.given, scored.labels, [each for each in (pile.group_of, pile.period_of) if len(each)]
    )
    if not check.is_even:
        progress.warn(
            "Some groups or periods have far more labels than others, so the corrected shares of all the "
            "texts may be off. Label texts that are chosen at random."
        )
    return check


def _describe(lexicon: ScoringLexicon, name: str, neutral_band: float) -> LexiconUsed:
    entries = lexicon.values()
    values = "".join(f"{entry.word}\t{entry.polarity:.6f}\n" for entry in entries)
    digest = hashlib.sha256(values.encode(errors="replace")).hexdigest()
    adapted = any(entry.origin == "adapted" for entry in entries)
    return LexiconUsed(name, lexicon.lang, len(lexicon), digest, adapted, neutral_band, __version__)
