"""What keeps an adapted lexicon a lexicon: which terms may change, and in which direction."""

from typing import NamedTuple

import numpy as np
from scipy import sparse

from lexgraph.adaptation.encoded import Encoded
from lexgraph.adaptation.term_uses import Mask, TermCounts, Vector
from lexgraph.model import Entry
from lexgraph.model.entry import BY_LEXGRAPH

MOST_CLUSTERING = 1.25  # how much more than the lexicon's opinion words a term may recur within texts
LEAST_OPINION_USES = 0.1  # the share of a term's uses that are graded or joined
PLAIN_OPINION = 0.5  # a polarity
# In standard errors of a term's lean:
TO_GROW, TO_BE_ADDED, TO_FLIP = 1.5, 1.5, 3.0
TO_BE_ADDED_BY_LABELS = 2.5  # for a term that does not look like an opinion word
TEXTS_TO_A_LABEL = 5  # how many of the texts that it helped to sort a label vouches for
LEAST_SIDE_TO_FLIP, LEAST_LEAN_BY_LABELS = 0.3, 0.2
MOST_DETERMINED, LEAST_SIDE_OF_A_THING = (
    0.25,
    0.93,
)  # a plain noun takes a sign only if nearly all its texts do
LEAST_LEAN_TO_STAY = 0.2  # a word sways its own texts a little, even if it is no opinion
PHRASE_MARGIN = 0.3  # by which a phrase must lean further than each of its words


class Leans(NamedTuple):
    presence: sparse.csr_array  # 1 where a text affirms a term, and below 0 where it negates it
    side: Vector  # the mean side of a term's texts, from -1 to 1
    lean: Vector  # how far that lies from the mean side of all the texts
    significance: Vector  # the lean in standard errors


class Claims(NamedTuple):
    is_opinion: Mask
    is_plain: Mask  # an opinion in any field
    may_grow: Mask
    may_weaken: Mask
    flips: Mask


def topics(counts: TermCounts) -> Mask:
    """Names and topics recur within a text, or carry a capital. Opinions are spread over texts."""
    uses, capitals = counts.each("uses"), counts.each("capitalised")
    lengths, sizes = np.unique(counts.lengths, return_counts=True)
    rates, places = np.unique(uses / (counts.lengths.sum() or 1), return_inverse=True)
    texts_by_chance = (-np.expm1(-np.outer(rates, lengths)) @ sizes)[places]
    clustering = (texts_by_chance + 1) / (counts.texts_with + 1)
    opinions = uses * (abs(counts.worth) >= PLAIN_OPINION) + 1e-9
    clusters = clustering > MOST_CLUSTERING * np.average(clustering, weights=opinions)
    # Capitals say nothing in lower-cased texts, nor in German. There the dictionary has to tell.
    capitals_tell = 0.01 * uses.sum() < capitals.sum() < 0.25 * uses.sum()
    is_name = capitals > uses / 2 if capitals_tell else counts.each("is_word") == 0
    is_graded = counts.each("graded") >= LEAST_OPINION_USES * uses
    return np.asarray((is_name & (counts.worth == 0)) | (clusters & ~is_graded))


def _is_fixed(entry: Entry) -> bool:
    """Seeds, ratings and corrections are, and so is a row of a table that calls itself fully reliable."""
    is_sure = entry.reliability == 1 and entry.origin not in BY_LEXGRAPH
    return is_sure or entry.origin in ("seed", "rating", "correction")


def claims(counts: TermCounts, encoded: Encoded, is_topic: Mask, leans: Leans, labels: int) -> Claims:
    entries, before = [term.entry for term in counts.terms], np.sign(counts.worth)
    sign, significance = np.sign(leans.lean), abs(leans.significance)
    is_free = counts.is_frequent & ~np.array(list(map(_is_fixed, entries)), dtype=bool)
    is_adjective = np.array([entry.pos[:1] == ("adj",) for entry in entries], dtype=bool)
    is_noun = np.array([entry.pos[:1] == ("noun",) for entry in entries], dtype=bool)
    is_strong = np.array([abs(entry.polarity) >= PLAIN_OPINION for entry in entries], dtype=bool)

    # A conjunction joins nouns and clauses too, so it only adds to what intensifiers show.
    graded = counts.each("graded")
    shown = graded + np.clip(counts.each("joined") * sign, 0, graded)
    by_grammar = (graded >= 2) & (shown >= LEAST_OPINION_USES * counts.each("uses"))
    by_usage = encoded.polarities * sign > 0
    vouched = significance * np.sqrt(min(1, TEXTS_TO_A_LABEL * labels / len(counts.totals)))
    by_labels = (vouched >= TO_BE_ADDED_BY_LABELS) & (abs(leans.lean) >= LEAST_LEAN_BY_LABELS)
    is_thing = counts.each("determined") > MOST_DETERMINED * counts.each("uses")
    by_labels &= ~is_thing | (leans.side * sign >= LEAST_SIDE_OF_A_THING)
    is_opinion = (is_adjective | by_grammar | by_usage | by_labels) & ~is_topic & ~encoded.is_group

    in_general = encoded.polarities * before
    is_plain = (in_general > 0) | (is_strong & ~is_noun & (in_general >= 0))
    flips = (sign == -before) & (significance >= TO_FLIP) & (leans.side * sign >= LEAST_SIDE_TO_FLIP)
    flips &= is_free & is_opinion & ~(is_plain & is_strong)
    agrees = (sign == before) & (significance >= TO_GROW) & (leans.side * sign > 0)
    is_new = (before == 0) & (significance >= TO_BE_ADDED) & (leans.side * sign > 0)
    may_grow = is_free & is_opinion & (agrees | is_new | flips)
    for term in counts.terms:
        if term.parts and may_grow[term.column]:  # a phrase takes the place of its words
            parts = list(term.parts)
            says_more = (leans.lean[term.column] - leans.lean[parts]) * sign[term.column] >= PHRASE_MARGIN
            scores_already = may_grow[parts] | (before[parts] != 0)
            may_grow[term.column] = (
                says_more & ~scores_already & ~is_topic[parts] & ~encoded.is_group[parts]
            ).all()
    stays = agrees & (abs(leans.lean) >= LEAST_LEAN_TO_STAY)
    return Claims(is_opinion & counts.is_frequent, is_plain, may_grow, is_free & ~stays, flips)
