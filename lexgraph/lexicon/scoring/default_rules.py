"""The default rules: one pass over a text's tokens. docs/scoring.md describes each rule."""

from collections.abc import Callable, Iterable
from math import sqrt, tanh

from lexgraph.lexicon.entry import Entry, label_of
from lexgraph.lexicon.scoring import grammar as kinds
from lexgraph.lexicon.scoring.grammar import Grammar
from lexgraph.lexicon.scoring.result import DECIMALS, ScoredWord, Verdict
from lexgraph.lexicon.scoring.vocabulary import Token, Vocabulary

NEGATIVE_WEIGHT = 1.4  # people use positive words far more often, so a negative one says more
NOUN_WEIGHT = 0.6  # a noun names the topic as often as it judges it
SYMBOL_WEIGHT = 1.5
NEGATION_SCOPE, NEGATION_REACH_BACK, INTENSIFIER_REACH = 7, 4, 2  # in tokens
NEGATED_POSITIVE, NEGATED_NEGATIVE = -0.9, -0.25  # "not good" is bad, but "not bad" is faint praise
BARE_NEGATOR = -0.3
LEAST_EXCESS = 0.3
STRONGEST_INTENSIFIER = 4.0
BACKGROUND = 0.3  # before "but", after "although", and in a condition
EMPHASIS = 1.3
QUESTION = 0.5

_NOWHERE = -100


def value_of(entry: Entry) -> float:
    """What a word is worth before its context counts."""
    reliability = 1.0 if entry.reliability is None else entry.reliability
    is_noun = entry.pos[:1] == ("noun",) and "adj" not in entry.pos
    return entry.polarity * reliability * (NOUN_WEIGHT if is_noun else 1.0)


class Reading:
    """One text on its way through the rules. `values[n]` belongs to the token at `places[n]`."""

    __slots__ = (
        "_all_capitals",
        "_background",
        "_bare_negators",
        "_clause",
        "_contrast",
        "_excess_at",
        "_grammar",
        "_intensifier_at",
        "_multiplier",
        "_negator_at",
        "_open_negator",
        "_repeats",
        "_sentence",
        "_tokens",
        "met",
        "places",
        "rules",
        "subjectivity",
        "values",
    )

    def __init__(self, text: str, tokens: list[Token], grammar: Grammar, explain: bool = False) -> None:
        self._tokens, self._grammar, self._all_capitals = tokens, grammar, text.isupper()
        self.values: list[float] = []
        self.places: list[int] = []
        self.rules: dict[int, list[str]] | None = {} if explain else None  # by place
        self.met, self.subjectivity = 0, 0.0  # the lexicon's words, and the sum over them
        self._repeats: dict[str, int] = {}
        self._bare_negators: list[int] = []
        self._sentence = self._contrast = self._clause = 0  # where each began, in `values`
        self._negator_at = self._open_negator = self._intensifier_at = self._excess_at = _NOWHERE
        self._multiplier, self._background = 1.0, ""
        for at, token in enumerate(tokens):
            if token.kind > kinds.FUNCTION:
                _HANDLERS[token.kind](self, at, token)
        if self.values:  # "I did not finish it" counts against a book, but only where a text judges at all
            for count, at in enumerate(self._bare_negators, 1):
                self.values.append(BARE_NEGATOR / count)
                self.places.append(at)
                self._note(at, "bare negator")

    def verdict(self) -> Verdict:
        # Dividing by the root of the evidence keeps long texts off the ends of the scale.
        polarity = round(tanh(sum(self.values) / sqrt(1 + sum(map(abs, self.values)))), DECIMALS) + 0.0
        return polarity, round(self.subjectivity / (self.met or 1), DECIMALS), label_of(polarity)

    def _opinion(self, at: int, token: Token) -> None:
        self.met += 1
        self.subjectivity += token.subjectivity
        value, term = token.value, token.term
        if not value:
            return
        multiplier = self._multiplier if at - self._intensifier_at <= INTENSIFIER_REACH else 1.0
        if at - self._negator_at <= NEGATION_SCOPE:
            value *= NEGATED_POSITIVE if value > 0 else NEGATED_NEGATIVE
            term, self._open_negator = f"¬{term}", _NOWHERE
            self._note(at, "negation")
            if self._intensifier_at > self._negator_at:  # "not very good" is no worse than "not good"
                multiplier = 1.0
        elif at - self._excess_at == 1 and token.entry and token.entry.pos[:1] == ("adj",):
            value = -max(abs(value), LEAST_EXCESS)
            self._note(at, "excess")
        if multiplier != 1:
            value *= multiplier
            self._note(at, "intensifier" if multiplier > 1 else "downtoner")
        self._intensifier_at = _NOWHERE
        if self._background:
            value *= BACKGROUND
            self._note(at, self._background)
        if token.shouted and not self._all_capitals:
            value *= EMPHASIS
            self._note(at, "capitals")
        self._add(at, term, value)

    def _add(self, at: int, term: str, value: float) -> None:
        count = self._repeats[term] = self._repeats.get(term, 0) + 1
        if count > 1:
            value /= sqrt(count)
            self._note(at, "repeat")
        self.values.append(value if value > 0 else value * NEGATIVE_WEIGHT)
        self.places.append(at)

    def _symbol(self, at: int, token: Token) -> None:
        self.met += 1
        self.subjectivity += token.subjectivity
        if token.value:
            self._end_clause()
            self._add(at, token.term, token.value * SYMBOL_WEIGHT)
            self._clause = len(self.values)

    def _degree(self, at: int, token: Token) -> None:
        if self._tokens[at + 1].gradable:
            self._intensifier(at, token)
        else:
            self._opinion(at, token)

    def _homograph(self, at: int, token: Token) -> None:
        before = self._tokens[at - 1].key or self._tokens[at - 2].key.rpartition(" ")[2]  # a phrase's end
        if before in self._grammar.homographs[token.key]:
            self._opinion(at, token)

    def _intensifier(self, at: int, token: Token) -> None:
        chained = self._multiplier if at - self._intensifier_at == 1 else 1.0
        self._multiplier = min(chained * token.multiplier, STRONGEST_INTENSIFIER)
        self._intensifier_at = at + token.length - 1

    def _negator(self, at: int, token: Token) -> None:
        # A second negator renews the scope and does not undo the first, as in "ne … pas" and "não … nada".
        self._negator_at, self._open_negator = at + token.length - 1, at

    def _excess(self, at: int, token: Token) -> None:
        self._excess_at = at + token.length - 1

    def _conditional(self, at: int, token: Token) -> None:
        self._background = "conditional"

    def _concession(self, at: int, token: Token) -> None:
        self._end_clause()
        self._background = "concession"

    def _pause(self, at: int, token: Token) -> None:
        self._end_clause()
        if not token.lemma:  # punctuation ends a condition, where "and" does not
            self._background = ""

    def _contrast_word(self, at: int, token: Token) -> None:
        self._end_clause()
        self._scale(self._contrast, BACKGROUND, "contrast")
        self._contrast, self._background = len(self.values), ""

    def _stop(self, at: int, token: Token) -> None:
        self._end_clause()
        if token.kind == kinds.EXCLAMATION:
            self._scale(self._sentence, EMPHASIS, "exclamation")
        elif token.kind == kinds.QUESTION:
            self._scale(self._sentence, QUESTION, "question")
        self._sentence = self._contrast = self._clause
        self._background = ""

    def _end_clause(self) -> None:
        if self._open_negator != _NOWHERE:
            self._settle_negator()
        self._negator_at = self._intensifier_at = _NOWHERE
        self._clause = len(self.values)

    def _settle_negator(self) -> None:
        """A negator met no opinion word after it. In Dutch and German its word may stand before it."""
        at, self._open_negator = self._open_negator, _NOWHERE
        if (
            self._grammar.negator_may_follow
            and len(self.values) > self._clause
            and 0 < at - self.places[-1] <= NEGATION_REACH_BACK
            and (self.values[-1] > 0) == (self._tokens[self.places[-1]].value > 0)
        ):
            was_positive = self.values[-1] > 0
            self.values[-1] *= (
                NEGATED_POSITIVE * NEGATIVE_WEIGHT if was_positive else NEGATED_NEGATIVE / NEGATIVE_WEIGHT
            )
            self._note(self.places[-1], "negation")
        else:
            self._bare_negators.append(at)

    def _scale(self, start: int, factor: float, rule: str) -> None:
        for number in range(start, len(self.values)):
            self.values[number] *= factor
            self._note(self.places[number], rule)

    def _note(self, at: int, rule: str) -> None:
        if self.rules is not None:
            self.rules.setdefault(at, []).append(rule)


