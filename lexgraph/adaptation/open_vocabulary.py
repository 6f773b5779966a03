"""The words and phrases of a corpus that could become entries."""

from collections.abc import Iterable
from itertools import chain, islice

import numpy as np

from lexgraph.model import Entry
from lexgraph.scoring import roles
from lexgraph.scoring.index import Index
from lexgraph.scoring.look_up import LookUp
from lexgraph.scoring.scorer import Scorer
from lexgraph.scoring.scoring_lexicon import ScoringLexicon
from lexgraph.scoring.text_token import UNLISTED, Token, WordMatch
from lexgraph.shipped.idioms import idioms_of
from lexgraph.text.batching import batches
from lexgraph.text.collocations import collocations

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
    every_token = chain.from_iterable(scorer.look_up.batch(batch).tokens for batch in batches(texts))
    tokens = list(islice(every_token, _TOKENS_SEARCHED_FOR_PHRASES))
    numbers: dict[str, int] = {}
    words = np.array([numbers.setdefault(token.key, len(numbers)) for token in tokens])
    is_content = np.array(list(map(_is_content, tokens)))
    is_link = np.array([token.is_link for token in tokens], bool)
    shapes = {2: is_content[:-1] & is_content[1:], 3: is_content[:-2] & is_link[1:-1] & is_content[2:]}
    return {
        tuple(token.key for token in tokens[start : start + length])
        for length, fits in shapes.items()
        for start in collocations(words, fits, length, _FEWEST_USES_OF_A_PHRASE, _LEAST_BOND)[0].tolist()
    }


def _is_content(token: Token) -> bool:
    return bool(token.role & roles.CONTENT and token.match.entry) and " " not in token.key
