"""Stage 3: one scale's values with the scopes applied, and their sums by text. See docs/scoring.md."""

from typing import NamedTuple

import numpy as np

from lexgraph.scoring import roles
from lexgraph.scoring.index import STOCK_VALUE
from lexgraph.scoring.look_up import MAGNIFIED, Batch
from lexgraph.scoring.phrases import Ints
from lexgraph.scoring.scopes import Floats, Mask, Scopes

LONGEST_SENTENCE = 25  # tokens; a text with few full stops counts as a sentence for each so many
MILD_OPINION, CLEAR_OPINION = 0.4, 0.8  # facts dilute the first in full, and the second not at all
NEGATED_POSITIVE, NEGATED_NEGATIVE = -0.9, -0.4  # "not good" is bad, but "not bad" is faint praise
BARE_NEGATOR = -0.2
LEAST_COMPLAINT = 0.3  # of a lack or an excess
BACKGROUND = 0.2
ASKED = 0.05, 0.5  # a question asks whether a thing is good, but why it is bad

# In their order: a scope, its rule, and what it multiplies a positive and a negative value by.
_FACTORS = {
    roles.WISH: ("wish", NEGATED_POSITIVE, 1.0),  # the good that is wished for is missing; the bad is there
    roles.LIMIT: ("limit", MAGNIFIED, MAGNIFIED),
    roles.LESSENER: ("comparison", NEGATED_POSITIVE, NEGATED_NEGATIVE),
    roles.NEGATOR: ("negation", NEGATED_POSITIVE, NEGATED_NEGATIVE),
    roles.EXCESS: ("excess", -1.0, 1.0),
    roles.STANDARD: ("comparison", BACKGROUND, BACKGROUND),
    roles.CONCESSION: ("concession", BACKGROUND, BACKGROUND),
    roles.CONDITIONAL: ("conditional", 0.5, 0.5),
    roles.COUNTERFACTUAL: ("counterfactual", *ASKED),
    roles.REQUEST: ("request", *ASKED),
    roles.CONTRAST: ("contrast", BACKGROUND, BACKGROUND),
    roles.EXCLAMATION: ("exclamation", 1.3, 1.3),
    roles.QUESTION: ("question", *ASKED),
}
_FRAME_VALUES = {roles.WISH: -STOCK_VALUE, roles.LIMIT: STOCK_VALUE}


class Hits(NamedTuple):
    """The tokens of a batch that score on one scale. Every array has a cell for each of them."""

    places: Ints
    listed: Floats  # before the context counts
    values: Floats
    subjectivity: Floats
    implied: list[tuple[str, Mask]]  # the rules that gave a value where the lexicon has none
    rules: list[tuple[str, Mask]]  # those that changed one


def find_hits(batch: Batch, scopes: Scopes, scale: int, has_idioms: bool) -> Hits:
    listed = batch.rows["value"][:, scale][batch.numbers]
    implied = _imply_words(listed, scopes) if has_idioms else []
    valued = (abs(listed) > 0).nonzero()[0]
    negated, lone_negators = _negation(valued, scopes)
    if has_idioms:
        implied += _imply_markers(listed, valued, lone_negators, scopes)
    places = (listed == listed).nonzero()[0]
    values = listed[places]
    within = {role: mask[places] for role, mask in scopes.within.items()}
    within[roles.NEGATOR] = negated[places]
    _settle_overlaps(within, batch.roles[places], has_idioms)
    if roles.EXCESS in within:
        values[within[roles.EXCESS] & (abs(values) < LEAST_COMPLAINT) & (values != 0)] = -LEAST_COMPLAINT
    degree = scopes.degree[places]
    values, rules = values * degree, [("intensifier", degree > 1), ("downtoner", degree < 1)]
    for role, (rule, if_positive, if_negative) in _FACTORS.items():
        if role in within:
            at = within[role].nonzero()[0]
            values[at] *= np.where(values[at] > 0, if_positive, if_negative)
            rules.append((rule, within[role]))
    subjectivity = batch.rows["subjectivity"][:, scale][batch.numbers[places]]
    implied = [(rule, mask[places]) for rule, mask in implied]
    for _, mask in implied:
        subjectivity[mask] = abs(listed[places[mask]])
    hits = Hits(places, listed[places], values, subjectivity, implied, rules)
    return _without_idle_negators(hits, batch) if implied and implied[-1][1].any() else hits


