"""Stage 3: the values with the scopes applied, and their sums by text. See docs/scoring.md."""

from typing import NamedTuple

import numpy as np
from numpy.typing import NDArray

from lexgraph.scoring import roles
from lexgraph.scoring.index import STOCK_VALUE
from lexgraph.scoring.look_up import TokenBatch
from lexgraph.scoring.phrases import Ints
from lexgraph.scoring.scopes import Floats, Mask, Scopes
from lexgraph.scoring.text_token import Token, WordMatch, stock_match
from lexgraph.scoring.vocabulary import MAGNIFIED

LONGEST_SENTENCE = 25  # tokens; a text with few full stops counts as a sentence for each so many
MILD_OPINION, CLEAR_OPINION = 0.4, 0.8  # facts dilute the first in full, and the second not at all
NEGATED_POSITIVE, NEGATED_NEGATIVE = -0.9, -0.4  # "not good" is bad, but "not bad" is faint praise
LEAST_COMPLAINT = 0.3  # of a lack or an excess
BACKGROUND = 0.2
ASKED = 0.0, 0.5  # a question asks whether a thing is good, but why it is bad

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
# The rules that give a value where the lexicon has none. `Hits.implied` numbers them from 1.
_IMPLIED = {
    "failure": STOCK_VALUE,
    "excess": -LEAST_COMPLAINT,
    "lack": -LEAST_COMPLAINT,
    "wish": -STOCK_VALUE,
    "limit": STOCK_VALUE,
    "bare negator": -0.2,
}
_FAILURE, _EXCESS, _LACK, _WISH, _LIMIT, _BARE = range(1, len(_IMPLIED) + 1)
_IMPLIED_VALUES = np.array([np.nan, *_IMPLIED.values()])


class Hits(NamedTuple):
    """The tokens of a batch that score. Every array has a cell for each of them."""

    places: Ints
    values: Floats
    subjectivity: Floats
    implied: NDArray[np.int8]
    rules: list[tuple[str, Mask]]  # those that changed a value


def implied_match(token: Token, implied: int) -> WordMatch:
    rule = list(_IMPLIED)[implied - 1]
    return stock_match(token.key, _IMPLIED[rule], rule)


def find_hits(batch: TokenBatch, scopes: Scopes, has_idioms: bool) -> Hits:
    listed, implied = batch.rows["value"][batch.numbers], np.zeros(len(batch.numbers), np.int8)
    if has_idioms:
        _imply_words(implied, listed, batch.roles, scopes)
    negated, lone = negation(valued := ((abs(listed) > 0) | (implied > 0)).nonzero()[0], scopes)
    if has_idioms:
        _imply_markers(implied, valued, lone, batch.roles, scopes)
    places = ((listed == listed) | (implied > 0)).nonzero()[0]
    implied, found, degree = implied[places], batch.roles[places], scopes.degree[places]
    values = np.where(implied, _IMPLIED_VALUES[implied], listed[places])
    subjectivity = np.where(implied, abs(values), batch.rows["subjectivity"][batch.numbers[places]])
    within = {role: mask[places] for role, mask in scopes.within.items()} | {roles.NEGATOR: negated[places]}
    within[roles.NEGATOR] &= (found & roles.CONCORD) == 0
    if len(scopes.frames):
        frames = batch.roles[scopes.frame[places]]  # place -1 is a closing stop, which is no frame
        within |= {role: (frames & role) != 0 for role in (roles.WISH, roles.LIMIT)}
    is_reversed = implied >= _LACK  # a value is reversed once, and that of a negator or a wish itself never
    for role in filter(within.__contains__, (roles.WISH, roles.LESSENER, roles.NEGATOR, roles.EXCESS)):
        within[role] &= ~is_reversed
        is_reversed |= within[role]
    if (excess := within.get(roles.EXCESS)) is not None:
        excess &= has_idioms & ((found & roles.ADJECTIVE) != 0) & (values != 0)
        values[excess] = np.maximum(abs(values[excess]), LEAST_COMPLAINT)
    values, rules = values * degree, [("intensifier", degree > 1), ("downtoner", degree < 1)]
    for role, (rule, if_positive, if_negative) in _FACTORS.items():
        if role in within and len(at := within[role].nonzero()[0]):
            values[at] *= np.where(values[at] > 0, if_positive, if_negative)
            rules.append((rule, within[role]))
    if (is_bare := implied == _BARE).any():  # "I did not finish it" counts only beside another complaint
        texts, subjectivity[is_bare] = batch.text_numbers[places], np.nan
        stays = ~is_bare | (np.bincount(texts, (values < 0) & ~is_bare)[texts] > 0)
        rules = [(rule, mask[stays]) for rule, mask in rules]
        return Hits(places[stays], values[stays], subjectivity[stays], implied[stays], rules)
    return Hits(places, values, subjectivity, implied, rules)


