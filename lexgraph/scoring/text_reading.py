"""The default rules: one pass over a text's tokens. docs/scoring.md describes each rule."""

from collections.abc import Callable
from math import sqrt, tanh

from lexgraph.model import Entry, Label
from lexgraph.model.entry import BY_PEOPLE
from lexgraph.scoring import grammar as kinds
from lexgraph.scoring.grammar import FUNCTION, PAUSE
from lexgraph.scoring.index import MEANING
from lexgraph.scoring.neighbourhood import is_name, is_opener, magnifies
from lexgraph.scoring.scores import Verdict, rounded
from lexgraph.scoring.text_token import Token, stock_token
from lexgraph.scoring.vocabulary import Vocabulary

NEUTRAL_BAND = 0.05
LONGEST_SENTENCE = 25  # tokens; a text with few full stops counts as a sentence for each so many
TOPIC_WEIGHT = 0.5  # a bad noun or verb names what a text is about (war, kill) as often as it judges
SYMBOL_WEIGHT = 1.5
NEGATION_SCOPE, NEGATION_REACH_BACK, INTENSIFIER_REACH, FAILURE_REACH = 7, 4, 2, 5  # in tokens
NEGATED_POSITIVE, NEGATED_NEGATIVE = -0.9, -0.4  # "not good" is bad, but "not bad" is faint praise
BARE_NEGATOR = -0.2
LEAST_COMPLAINT = 0.3  # of a lack or an excess
STRONGEST_INTENSIFIER = 4.0
MAGNIFIED = 1.6  # by a limit, or by a good word before a bad one
BACKGROUND = 0.2  # before "but", and after "although" or "than"
CONDITIONAL = 0.5
EMPHASIS = 1.3
ASKED_POSITIVE, ASKED_NEGATIVE = 0.05, 0.5  # a question asks whether a thing is good, but why it is bad

_NOWHERE, _CLAUSE_END = -100, 2**29


def value_of(entry: Entry) -> float:
    """What a word is worth before its context counts."""
    reliability = 1.0 if entry.reliability is None else entry.reliability
    return entry.polarity * reliability * (TOPIC_WEIGHT if may_be_topic(entry) else 1.0)


def may_be_topic(entry: Entry) -> bool:
    """Not where a person or a field's own texts gave the value, which then tells how the word is used."""
    is_event = entry.pos[:1] in (("noun",), ("verb",)) and "adj" not in entry.pos
    return entry.polarity < 0 and is_event and entry.origin not in (*BY_PEOPLE, "adapted")