def _without_idle_negators(hits: Hits, batch: Batch) -> Hits:
    """A bare "I did not finish it" counts against a book, but only beside some other complaint."""
    texts, is_bare = batch.texts_at(hits.places), hits.implied[-1][1]
    complaints = np.bincount(texts, (hits.values < 0) & ~is_bare)
    hits.subjectivity[is_bare] = np.nan
    stays = ~is_bare | (complaints[texts] > 0)
    implied, rules = ([(rule, mask[stays]) for rule, mask in own] for own in (hits.implied, hits.rules))
    places, listed, values, subjectivity = (column[stays] for column in hits[:4])
    return Hits(places, listed, values, subjectivity, implied, rules)


def _negation(valued: Ints, scopes: Scopes) -> tuple[Mask, Mask]:
    """The negated tokens, and the negators that met no value. One that may follow takes the last one."""
    negated, lone = scopes.negator >= 0, scopes.may_negate.copy()
    lone[scopes.negator[valued]] = False
    followers = scopes.late_negator[valued]
    is_taken = lone[followers] & ~negated[valued]
    is_taken[:-1] &= followers[:-1] != followers[1:]
    negated[valued[is_taken]], lone[followers[is_taken]] = True, False
    return negated, lone


def _settle_overlaps(within: dict[int, Mask], found: Ints, has_idioms: bool) -> None:
    """A value is reversed once, and that of a negator or a wish itself never."""
    if roles.EXCESS in within:
        within[roles.EXCESS] &= has_idioms & ((found & roles.ADJECTIVE) > 0)
    taken = (found & (roles.NEGATOR | roles.WISH | roles.LIMIT)) > 0
    for role in (roles.WISH, roles.LESSENER, roles.NEGATOR, roles.EXCESS):
        if role in within:
            within[role] &= ~taken
            taken |= within[role]


def _imply_words(listed: Floats, scopes: Scopes) -> list[tuple[str, Mask]]:
    """Give a value to the plain verb of "does not load", and to the adjective of "is too small"."""
    implied = [("failure", scopes.heads_negation & scopes.has(roles.WORKING))]
    listed[implied[0][1]] = STOCK_VALUE
    if roles.EXCESS in scopes.within:
        is_sure = scopes.has(roles.EXCESS) & (scopes.has(roles.COMPLAINT) | scopes.follows(roles.COPULA))
        excess = np.roll(is_sure, 1) & scopes.within[roles.EXCESS] & scopes.has(roles.CONTENT)
        implied.append(("excess", excess := excess & (listed != listed)))
        listed[excess] = -LEAST_COMPLAINT
    return implied


def _imply_markers(listed: Floats, valued: Ints, lone: Mask, scopes: Scopes) -> list[tuple[str, Mask]]:
    """Give a value to the "could be" of "could be bigger", and to "lacks", where they meet no other."""
    is_free = listed != listed
    is_free[scopes.frame[valued]] = False
    implied = [("lack", lone & is_free & scopes.has(roles.COMPLAINT))]
    listed[implied[0][1]] = -LEAST_COMPLAINT
    for role, value in _FRAME_VALUES.items():
        if role in scopes.within:
            implied.append((_FACTORS[role][0], alone := scopes.has(role) & is_free & (scopes.negator < 0)))
            listed[alone] = value
    listed[bare := lone & (listed != listed)] = BARE_NEGATOR
    return [*implied, ("bare negator", bare)]


def text_sizes(batch: Batch, hits: Hits) -> Floats:
    """In sentences. The clearer a text's strongest word, the less a sentence without an opinion counts."""
    stops = (batch.roles & roles.STOP).nonzero()[0]
    texts, lengths = batch.texts_at(stops), np.diff(batch.first_words[stops], prepend=-1)
    strongest, of_text = np.zeros(len(stops)), np.zeros(len(batch.texts))
    np.maximum.at(strongest, stops.searchsorted(hits.places), abs(hits.values))
    np.maximum.at(of_text, texts, strongest)
    clarity = np.interp(of_text, (MILD_OPINION, CLEAR_OPINION), (0, 1))
    weights = 1 - clarity[texts] * np.maximum(1 - strongest / MILD_OPINION, 0)
    sentences, words = np.bincount(texts, weights * (lengths > 1)), np.bincount(texts, weights * lengths)
    return np.maximum(np.maximum(sentences, words / LONGEST_SENTENCE), 1)


def polarities(batch: Batch, hits: Hits) -> Floats:
    """The values of an average sentence, so that length alone moves nothing."""
    texts, sizes = batch.texts_at(hits.places), text_sizes(batch, hits)
    totals, masses = (np.bincount(texts, each, len(sizes)) for each in (hits.values, abs(hits.values)))
    return np.tanh(totals / np.sqrt(sizes * (sizes + masses)))
