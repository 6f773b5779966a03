"""A lexicon for tools that match words as they are written, with no lemmatiser and no grammar words."""

from collections.abc import Collection, Iterator
from math import copysign

from lexgraph import progress
from lexgraph.language_data import Language
from lexgraph.model import Entry, label_of
from lexgraph.scoring.grammar import Grammar
from lexgraph.scoring.look_up import LookUp, ScaleWords
from lexgraph.scoring.scorer import Scorer
from lexgraph.text.known_words import KnownWords


def written_forms(entries: Collection[Entry], language: Language | None) -> Iterator[Entry]:
    """Each word and inflected form in lower case, with the polarity that scoring finds for it."""
    words = {entry.word for entry in entries if entry.label != "neutral"}
    inflected = KnownWords(language.code).forms_of(words) if language else ()
    forms = {form.lower(): form for form in sorted({*words, *inflected})}  # lower case sorts last
    scorer = Scorer(LookUp([ScaleWords(entries)], Grammar.of(language)))
    with progress.step("Listing inflected forms", len(forms)) as advance:
        for reading in scorer.readings(forms.values()):
            advance(len(reading.batch.texts))
            for form, found in zip(reading.batch.texts, scorer.explained(reading), strict=True):
                if found and found[0].text == form and found[0].polarity and found[0].value:
                    polarity = copysign(found[0].polarity, found[0].value)  # an ending may negate
                    yield Entry(form.lower(), polarity, label=label_of(polarity))
