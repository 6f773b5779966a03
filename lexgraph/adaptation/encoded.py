"""What the encoder says of a corpus: of its short texts, and of each of its terms."""

from collections.abc import Collection, Iterable
from dataclasses import dataclass

import numpy as np
from numpy.typing import NDArray

from lexgraph import progress
from lexgraph.adaptation.term_counts import Mask, TermCounts, Vector
from lexgraph.embeddings.encoder import Encoder
from lexgraph.embeddings.encoder_files import ENCODER_LANGUAGES
from lexgraph.embeddings.usage_axes import WordSpace, near_groups, shipped_axes, unit
from lexgraph.errors import Arg, LexgraphError
from lexgraph.files.languages import base_code, load_language

LONGEST_TEXT = 30  # distinct content words; a longer text has enough opinion words to be sorted by
LEAST_POLARITY, LEAST_STRENGTH = 0.3, 0.25  # of an opinion; "culture" is good, but carries no feeling
MOST_TEXTS, MOST_TERMS = 3_000, 20_000  # each takes the encoder about half a minute


@dataclass(frozen=True)
class Encoded:
    rows: NDArray[np.int_]  # the texts that have a vector
    vectors: Vector
    text_polarities: Vector  # of those texts, on a scale of their own
    polarities: Vector  # of each term that is used as an opinion in general, and else 0
    is_group: Mask  # the term names a group of people

    @classmethod
    def nothing(cls, terms: int) -> "Encoded":
        return cls(np.zeros(0, int), np.zeros((0, 0)), np.zeros(0), np.zeros(terms), np.zeros(terms, bool))


def encode(
    name: str | None, lang: str | None, texts: Iterable[str], counts: TermCounts, labelled: Collection[int]
) -> Encoded:
    encoded = Encoded.nothing(len(counts.terms))
    if lang is None or base_code(lang) not in ENCODER_LANGUAGES:
        progress.note("The encoder does not know the language, so only the texts' own words are evidence.")
        return encoded
    encoder = Encoder(name)
    if not encoder.is_default:
        cause = "Adapting works with the default encoder only."
        raise LexgraphError(
            cause, "Give {} a copy of that one, or use {}.", Arg("encoder"), Arg("usage", False)
        )
    space, axes = WordSpace(encoder, load_language(lang)), shipped_axes()
    columns = np.argsort(-counts.texts_with, kind="stable")[: min(MOST_TERMS, int(counts.is_frequent.sum()))]
    if len(columns):
        words = space.vectors([counts.terms[column].spelling for column in columns])
        polarities, strengths = (space.along(axis, words) for axis in (axes.polarity, axes.strength))
        encoded.polarities[columns] = (
            polarities * (abs(polarities) >= LEAST_POLARITY) * (strengths >= LEAST_STRENGTH)
        )
        encoded.is_group[columns] = near_groups(encoder, words)
    short = np.random.default_rng(0).permutation(np.flatnonzero(counts.lengths <= LONGEST_TEXT))
    chosen = set(sorted(short.tolist(), key=lambda row: row not in labelled)[:MOST_TEXTS])
    if len(chosen) < 2:
        return encoded
    vectors = encoder.embed([text for row, text in enumerate(texts) if row in chosen])
    vectors = unit(vectors - vectors.mean(axis=0))
    return Encoded(
        np.array(sorted(chosen)),
        vectors.astype(float),
        (vectors @ axes.polarity).astype(float),
        encoded.polarities,
        encoded.is_group,
    )
