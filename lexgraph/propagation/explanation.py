"""Why a word got its score, in terms that every method shares."""

from dataclasses import dataclass, field


@dataclass(frozen=True)
class Step:
    """A word or a synset on a path, with the edge by which the value came to it."""

    name: str  # a word's form, or a few words that stand for a synset
    polarity: float | None = None
    relation: str | None = None  # such as `synonym`, `antonym` or `derivation`; None for the first step
    sense: str | None = None  # the gloss of the synset passed through
    source: str | None = None
    rule: str | None = None
    phrase: str | None = None
    lang: str | None = None  # of a bridge word
    origin: str | None = None  # of the first step: `seed`, `rating` or `correction`


@dataclass(frozen=True)
class Pull:
    """What one neighbour or sense added to the word's score. The sign is the way it pulled."""

    name: str
    amount: float
    relation: str | None = None
    sense: str | None = None


@dataclass(frozen=True)
class Explanation:
    counters: str  # what `positive`, `negative` and `neutral` count under this method
    paths: list[list[Step]] = field(default_factory=list)  # strongest first, each from its origin to the word
    pulls: list[Pull] = field(default_factory=list)  # largest first
    gloss_share: float | None = None  # of the score, from 0 to 1
    remarks: list[str] = field(default_factory=list)  # whole sentences
    # Two kinds of evidence, each from -1 to 1, and the words whose vectors are nearest.
    dictionary_polarity: float | None = None
    usage_polarity: float | None = None
    used_like: list[str] = field(default_factory=list)
    # The third, for an adjective, and the words that it goes with.
    connotation_polarity: float | None = None
    goes_with: list[str] = field(default_factory=list)
