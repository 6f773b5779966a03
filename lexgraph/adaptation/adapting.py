"""The steps of adapting, from texts to a lexicon and its evidence."""

from collections.abc import Iterator

import numpy as np

from lexgraph import progress
from lexgraph.adaptation.cross_validation import SIDES, cross_validate
from lexgraph.adaptation.encoded import Encoded, encode
from lexgraph.adaptation.evidence import Adaptation, Evidence, Kind
from lexgraph.adaptation.examples import find_examples
from lexgraph.adaptation.new_entries import Templates
from lexgraph.adaptation.open_vocabulary import open_scorer, recurring_phrases
from lexgraph.adaptation.regression import Fitted, Regression
from lexgraph.adaptation.spool import spooled
from lexgraph.adaptation.term_counts import Term, TermCounter, TermCounts
from lexgraph.adaptation.trust import trust_in
from lexgraph.corpora.text_rows import TextRows
from lexgraph.errors import Arg, LexgraphError, Message
from lexgraph.model import Entry, label_of
from lexgraph.scoring.index import may_be_topic
from lexgraph.scoring.scoring_lexicon import ScoringLexicon

_SURE = 0.5  # the sureness of a text that counts as evidence
_ENOUGH_TRUST = 0.9


def adapt(lexicon: ScoringLexicon, rows: TextRows, use_encoder: bool, encoder: str | None) -> Adaptation:
    lexicon = ScoringLexicon(lexicon.values(), lexicon.language, idioms=True)  # as the adapted one will have
    every_word = open_scorer(lexicon)
    with spooled(rows) as corpus:
        if not corpus.size:
            raise LexgraphError("There are no texts to adapt to.", "Check the file, and its column.")
        labels = {row: SIDES[label] for row, label in corpus.labels.items()}
        phrases = recurring_phrases(corpus.texts("Looking for phrases"), every_word)
        counts = TermCounter(lexicon, every_word, phrases).count(corpus.texts("Counting words"))
        trust, doubt = trust_in(counts)
        if not counts.terms or not (trust or labels):
            _warn_of_thin_evidence(doubt, 0)
            return Adaptation(list(lexicon.values()), [], corpus.size, 0.0)
        encoded = Encoded.nothing(len(counts.terms))
        if use_encoder:
            encoded = encode(encoder, lexicon.lang, corpus.texts("Choosing texts"), counts, labels)
        with progress.step("Learning"):
            templates = Templates(lexicon, counts)
            regression = Regression(counts, encoded, templates.highest, trust)
            fitted, validation = regression.fit(labels), None
        if labels:
            texts = {row: text for row, text in enumerate(corpus.texts("Finding labels")) if row in labels}
            validation = cross_validate(
                labels, texts, lexicon, lambda some: templates.lexicon(regression.fit(some).values)
            )
            if validation.after.macro_f1 < validation.before.macro_f1:
                progress.warn(
                    "By these labels the adapted lexicon is worse than before. More of them may help."
                )
        entries = templates.changed(fitted.values)
        signs = {column: np.sign(entry.polarity) for column, entry in entries.items()}
        leanings = fitted.texts.sides * fitted.texts.sureness
        examples = find_examples(
            corpus.texts("Finding examples"), every_word.look_up, counts, leanings, signs
        )
    if fitted.trust < _ENOUGH_TRUST:
        _warn_of_thin_evidence(doubt, fitted.trust if entries else 0)
    changes = [
        evidence._replace(examples=tuple(examples.get(column, ())))
        for column, evidence in _evidence(counts, encoded, fitted, entries)
    ]
    return Adaptation([*lexicon.values(), *entries.values()], changes, corpus.size, fitted.trust, validation)


def _warn_of_thin_evidence(doubt: str, trust: float) -> None:
    extent = f"changes are made at {trust:.0%} of their size" if trust else "nothing is changed"
    cure = Message("More texts with opinions would help, and so would labelling some for {}.", Arg("labels"))
    progress.warn("The evidence is thin: {}, so {}. {}", doubt, extent, cure)


def _evidence(
    counts: TermCounts, encoded: Encoded, fitted: Fitted, entries: dict[int, Entry]
) -> Iterator[tuple[int, Evidence]]:
    """The changes that move the corpus most come first."""
    affirmed, negated = counts.affirmed.T > 0, counts.negated.T > 0
    sides = fitted.texts.sides * (fitted.texts.sureness >= _SURE)
    positive, negative = (sides > 0).astype(int), (sides < 0).astype(int)
    pro, contra = affirmed @ positive + negated @ negative, affirmed @ negative + negated @ positive
    effects = abs(fitted.values - counts.values) * np.sqrt(counts.texts_with)
    for column in sorted(entries, key=lambda column: (-effects[column], entries[column].word)):
        term, entry = counts.terms[column], entries[column]
        before = None if term.is_new else term.entry.polarity
        texts = int(counts.texts_with[column]), int(pro[column]), int(contra[column])
        kind = _kind(before, entry.polarity)
        why = "is more evenly used here than its general value suggests"
        if kind == "flipped" or abs(fitted.values[column]) > abs(counts.values[column]):
            why = _why(term, entry.polarity, float(encoded.polarities[column]))
        yield column, Evidence(entry.word, entry.polarity, before, kind, *texts, why)


def _kind(before: float | None, after: float) -> Kind:
    if not before:
        return "added"
    return "flipped" if before * after < 0 else "strengthened" if abs(after) > abs(before) else "weakened"


def _why(term: Term, polarity: float, in_general: float) -> str:
    reasons = [f"leans to the {label_of(polarity)} texts"]
    if term.graded:
        reasons.append(f"intensified {term.graded:,}×")
    if term.joined * polarity > 0:
        reasons.append(f"joined to a like opinion {abs(term.joined):,}×")
    if in_general * polarity > 0:
        reasons.append(f"used like {label_of(polarity)} words")
    if may_be_topic(term.entry):
        reasons.append("no longer halved as a possible topic")
    return ", ".join(reasons)
