"""The source `usage`: a language's common words, which bring the forms and slang that a dictionary lacks."""

from collections.abc import Iterator

from lexgraph.embeddings.encoder import Encoder
from lexgraph.embeddings.near_synonyms import near_synonyms
from lexgraph.embeddings.usage_axes import WordSpace
from lexgraph.files.languages import Language
from lexgraph.model.records import INFLECTION, About, Link, Record, Word
from lexgraph.text.common_words import words_of

ABOUT = About(
    "Words in use, from wordfreq and simplemma",
    "wordfreq's lists CC BY-SA 4.0; simplemma's lists under several open licences, which it names",
    "Speer, R. (2022). rspeer/wordfreq: v3.0. Zenodo. doi:10.5281/zenodo.7199437",
)


def usage_records(language: Language, encoder: Encoder | None = None) -> Iterator[Record]:
    """With an encoder, words that are used alike are linked, so that no dictionary is needed."""
    words = words_of(language)
    yield ABOUT
    yield from map(Word, words)
    for form, lemma in words.items():
        if form != lemma:
            yield Link(form, "RELATED", lemma, rule=INFLECTION)
    if encoder:
        lemmas = list(dict.fromkeys(words.values()))
        for word, other in near_synonyms(WordSpace(encoder, language), lemmas):
            yield Link(word, "NEAR_SYNONYM", other, symmetric=True, rule="used alike")
