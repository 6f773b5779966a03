"""What a word's neighbours tell: which of its readings is meant, and whether it completes a construction."""

from lexgraph.model.entry import BY_USER
from lexgraph.scoring import roles
from lexgraph.scoring.grammar import COMPARATIVE_SLOT, PARTICIPLE_SLOT, POSITIVE_SLOT, Construction, Grammar
from lexgraph.scoring.roles import CAPITALISED, CLAUSE_END, CONTENT
from lexgraph.scoring.text_token import Token, Tokens

_CONSTRUCTION_REACH, _HEADLINE_REACH = 8, 5  # in tokens
_BEFORE_AN_OPENER = CLAUSE_END | roles.ADDRESS | roles.REQUEST


def cues(token: Token, grammar: Grammar) -> tuple[int, int]:
    """The roles, before and after a listed word, without which `other_reading` need not look."""
    if token.multiplier != 1 or token.role & roles.NEGATOR:
        return -1, -1
    before = _BEFORE_AN_OPENER * (token.key in grammar.openers)
    after = roles.BAD * (token.key in grammar.magnifiers)
    if token.role & CAPITALISED and grammar.names:
        before |= -1 if token.key in grammar.names else CAPITALISED | roles.BEFORE_NAME
        after |= CAPITALISED
    return before, after


def other_reading(tokens: Tokens, at: int, grammar: Grammar) -> str:
    """What a listed word is here, if it is not the lexicon's word."""
    token, before, after = tokens[at], tokens[at - 1], tokens[at + 1]
    if (entry := token.match.entry) is None:
        return ""
    is_users = entry.origin in BY_USER
    if token.role & roles.NEGATOR or token.multiplier != 1:
        # After a copula it also grades an adjective with no value: "is pretty small".
        if after.role & CONTENT and (after.match.polarity or (before.role & roles.COPULA and not is_users)):
            return "grammar"
        if after.role & (roles.INTENSIFIER | roles.NEGATOR) and token.key in grammar.roles:
            return "grammar"
    # As in "a great waste", but not "a great horror film", where the bad word only sorts the next.
    if after.role & roles.BAD and token.key in grammar.magnifiers and not _is_plain_word(tokens[at + 2]):
        return "magnifier"
    # As in "Well, …" and "Kindly send", but not "Well made".
    starts_clause = before.role & _BEFORE_AN_OPENER
    if token.key in grammar.openers and starts_clause and not (is_users or _is_inflected_verb(after)):
        return "politeness"
    may_be_name = token.role & CAPITALISED and grammar.names and entry.word.islower()
    return "name" if may_be_name and _is_name(tokens, at, entry.pos, grammar) else ""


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


def _is_plain_word(token: Token) -> bool:
    """A content word in its dictionary form, or in the plural."""
    return bool(token.role & CONTENT) and token.key in (token.lemma, f"{token.lemma}s")


def _is_inflected_verb(token: Token) -> bool:
    """Or a comparative: without a tagger, any form but the plural will do."""
    return bool(token.role & CONTENT) and not _is_plain_word(token)


def _is_name(tokens: Tokens, at: int, pos: tuple[str, ...], grammar: Grammar) -> bool:
    """Of a word with a capital. That says little at the start of a sentence, or in a headline."""
    token, before, after = tokens[at], tokens[at - 1], tokens[at + 1]
    if before.role & (roles.STOP | roles.ADDRESS | roles.SYMBOL) or before.key == ":":
        if token.key in grammar.names:
            goes_on = after.role & CONTENT and (after.role & CAPITALISED or "adj" not in pos)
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
    return bool(token.role & CAPITALISED and token.role & CONTENT)


def _follows_subject(token: Token, grammar: Grammar, strictly: bool = False) -> bool:
    """A verb with a tense, or else, unless `strictly`, another word that may stand after a name."""
    if token.role & CAPITALISED:
        return False
    if token.key in grammar.after_names:
        return not strictly or token.lemma not in ("", token.key)
    return _is_inflected_verb(token)