_HANDLERS: dict[int, Callable[[Reading, int, Token], None]] = {
    kinds.OPINION: Reading._opinion,
    kinds.SYMBOL: Reading._symbol,
    kinds.DEGREE: Reading._degree,
    kinds.HOMOGRAPH: Reading._homograph,
    kinds.PAUSE: Reading._pause,
    kinds.STOP: Reading._stop,
    kinds.EXCLAMATION: Reading._stop,
    kinds.QUESTION: Reading._stop,
    kinds.NEGATOR: Reading._negator,
    kinds.INTENSIFIER: Reading._intensifier,
    kinds.EXCESS: Reading._excess,
    kinds.CONTRAST: Reading._contrast_word,
    kinds.CONCESSION: Reading._concession,
    kinds.CONDITIONAL: Reading._conditional,
}


class DefaultRules:
    def __init__(self, entries: Iterable[Entry], grammar: Grammar) -> None:
        self.vocabulary = Vocabulary(entries, grammar, value_of)

    def verdict(self, text: str) -> Verdict:
        return Reading(text, self.vocabulary.tokens(text), self.vocabulary.grammar).verdict()

    def words_met(self, text: str) -> list[str]:
        tokens = self.vocabulary.tokens(text)
        scored = (tokens[at] for at in Reading(text, tokens, self.vocabulary.grammar).places)
        return [token.term for token in scored if token.term and token.found_by != "symbol"]

    def explain(self, text: str) -> tuple[ScoredWord, ...]:
        tokens, spans = self.vocabulary.tokens(text), self.vocabulary.spans(text)
        reading = Reading(text, tokens, self.vocabulary.grammar, explain=True)
        rules = reading.rules or {}
        words = []
        for at, value in sorted(zip(reading.places, reading.values, strict=True)):
            token = tokens[at]
            start, end = spans[at][0], spans[at + token.length - 1][1]
            names = [*_standing_rules(token), *rules.get(at, ())]
            if value < 0 and token.entry:
                names.append("negative weight")
            polarity = token.entry.polarity if token.entry else 0.0
            word = token.term or token.key
            words.append(
                ScoredWord(text[start:end], start, end, word, polarity, round(value, DECIMALS), tuple(names))
            )
        return tuple(words)


def _standing_rules(token: Token) -> list[str]:
    """The rules that change a word wherever it stands."""
    entry = token.entry
    if entry is None:
        return []
    applies = {
        token.found_by: bool(token.found_by),
        "symbol": token.kind == kinds.SYMBOL,
        "reliability": entry.reliability not in (None, 1),
        "noun": value_of(entry) != value_of(entry._replace(pos=())),
    }
    return [rule for rule, applied in applies.items() if applied]
