"""A lexicon for tools that match words as they are written, with no lemmatiser and no grammar words."""

from collections.abc import Collection, Iterator, Mapping
from math import copysign

from lexgraph import progress
from lexgraph.files.languages import Language
from lexgraph.model import Entry, label_of
from lexgraph.model.scale import SENTIMENT, SURE_VALUE, is_category
from lexgraph.model.stems import is_stem
from lexgraph.scoring.grammar import Grammar
from lexgraph.scoring.look_up import LookUp
from lexgraph.scoring.scorer import Scorer
from lexgraph.text.known_words import KnownWords


def written_forms(entries: Collection[Entry], language: Language | None) -> Iterator[Entry]:
    """Each word and inflected form in lower case, with the polarity that scoring finds for it."""
    words = {entry.word for entry in entries if entry.label != "neutral" and not is_stem(entry.word)}
    inflected = KnownWords(language.code).forms_of(words) if language else ()
    forms = {form.lower(): form for form in sorted({*words, *inflected})}  # lower case sorts last
    yield from (
        entry._replace(word=entry.word.lower()) for entry in entries if is_stem(entry.word) and entry.polarity
    )
    scorer = Scorer(LookUp(entries, None, Grammar.of(language)))
    with progress.step("Listing inflected forms", len(forms)) as advance:
        for reading in scorer.readings(forms.values()):
            advance(len(reading.batch.texts))
            for form, found in zip(reading.batch.texts, scorer.explained(reading), strict=True):
                if found and found[0].text == form and found[0].polarity and found[0].value:
                    polarity = copysign(found[0].polarity, found[0].value)  # an ending may negate
                    yield Entry(form.lower(), polarity, label=label_of(polarity))


def categories_of(scales: Mapping[str, Collection[Entry]], language: Language | None) -> dict[str, list[str]]:
    """Those tools count every word alike, so only sure ones are given. Two ends are two categories."""
    categories: dict[str, list[str]] = {}
    known = language and KnownWords(language.code)
    for name, entries in scales.items():
        if name == SENTIMENT:
            signs = {each.word: each.polarity for each in written_forms(entries, language)}
            ends = {"positive": 1, "negative": -1}
        else:
            signs = {
                each.word.lower(): each.polarity
                * (each.origin != "computed" or abs(each.polarity) >= SURE_VALUE)
                for each in entries
            }
            signs = (
                {form.lower(): signs[known.lemma(form)] for form in known.forms_of(signs)} | signs
                if known
                else signs
            )
            ends = {name: 1} if is_category(signs.values()) else {f"{name}_high": 1, f"{name}_low": -1}
        categories |= {
            end: sorted(word for word in signs if signs[word] * sign > 0) for end, sign in ends.items()
        }
    return categories
