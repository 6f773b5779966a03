"""What keeps an adapted lexicon a lexicon: which terms may move, and how far. See docs/adapting.md."""

from typing import NamedTuple

import numpy as np

from lexgraph.adaptation.encoded import Encoded
from lexgraph.adaptation.term_counts import Mask, TermCounts, Vector
from lexgraph.adaptation.training_set import TrainingSet
from lexgraph.model import Entry
from lexgraph.model.entry import BY_LEXGRAPH

# In standard errors of a term's lean. To turn is to change sign, or to become an opinion.
TO_GROW, TO_TURN = 1.5, 3.0
STRONGEST, FULL_LEAN = 0.8, 0.4  # the polarity that a term can grow to, and the lean that this takes
STRONG_OPINION = 0.5  # a polarity that keeps its sign in any field
FULL_AGREEMENT = 0.6  # the mean side of its texts, at which a term loses nothing
GRADED_SHARE, DETERMINED_SHARE = 0.1, 0.25  # of its uses: after "very" if an opinion, after "the" if a thing
MOST_CLUSTERING = 1.25  # how much more than the lexicon's opinion words a term may recur within texts
SHOWN_BY_LABELS = 2.5  # standard errors of lean at which labels show any word to be an opinion
LABELS_VOUCH_FOR = 5  # texts each, of those that they helped to sort

_SHRINKAGE = 5  # texts with no lean that each term is taken to have besides its own


class Leans(NamedTuple):
    side: Vector  # the mean side of a term's texts, from -1 to 1
    lean: Vector  # how far that lies from the mean side of all the texts
    significance: Vector  # the size of the lean in standard errors


class Bounds(NamedTuple):
    """Of each term's value. All but the sign are sizes, and so never below zero."""

    sign: Vector
    prior: Vector  # what the regression pulls towards
    least: Vector
    most: Vector


def leans_in(counts: TermCounts, texts: TrainingSet) -> Leans:
    presence, weights = counts.evidence.copy(), texts.weights + 1e-9
    presence.data = np.clip(presence.data, -1, 1)
    offsets = texts.sides - np.average(texts.sides, weights=weights)
    pull, mass = (weights * offsets) @ presence, weights @ abs(presence)
    error = np.sqrt(weights**2 @ presence.power(2) * np.average(offsets**2, weights=weights)) + 1e-6
    side = (texts.sureness * texts.sides) @ presence / (texts.sureness @ abs(presence) + 1)
    return Leans(side, pull / (mass + _SHRINKAGE * weights.mean()), abs(pull) / error)


def topics(counts: TermCounts) -> Mask:
    """Names and topics recur within a text, or carry a capital. Opinions are spread over texts."""
    uses, capitals = counts.each("uses"), counts.each("capitalised")
    lengths, sizes = np.unique(counts.lengths, return_counts=True)
    rates, places = np.unique(uses / (counts.lengths.sum() or 1), return_inverse=True)
    texts_by_chance = (-np.expm1(-np.outer(rates, lengths)) @ sizes)[places]
    clustering = (texts_by_chance + 1) / (counts.texts_with + 1)
    opinions = uses * (abs(counts.values) >= STRONG_OPINION) + 1e-9
    clusters = clustering > MOST_CLUSTERING * np.average(clustering, weights=opinions)
    # Capitals say nothing in lower-cased texts, nor in German. There the dictionary has to tell.
    capitals_tell = 0.01 * uses.sum() < capitals.sum() < 0.25 * uses.sum()
    is_name = capitals > uses / 2 if capitals_tell else counts.each("is_word") == 0
    return np.asarray((is_name & (counts.values == 0)) | (clusters & ~_is_graded(counts)))


def bounds_for(counts: TermCounts, encoded: Encoded, highest: Vector, leans: Leans, labels: int) -> Bounds:
    """`highest` is the value that each term has at a polarity of 1."""
    entries, before, leaning = [term.entry for term in counts.terms], counts.values, np.sign(leans.lean)
    is_free = counts.is_frequent & ~np.array(list(map(_is_fixed, entries)))
    is_strong = np.array(
        [abs(each.polarity) >= STRONG_OPINION and each.pos[:1] != ("noun",) for each in entries]
    )
    significance = leans.significance * (leans.side * leaning > 0)

    # 1. Only an opinion grows: an adjective, a word graded or used like one, or what labels show to be one.
    is_adjective = np.array([entry.pos[:1] == ("adj",) for entry in entries])
    is_thing = (counts.each("determined") > DETERMINED_SHARE * counts.each("uses")) & ~counts.is_phrase
    vouched = min(1, LABELS_VOUCH_FOR * labels / len(counts.totals))
    by_labels = (significance * np.sqrt(vouched) >= SHOWN_BY_LABELS) & ~is_thing
    is_barred = topics(counts) | encoded.is_group
    is_opinion = (
        is_adjective | _is_graded(counts) | (encoded.polarities * leaning > 0) | by_labels
    ) & ~is_barred

    # 2. It grows in step with its lean. To change its sign, it needs far more evidence.
    flips = is_free & is_opinion & ~is_strong & (before * leaning < 0) & (significance >= TO_TURN)
    sign, size = np.where((before == 0) | flips, leaning, np.sign(before)), abs(before) * ~flips
    grows = is_free & is_opinion & (sign == leaning) & (significance >= TO_GROW)
    for phrase in (term for term in counts.terms if term.parts):  # it would take the place of its words
        grows[phrase.column] &= not (grows | (before != 0) | is_barred)[list(phrase.parts)].any()
    most = size + (STRONGEST * highest - size).clip(0) * (abs(leans.lean) / FULL_LEAN).clip(0, 1) * grows

    # 3. Any word weakens as far as its texts are not on its side.
    kept = np.interp(leans.side * sign, (FULL_AGREEMENT / 2, FULL_AGREEMENT), (0, 1))
    kept = np.maximum(kept, (leans.lean * sign / (FULL_LEAN / 2)) >= 1)
    least = size * np.where(is_free, np.maximum(kept, is_strong / 3), 1)
    prior = np.where(most > size, size + (most - size) * np.minimum(significance / TO_TURN, 1), least)
    return Bounds(sign, prior, least, most)


def _is_graded(counts: TermCounts) -> Mask:
    return np.asarray(counts.each("graded") >= np.maximum(2, GRADED_SHARE * counts.each("uses")))


def _is_fixed(entry: Entry) -> bool:
    """Seeds, ratings and corrections are, and so is a row of a table that calls itself fully reliable."""
    is_sure = entry.reliability == 1 and entry.origin not in BY_LEXGRAPH
    return is_sure or entry.origin in ("seed", "rating", "correction")
