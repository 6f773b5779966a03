"""What a word's neighbours tell: which of its readings is meant, and whether it completes a construction."""

import numpy as np
from numpy.typing import NDArray

from lexgraph.model.entry import BY_USER
from lexgraph.scoring import roles
from lexgraph.scoring.grammar import COMPARATIVE_SLOT, PARTICIPLE_SLOT, POSITIVE_SLOT, Construction, Grammar
from lexgraph.scoring.roles import CLAUSE_END, CONTENT
from lexgraph.scoring.text_token import Token

# A full stop closes every text, so one stands before and after every word, and no look goes past it.
Tokens = NDArray[np.object_]

_CONSTRUCTION_REACH, _HEADLINE_REACH = 8, 5  # in tokens


def other_reading(tokens: Tokens, at: int, grammar: Grammar) -> str:
    """What a listed word is here, if it is not the lexicon's word."""
    token, before, after = tokens[at], tokens[at - 1], tokens[at + 1]
    entry = token.match.entry
    is_users = entry.origin in BY_USER
    if token.role & roles.NEGATOR or token.multiplier != 1:
        # After a copula it also grades an adjective with no value: "is pretty small".
        is_sure = before.role & roles.COPULA and after.role & CONTENT and not is_users
        if (
            is_sure
            or after.match.polarity
            or (after.role & (roles.INTENSIFIER | roles.NEGATOR) and token.key in grammar.roles)
        ):
            return "grammar"
    if token.key in grammar.magnifiers and _magnifies(tokens, at):
        return "magnifier"
    # As in "Well, …" and "Kindly send", but not "Well made".
    starts_clause = before.role & (CLAUSE_END | roles.ADDRESS)
    if token.key in grammar.openers and starts_clause and not (is_users or _is_inflected_verb(after)):
        return "politeness"
    is_name = token.capitalised and grammar.names and entry.word.islower() and _is_name(tokens, at, grammar)
    return "name" if is_name else ""


def is_completed(construction: Construction, tokens: Tokens, start: int, grammar: Grammar) -> bool:
    """Whether one of its closing words stands in the rest of the clause."""
    closers = construction.closers
    if not closers or (PARTICIPLE_SLOT in closers and _is_inflected_verb(tokens[start])):
        return True
    for at in range(start, start + _CONSTRUCTION_REACH):
        token = tokens[at]
        if token.role & CLAUSE_END:
            break
        if token.key in closers or (POSITIVE_SLOT in closers and token.match.value > 0):
            return True
        if COMPARATIVE_SLOT in closers and _is_comparative(token, grammar):
            # "could be worse" and "could be more than ten" ask for nothing better.
            after, is_degree = tokens[at + 1], grammar.roles.get(token.key) == roles.INTENSIFIER
            is_worse = (after if is_degree else token).match.value < 0
            is_amount = (is_degree or not token.match.polarity) and after.role & roles.STANDARD
            return not is_amount and (construction.role == roles.LIMIT or not is_worse)
    return False


def _is_comparative(token: Token, grammar: Grammar) -> bool:
    return token.key in grammar.comparatives or (
        token.lemma != token.key and token.key.endswith(grammar.comparative_endings)
    )


def _magnifies(tokens: Tokens, at: int) -> bool:
    """As in "a great waste", but not "a great horror film", where the bad word only sorts the next."""
    match = tokens[at + 1].match
    is_noun = match.entry is None or not match.entry.pos or "noun" in match.entry.pos
    is_bad = match.value < 0 and tokens[at + 1].role & CONTENT
    return bool(is_bad and is_noun and not _is_uninflected_word(tokens[at + 2]))


def _is_uninflected_word(token: Token) -> bool:
    return bool(token.role & CONTENT) and token.key in (token.lemma, f"{token.lemma}s")


def _is_inflected_verb(token: Token) -> bool:
    """Or a comparative: without a tagger, any form but the plural will do."""
    return bool(token.role & CONTENT) and not _is_uninflected_word(token)


def _is_name(tokens: Tokens, at: int, grammar: Grammar) -> bool:
    """Of a word with a capital. That says little at the start of a sentence, or in a headline."""
    token, before, after = tokens[at], tokens[at - 1], tokens[at + 1]
    pos = token.match.entry.pos
    if before.role & (roles.STOP | roles.ADDRESS | roles.SYMBOL) or before.key == ":":
        if token.key in grammar.names:
            goes_on = after.role & CONTENT and (after.capitalised or "adj" not in pos)
            return _follows_subject(after, grammar) or bool(goes_on)
        # "Best Buy opened", but not "Great Service".
        return _is_capitalised_word(after) and _follows_subject(tokens[at + 2], grammar, strictly=True)
    if token.key in grammar.names and ("adj" not in pos or not before.role & roles.INTENSIFIER):
        return True
    goes_on = _is_capitalised_word(after) and "adj" not in pos  # "a Great Book" is only eager
    is_led = _is_capitalised_word(before) or before.key in grammar.before_names
    return not token.match.found_by and (goes_on or is_led) and not _is_in_headline(tokens, at)


def _is_in_headline(tokens: Tokens, at: int) -> bool:
    for side in (-1, 1):
        for step in range(1, _HEADLINE_REACH + 1):
            near = tokens[at + side * step]
            if near.role & roles.STOP and not near.key:
                break
            if near.role & CONTENT and near.is_lower_case:
                return False
    return True


def _is_capitalised_word(token: Token) -> bool:
    return token.capitalised and bool(token.role & CONTENT)


def _follows_subject(token: Token, grammar: Grammar, strictly: bool = False) -> bool:
    """A verb with a tense, or else, unless `strictly`, another word that may stand after a name."""
    if token.capitalised:
        return False
    if token.key in grammar.after_names:
        return not strictly or token.lemma not in ("", token.key)
    return _is_inflected_verb(token)