class TextReading:
    """One text on its way through the rules. `values[n]` belongs to the token at `places[n]`."""

    def __init__(self, text: str, vocabulary: Vocabulary, explain: bool = False) -> None:
        self._text, self._vocabulary = text, vocabulary
        self._context_end = _NOWHERE  # the last place on which an earlier word of this clause may bear
        self._sentence = self._contrast = 0  # where each began, in `values`
        self._negator_at = self._open_negator = self._intensifier_at = self._excess_at = _NOWHERE
        self._lessener_at = _NOWHERE
        self._frame: Token | None = None  # the wish or limit that holds in this clause
        self._open_frame = _NOWHERE  # its place, until it meets an opinion word
        self._silent = 0  # how many of the values are names and formulas
        self._stock_subjectivity = 0.0
        self.sentences, self._last_stop = 0, -1
        self._multiplier, self._background = 1.0, ""
        self._all_capitals: bool | None = None
        self._bare_negators: list[int] = []
        self.tokens = vocabulary.words(text)
        self.rules: dict[int, list[str]] | None = {} if explain else None  # by place
        self.values: list[float] = []
        self.places: list[int] = []
        self.subjectivity = self._read(self.tokens)

    def verdict(self, band: float = NEUTRAL_BAND) -> Verdict:
        if not (values := self.values):
            return 0.0, 0.0, "neutral", 0
        # The values of an average sentence, so that length alone moves nothing.
        size = max(self.sentences, len(self.tokens) / LONGEST_SENTENCE)
        polarity = rounded(tanh(sum(values) / sqrt(size * (size + sum(map(abs, values))))))
        label: Label = "positive" if polarity > band else "negative" if polarity < -band else "neutral"
        return polarity, rounded(self.subjectivity), label, len(values)

    def _read(self, tokens: list[Token]) -> float:
        """Scoring spends its time here, so the common word, which no rule touches, costs no call."""
        values, places, subjectivity = self.values, self.places, 0.0
        join_phrase = self._vocabulary.join_phrase
        for at, token in enumerate(tokens):
            if branch := token.phrases:
                following = tokens[at + 1]
                if MEANING in branch:
                    token = join_phrase(tokens, at)
                elif following.continues and (
                    deeper := branch.get(following.key) or branch.get(following.lemma)
                ):
                    following = tokens[at + 2]  # "of the" starts many phrases, and ends few
                    if MEANING in deeper or following.key in deeper or following.lemma in deeper:
                        token = join_phrase(tokens, at)
            if (kind := token.kind) <= FUNCTION:
                continue
            if at <= self._context_end or not token.ordinary:
                if (value := _HANDLERS[kind](self, at, token)) is None:
                    continue
            elif kind == PAUSE:
                continue
            else:
                value = token.value
            values.append(value)
            places.append(at)
            subjectivity += token.subjectivity
        subjectivity = (subjectivity + self._stock_subjectivity) / (len(values) - self._silent or 1)
        # "I did not finish it" counts against a book, but only beside some other complaint.
        if self._bare_negators and values and min(values) < 0:
            for at in self._bare_negators:
                values.append(BARE_NEGATOR)
                places.append(at)
                self._note(at, "bare negator")
        return subjectivity

    def _opinion(self, at: int, token: Token) -> float | None:
        if not token.ordinary and self._is_no_opinion(at, token):
            return None
        value = token.value
        if not value:
            return 0.0
        multiplier = self._multiplier if at - self._intensifier_at <= INTENSIFIER_REACH else 1.0
        if frame := self._frame:
            self._open_frame = _NOWHERE
            self._note(at, frame.found_by)
            if frame.kind == kinds.WISH:  # the good that is wished for is missing, and the bad is there
                self._open_negator = _NOWHERE
                return value * NEGATED_POSITIVE if value > 0 else value
            value *= MAGNIFIED
        is_lessened = at - self._lessener_at <= INTENSIFIER_REACH
        if is_lessened or at - self._negator_at <= NEGATION_SCOPE:
            value *= NEGATED_POSITIVE if value > 0 else NEGATED_NEGATIVE
            self._open_negator = _NOWHERE
            self._note(at, "comparison" if is_lessened else "negation")
            if self._intensifier_at > self._negator_at:  # "not very good" is no worse than "not good"
                multiplier = 1.0
        elif at - self._excess_at == 1 and token.entry and token.entry.pos[:1] == ("adj",):
            value = -max(abs(value), LEAST_COMPLAINT)
            self._note(at, "excess")
        if multiplier != 1:
            value *= multiplier
            self._note(at, "intensifier" if multiplier > 1 else "downtoner")
        self._intensifier_at = _NOWHERE
        if self._background:
            value *= CONDITIONAL if self._background == "conditional" else BACKGROUND
            self._note(at, self._background)
        if token.shouted and not self._is_all_capitals():
            value *= EMPHASIS
            self._note(at, "capitals")
        return value

    def _is_no_opinion(self, at: int, token: Token) -> bool:
        """Deal with a word that here is a name, a courtesy or an intensifier."""
        grammar, tokens = self._vocabulary.grammar, self.tokens
        if token.key in grammar.magnifiers and self._magnifies(at):
            self._multiplier, self._intensifier_at = MAGNIFIED, at
            self._reach(at)
            self._add_silent(at, "magnifier")
        elif token.key in grammar.openers and is_opener(tokens, at):
            self._add_silent(at, "politeness")
        elif token.capitalised and grammar.names and token.term.islower() and is_name(tokens, at, grammar):
            self._add_silent(at, "name")
        elif token.entry is None and not token.value:
            self._add_silent(at)
        else:
            return False
        return True

    def _magnifies(self, at: int) -> bool:
        if self.tokens[at + 1].phrases:
            self._vocabulary.join_phrase(self.tokens, at + 1)
        return magnifies(self.tokens, at)

    def _add_silent(self, at: int, rule: str = "") -> None:
        self.values.append(0.0)
        self.places.append(at)
        self._silent += 1
        if rule:
            self._note(at, rule)

    def _symbol(self, at: int, token: Token) -> float:
        self._end_clause()
        return token.value * SYMBOL_WEIGHT

    def _degree(self, at: int, token: Token) -> float | None:
        following, grammar = self.tokens[at + 1], self._vocabulary.grammar
        # An adverb also grades a verb, or an adjective with no value: "freaking love", "ridiculously tall".
        is_adverb = token.key in grammar.degree_adverbs or self.tokens[at - 1].key in grammar.copulas
        if not (following.gradable or (is_adverb and following.kind in kinds.CONTENT)):
            return self._opinion(at, token)
        self._intensifier(at, token)
        return None

    def _homograph(self, at: int, token: Token) -> float | None:
        before = self.tokens[at - 1].key or self.tokens[at - 2].key.rpartition(" ")[2]  # a phrase's end
        return self._opinion(at, token) if before in self._vocabulary.grammar.homographs[token.key] else None

    def _intensifier(self, at: int, token: Token) -> None:
        if at - self._intensifier_at == 1:
            self._multiplier = min(self._multiplier * token.multiplier, STRONGEST_INTENSIFIER)
        else:
            self._multiplier = token.multiplier
        self._intensifier_at = at + token.length - 1
        self._reach(self._intensifier_at)

    def _reach(self, at: int) -> None:
        if self._context_end != _CLAUSE_END:
            self._context_end = at + INTENSIFIER_REACH

    def _negator(self, at: int, token: Token) -> None:
        # A second negator renews the scope and does not undo the first, as in "ne … pas" and "não … nada".
        self._negator_at, self._open_negator, self._context_end = at + token.length - 1, at, _CLAUSE_END
        if self._vocabulary.grammar.workings:
            self._mark_failure(at + token.length)

    def _late_negator(self, at: int, token: Token) -> None:
        if not self._negate_last(at):
            self._bare_negators.append(at)

    def _mark_failure(self, start: int) -> None:
        """Give a value to the plain verb of "does not load", which the negator then reverses."""
        tokens, workings = self.tokens, self._vocabulary.grammar.workings
        for at in range(start, start + FAILURE_REACH):
            token = tokens[at]
            if (branch := token.phrases) and (tokens[at + 1].key in branch or tokens[at + 1].lemma in branch):
                token = self._vocabulary.join_phrase(tokens, at)
            if token.key in workings or token.lemma in workings:
                if token.value < kinds.STOCK_VALUE:
                    tokens[at] = stock_token(kinds.OPINION, token.key, "failure", kinds.STOCK_VALUE)
                    tokens[at].length = token.length
                return
            if token.kind not in (FUNCTION, kinds.INTENSIFIER):
                return

    def _lessener(self, at: int, token: Token) -> None:
        if at - self._negator_at <= INTENSIFIER_REACH:  # "no less good" is good
            self._negator_at = self._open_negator = _NOWHERE
        else:
            self._lessener_at = at + token.length - 1
            self._reach(self._lessener_at)

    def _standard(self, at: int, token: Token) -> None:
        self._end_clause()
        self._background, self._context_end = self._background or "comparison", _CLAUSE_END

    def _wish_or_limit(self, at: int, token: Token) -> None:
        # "I am not sure it could be better" and "nothing is better than this" wish for nothing.
        if at - self._negator_at > NEGATION_SCOPE and not self._frame:
            self._frame, self._open_frame, self._context_end = token, at, _CLAUSE_END

    def _hash(self, at: int, token: Token) -> None:
        if at - 1 not in (self._negator_at, self._intensifier_at):
            self._end_clause()

    def _excess(self, at: int, token: Token) -> None:
        self._excess_at = at + token.length - 1
        self._reach(self._excess_at)
        # After "is", the next word is an adjective even if it has no value: "the bed is too small".
        word = self.tokens[self._excess_at + 1]
        grammar = self._vocabulary.grammar
        is_sure = self.tokens[at - 1].key in grammar.copulas or token.key in grammar.complaints
        if is_sure and word.kind == kinds.PLAIN and word.key.isalpha():
            stock = stock_token(kinds.OPINION, word.key, "excess", -LEAST_COMPLAINT)
            stock.phrases = word.phrases
            self.tokens[self._excess_at + 1] = stock

    def _conditional(self, at: int, token: Token) -> None:
        self._background, self._context_end = "conditional", _CLAUSE_END

    def _concession(self, at: int, token: Token) -> None:
        self._end_clause()
        self._background, self._context_end = "concession", _CLAUSE_END

    def _pause(self, at: int, token: Token) -> None:
        if not token.lemma or self._background == "comparison":  # "and" does not end a condition
            self._background = ""
        frame, after = self._frame, self.tokens[at + 1]
        self._end_clause()
        if frame and token.lemma and (after.gradable or after.kind == kinds.INTENSIFIER):  # "… and kinder"
            self._frame, self._context_end = frame, _CLAUSE_END

    def _contrast_word(self, at: int, token: Token) -> None:
        self._background = ""
        self._end_clause()
        self._scale(self._contrast, BACKGROUND, BACKGROUND, "contrast")
        self._contrast = len(self.values)

    def _stop(self, at: int, token: Token) -> None:
        if at <= self._context_end:
            self._background = ""
            self._end_clause()
        self._sentence = self._contrast = len(self.values)
        self.sentences += at > self._last_stop + 1
        self._last_stop = at

    def _marked_stop(self, at: int, token: Token) -> None:
        start = self._sentence
        self._stop(at, token)
        if token.kind == kinds.EXCLAMATION:
            self._scale(start, EMPHASIS, EMPHASIS, "exclamation")
        else:
            self._scale(start, ASKED_POSITIVE, ASKED_NEGATIVE, "question")

    def _end_clause(self) -> None:
        if self._open_negator != _NOWHERE:
            self._settle_negator()
        if self._frame:
            self._settle_frame(self._frame)
        self._negator_at = self._intensifier_at = self._lessener_at = _NOWHERE
        self._context_end = _CLAUSE_END if self._background else _NOWHERE

    def _settle_frame(self, frame: Token) -> None:
        """One that met no opinion word, as in "could be bigger", has a value of its own."""
        if self._open_frame != _NOWHERE:
            self.values.append(frame.value)
            self.places.append(self._open_frame)
            self._stock_subjectivity += frame.subjectivity
        self._frame, self._open_frame = None, _NOWHERE

    def _settle_negator(self) -> None:
        """A negator met no opinion word after it. In Dutch and German its word may stand before it."""
        at, self._open_negator = self._open_negator, _NOWHERE
        grammar = self._vocabulary.grammar
        if grammar.negator_may_follow and self._negate_last(at):
            return
        if self.tokens[at].key in grammar.complaints:  # "lacks" says that the thing was wanted
            self.values.append(-LEAST_COMPLAINT)
            self.places.append(at)
            self._note(at, "lack")
        else:
            self._bare_negators.append(at)

    def _negate_last(self, at: int) -> bool:
        """Reverse the opinion word that stands just before this place, if the clause has one."""
        if (
            not self.values
            or not 0 < at - self.places[-1] <= NEGATION_REACH_BACK
            or any(token.kind in kinds.CLAUSE_ENDS for token in self.tokens[self.places[-1] : at])
            or self.values[-1] * self.tokens[self.places[-1]].value <= 0  # reversed already
        ):
            return False
        self.values[-1] *= NEGATED_POSITIVE if self.values[-1] > 0 else NEGATED_NEGATIVE
        self._note(self.places[-1], "negation")
        return True

    def _scale(self, start: int, positive: float, negative: float, rule: str) -> None:
        values = self.values
        for number in range(start, len(values)):
            if value := values[number]:
                values[number] = value * (positive if value > 0 else negative)
                self._note(self.places[number], rule)

    def _is_all_capitals(self) -> bool:
        if self._all_capitals is None:
            self._all_capitals = self._text.isupper()
        return self._all_capitals

    def _note(self, at: int, rule: str) -> None:
        if self.rules is not None:
            self.rules.setdefault(at, []).append(rule)


# A handler gives the token's value, or None where the token only changes the context.
_HANDLERS: dict[int, Callable[[TextReading, int, Token], float | None]] = {
    kinds.OPINION: TextReading._opinion,
    kinds.SYMBOL: TextReading._symbol,
    kinds.DEGREE: TextReading._degree,
    kinds.HOMOGRAPH: TextReading._homograph,
    kinds.PAUSE: TextReading._pause,
    kinds.STOP: TextReading._stop,
    kinds.EXCLAMATION: TextReading._marked_stop,
    kinds.QUESTION: TextReading._marked_stop,
    kinds.NEGATOR: TextReading._negator,
    kinds.LATE_NEGATOR: TextReading._late_negator,
    kinds.INTENSIFIER: TextReading._intensifier,
    kinds.EXCESS: TextReading._excess,
    kinds.CONTRAST: TextReading._contrast_word,
    kinds.CONCESSION: TextReading._concession,
    kinds.CONDITIONAL: TextReading._conditional,
    kinds.LESSENER: TextReading._lessener,
    kinds.STANDARD: TextReading._standard,
    kinds.LIMIT: TextReading._wish_or_limit,
    kinds.WISH: TextReading._wish_or_limit,
    kinds.HASH: TextReading._hash,
}