def negation(valued: Ints, scopes: Scopes) -> tuple[Mask, Ints]:
    """The negated tokens, and the negators that met no value. One that may follow takes the last one."""
    negated, is_lone = scopes.negator >= 0, np.zeros(len(scopes.negator), bool)
    is_lone[scopes.negators], is_lone[scopes.negator[valued]] = True, False
    followers = scopes.late_negator[valued]
    is_taken = is_lone[followers] & ~negated[valued]
    is_taken[:-1] &= followers[:-1] != followers[1:]
    negated[valued[is_taken]], is_lone[followers[is_taken]] = True, False
    return negated, is_lone.nonzero()[0]


def _imply_words(implied: NDArray[np.int8], listed: Floats, found: Ints, scopes: Scopes) -> None:
    """Give a value to the plain verb of "does not load", and to the adjective of "is too small"."""
    implied[scopes.heads[(found[scopes.heads] & roles.WORKING) != 0]] = _FAILURE
    if roles.EXCESS in scopes.within:
        at = scopes.within[roles.EXCESS].nonzero()[0]
        is_sure = (found[at - 1] & roles.COMPLAINT | found[at - 2] & roles.COPULA) != 0
        is_plain = np.isnan(listed[at]) & ((found[at] & roles.CONTENT) != 0) & (scopes.negator[at] < 0)
        implied[at[is_sure & is_plain]] = _EXCESS


def _imply_markers(implied: NDArray[np.int8], valued: Ints, lone: Ints, found: Ints, scopes: Scopes) -> None:
    """Give one to a negator, or to the "could be" of "could be bigger", that meets no other."""
    implied[lone] = np.where(found[lone] & roles.COMPLAINT, _LACK, _BARE)
    if len(scopes.frames):
        implied[scopes.frames] = np.where(found[scopes.frames] & roles.WISH, _WISH, _LIMIT)
        implied[scopes.frame[valued]] = 0
    implied[valued] *= implied[valued] < _LACK  # a person gave the marker itself a value


def text_sizes(batch: TokenBatch, hits: Hits) -> Floats:
    """In sentences. The clearer a text's strongest word, the less a sentence without an opinion counts."""
    stops = (batch.roles & roles.STOP).nonzero()[0]
    texts, words = batch.text_numbers[stops], batch.first_words[stops]
    lengths = words - np.concatenate(([-1], words[:-1]))
    strongest, of_text = np.zeros(len(stops)), np.zeros(len(batch.texts))
    np.maximum.at(strongest, stops.searchsorted(hits.places), abs(hits.values))
    np.maximum.at(of_text, texts, strongest)
    clarity = np.interp(of_text, (MILD_OPINION, CLEAR_OPINION), (0, 1))
    weights = 1 - clarity[texts] * np.maximum(1 - strongest / MILD_OPINION, 0)
    sentences, length = np.bincount(texts, weights * (lengths > 1)), np.bincount(texts, weights * lengths)
    return np.maximum(np.maximum(sentences, length / LONGEST_SENTENCE), 1)


def polarities(batch: TokenBatch, hits: Hits) -> Floats:
    """The values of an average sentence, so that length alone moves nothing."""
    texts, sizes = batch.text_numbers[hits.places], text_sizes(batch, hits)
    totals, masses = (np.bincount(texts, each, len(sizes)) for each in (hits.values, abs(hits.values)))
    return np.tanh(totals / np.sqrt(sizes * (sizes + masses)))
