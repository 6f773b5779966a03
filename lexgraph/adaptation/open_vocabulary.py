"""The words and phrases of a corpus that could become entries."""

from collections import Counter
from collections.abc import Iterable
from itertools import islice

from lexgraph.language_data.idioms import idioms_of
from lexgraph.model import Entry
from lexgraph.scoring import roles
from lexgraph.scoring.index import Index
from lexgraph.scoring.look_up import LookUp
from lexgraph.scoring.scorer import Scorer
from lexgraph.scoring.scoring_lexicon import ScoringLexicon
from lexgraph.scoring.text_token import UNLISTED, Token, WordMatch
from lexgraph.text.batching import batches

NEW = "new"

_SHORTEST_WORD, _LONGEST_WORD = 3, 40
_TOKENS_SEARCHED_FOR_PHRASES = 2_000_000
_FEWEST_USES_OF_A_PHRASE = 5
_LEAST_BOND = 0.1  # the share of its rarest word's uses that are in the phrase


class _OpenIndex(Index):
    def match(self, entry: Entry, found_by: str = "") -> WordMatch:
        match = super().match(entry._replace(polarity=1.0, reliability=None), found_by)
        return match._replace(entry=entry, polarity=entry.polarity)

    def unknown(self, key: str, lemma: str) -> WordMatch:
        is_content = not (self._grammar.is_closed(key) or self._grammar.is_closed(lemma))
        shortest = _SHORTEST_WORD if key.isascii() else 2  # as most Chinese words have two characters
        is_word = is_content and shortest <= len(key) <= _LONGEST_WORD and key[0].isalpha()
        return self.match(Entry(lemma, 0.0, origin="adapted"), NEW) if is_word else UNLISTED


def open_scorer(lexicon: ScoringLexicon) -> Scorer:
    """Every content word scores 1, so the rules give the weight that its context lends it."""
    grammar = lexicon.scorer().look_up.grammar
    return Scorer(LookUp(lexicon.values(), idioms_of(lexicon.language), grammar, index_class=_OpenIndex))


def recurring_phrases(texts: Iterable[str], scorer: Scorer) -> set[tuple[str, ...]]:
    """Two content words that keep together, side by side or around a function word."""
    words: Counter[str] = Counter()
    phrases: Counter[tuple[str, ...]] = Counter()
    searched = 0
    for batch in map(scorer.look_up.batch, batches(texts)):
        tokens = list(islice(batch.tokens, _TOKENS_SEARCHED_FOR_PHRASES))
        words.update(token.key for token in tokens)
        for first, second, third in zip(tokens, tokens[1:], tokens[2:], strict=False):
            if _is_content(first) and _is_content(second):
                phrases[first.key, second.key] += 1
            elif (
                _is_content(first)
                and _is_content(third)
                and second.role & roles.FUNCTION
                and " " not in second.key
            ):
                phrases[first.key, second.key, third.key] += 1
        if (searched := searched + len(tokens)) >= _TOKENS_SEARCHED_FOR_PHRASES:
            break
    return {
        phrase
        for phrase, count in phrases.items()
        if count >= _FEWEST_USES_OF_A_PHRASE
        and count >= _LEAST_BOND * min(map(words.__getitem__, phrase))
        and all(word[0] != "'" for word in phrase)
    }


def _is_content(token: Token) -> bool:
    return bool(token.role & roles.CONTENT and token.match.entry) and " " not in token.key
