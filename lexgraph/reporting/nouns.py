"""Which words of some texts are nouns, in any language and without a tagger.

The lexicon gives the part of speech of its own words. Those teach a naive Bayes classifier the endings and
the neighbours of each class, and it teaches itself further on the texts' other words.
"""

from collections import Counter
from collections.abc import Iterable, Sequence

import numpy as np
from numpy.typing import NDArray

from lexgraph.model import Entry
from lexgraph.reporting.label_shares import Codes
from lexgraph.scoring.text_token import Token

CLASSES = ("noun", "verb", "adj", "adv")
NOUN, VERB, ADJECTIVE, ADVERB = range(len(CLASSES))

Chances = NDArray[np.float64]  # a row for each word, a column for each class

_PRIOR = np.array([0.55, 0.25, 0.15, 0.05])
_LONGEST_ENDING = 4
_ENDING_SMOOTHING, _NEIGHBOUR_SMOOTHING = 8.0, 5.0
_KNOWN_NEIGHBOURS = 120  # the commonest forms stand for themselves, and the others for their class
_ROUNDS = 4
_HALF_TAUGHT = 300  # with this many distinct words, what they teach of neighbours counts half
_DETERMINED = 20.0  # the odds of being a noun that a word gains by following determiners


def word_classes(
    forms: Sequence[Token],
    sample: Codes,
    is_content: NDArray[np.bool_],
    entries: Iterable[Entry],
    is_determiner: NDArray[np.bool_],
) -> Codes:
    """Each form's class, or -1 where it is no content word or the sample lacks it."""
    uses = np.bincount(sample, minlength=len(forms))
    words = np.flatnonzero(is_content & (uses > 0))
    classes = np.full(len(forms), -1)
    if not len(words):
        return classes
    endings = _Endings(entries)
    prior = np.array([_listed(forms[word]) * endings.of_form(forms[word]) for word in words.tolist()])
    at = np.flatnonzero(is_content[sample])
    rows = np.searchsorted(words, sample[at])
    # After "the" stands a noun, or else an adjective with a noun after it.
    determined = is_determiner[sample[at - 1]]
    shares = np.bincount(rows, determined / (1 + is_content[sample[at + 1]])) / uses[words]
    prior[:, NOUN] *= _DETERMINED ** np.minimum(2 * shares, 1)
    chances = prior = prior / prior.sum(axis=1, keepdims=True)
    commonest = np.argsort(-uses * ~is_content, kind="stable")[:_KNOWN_NEIGHBOURS]
    commonest = commonest[~is_content[commonest]]
    is_number = np.array([form.key[:1].isdigit() for form in forms])
    for _ in range(_ROUNDS):
        classes[words] = chances.argmax(axis=1)
        neighbour = classes + 1
        neighbour[commonest] = len(CLASSES) + 2 + np.arange(len(commonest))
        neighbour[is_number] = len(CLASSES) + 1
        evidence = sum(_evidence(rows, neighbour[sample[at + side]], chances) for side in (-1, 1))
        # A word's uses are far from independent, so they count as the root of their number.
        odds = np.log(prior) + evidence / np.sqrt(uses[words, None]) * len(words) / (
            len(words) + _HALF_TAUGHT
        )
        chances = np.exp(odds - odds.max(axis=1, keepdims=True))
        chances /= chances.sum(axis=1, keepdims=True)
    classes[words] = chances.argmax(axis=1)
    return classes


def _evidence(rows: Codes, neighbours: Codes, chances: Chances) -> Chances:
    """For each word and class, the log-likelihood of the word's neighbours on one side."""
    width = neighbours.max() + 1
    counts = np.bincount(rows * width + neighbours, minlength=len(chances) * width).reshape(-1, width)
    # A common word teaches little more than a rare one, and no word teaches itself.
    taught = counts / np.sqrt(counts.sum(axis=1, keepdims=True))
    taught = np.minimum(taught, 1)
    overall = chances.T @ taught.sum(axis=1) / taught.sum()
    rows, neighbours = np.nonzero(counts)
    seen = (taught.T @ chances + _NEIGHBOUR_SMOOTHING * overall)[neighbours] - taught[
        rows, neighbours, None
    ] * chances[rows]
    evidence = np.zeros_like(chances)
    np.add.at(evidence, rows, counts[rows, neighbours, None] * np.log(seen / overall))
    return evidence


def _listed(form: Token) -> Chances:
    """What the lexicon says of a word. Where it names no class, an opinion word is likely an adjective."""
    if (entry := form.match.entry) is None:
        return np.ones(len(CLASSES))
    listed = entry.pos or ("adj", "verb")
    return np.asarray(
        np.array([0.5 ** listed.index(name) if name in listed else 0.002 for name in CLASSES]) / _PRIOR
    )


class _Endings:
    def __init__(self, entries: Iterable[Entry]) -> None:
        counts = Counter(
            (entry.word[-length:], entry.pos[0])
            for entry in entries
            if entry.pos and entry.word.isalpha()
            for length in range(1, min(len(entry.word), _LONGEST_ENDING) + 1)
        )
        self._counts: dict[str, list[int]] = {}
        for (ending, name), count in counts.items():
            if name in CLASSES:
                self._counts.setdefault(ending, [0] * len(CLASSES))[CLASSES.index(name)] = count
        totals = np.sum([[1] * len(CLASSES), *(row for key, row in self._counts.items() if len(key) == 1)], 0)
        self._weights = _PRIOR * totals.sum() / totals  # a lexicon holds more adjectives than texts do
        self._chances: dict[str, Chances] = {"": _PRIOR}

    def of_form(self, form: Token) -> Chances:
        return np.asarray(np.sqrt(self.chances(form.lemma) * self.chances(form.key)))

    def chances(self, word: str) -> Chances:
        """Each longer ending refines what the shorter one says."""
        ending = word[-_LONGEST_ENDING:]
        if ending not in self._chances:
            chances = self.chances(ending[1:])
            if ending in self._counts:
                chances = self._weights * self._counts[ending] + _ENDING_SMOOTHING * chances
            self._chances[ending] = chances / chances.sum()
        return self._chances[ending]
