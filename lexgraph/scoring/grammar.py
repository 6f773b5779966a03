"""The closed classes of words that the rules need, from the `[scoring]` table of a language's file."""

from collections.abc import Callable
from dataclasses import dataclass, field
from typing import Final, NamedTuple

from lexgraph.errors import quoted
from lexgraph.files.toml_tables import TomlTable
from lexgraph.language_data import FormEndings, Language
from lexgraph.language_data.rewriting import Rewrite, rewrites
from lexgraph.model import folded
from lexgraph.scoring.phrase_patterns import spelled_out
from lexgraph.text.folding import folding

# What a token does. Plain integers, because the rules test one for every word of a text.
ADDRESS: Final = -1  # a URL or an @name
PLAIN: Final = 0  # a word that the lexicon lacks
FUNCTION: Final = 1
OPINION: Final = 2
SYMBOL: Final = 3  # an emoticon or emoji, which grammar does not reach
DEGREE: Final = 4  # an intensifier before an opinion word, and elsewhere an opinion word itself
HOMOGRAPH: Final = 5  # an opinion word after certain words, and elsewhere a function word
PAUSE: Final = 6
STOP: Final = 7
EXCLAMATION: Final = 8
QUESTION: Final = 9
NEGATOR: Final = 10
INTENSIFIER: Final = 11
EXCESS: Final = 12
CONTRAST: Final = 13
CONCESSION: Final = 14
CONDITIONAL: Final = 15
LESSENER: Final = 16  # "less"
STANDARD: Final = 17  # "than", which opens what a thing is compared with
LIMIT: Final = 18  # "could not be" before "happier"
WISH: Final = 19  # "should have been", and a comparison with something better
HASH: Final = 20  # the sign that starts a hashtag
LATE_NEGATOR: Final = 21  # one that only follows its word, as Turkish "değil" does

SENTENCE_ENDS = (STOP, EXCLAMATION, QUESTION)
CLAUSE_ENDS = frozenset((*SENTENCE_ENDS, PAUSE, SYMBOL, CONTRAST, CONCESSION))
CONTENT = frozenset((PLAIN, OPINION, DEGREE))

COMPARATIVE_SLOT, POSITIVE_SLOT, WORKING_SLOT = "<comparative>", "<positive>", "<working>"
PARTICIPLE_SLOT = "<participle>"  # an inflected word straight after the opening
STOCK_VALUE = 0.5  # of a failure, and of a wish or limit whose own words have none

# Where a word stands in two lists, the later one wins.
_LISTS = {
    "function_words": FUNCTION,
    "false_negators": FUNCTION,
    "fillers": FUNCTION,
    "clause_openers": PAUSE,
    "conjunctions": PAUSE,
    "conditionals": CONDITIONAL,
    "concessions": CONCESSION,
    "contrasts": CONTRAST,
    "standards": STANDARD,
    "lesseners": LESSENER,
    "excess": EXCESS,
    "negators": NEGATOR,
    "negators_after": LATE_NEGATOR,
}
_CONSTRUCTIONS = {"wishes": (WISH, "wish"), "comparisons": (WISH, "comparison"), "limits": (LIMIT, "limit")}
_SETS = (
    "copulas",
    "degree_adverbs",
    "comparatives",
    "workings",
    "complaints",
    "magnifiers",
    "openers",
    "names",
    "before_names",
    "after_names",
)
_OTHER_KEYS = (
    "intensifiers",
    "degree_words",
    "homographs",
    "contractions",
    "short_forms",
    "endings",
    "form_endings",
    "negating_prefixes",
    "negated_forms",
    "attached_before",
    "attached_after",
    "negator_may_follow",
    "comparative_endings",
    "idioms",
    "interjections",
    "failures",
    "formulas",
)


class Construction(NamedTuple):
    """Opening words that count only where one of the `closers`, if there are any, follows in the clause."""

    kind: int
    rule: str
    opening: str
    closers: frozenset[str]


class SetPhrase(NamedTuple):
    """Words that do not mean what they say one by one."""

    rule: str
    phrase: str
    value: float


@dataclass(frozen=True)
class Grammar:
    """Every word is in its folded form."""

    lang: str | None = None
    kinds: dict[str, int] = field(default_factory=dict)
    multipliers: dict[str, float] = field(default_factory=dict)
    homographs: dict[str, frozenset[str]] = field(default_factory=dict)
    contractions: dict[str, str] = field(default_factory=dict)
    endings: dict[str, str] = field(default_factory=dict)
    negating_prefixes: tuple[str, ...] = ()
    negator_may_follow: bool = False
    conjunctions: frozenset[str] = frozenset()
    constructions: tuple[Construction, ...] = ()
    set_phrases: dict[str, SetPhrase] = field(default_factory=dict)
    comparative_endings: tuple[str, ...] = ()
    fold: Callable[[str], str] = folded
    negated_forms: tuple[Rewrite, ...] = ()
    attached_before: tuple[str, ...] = ()
    attached_after: tuple[str, ...] = ()
    short_forms: dict[str, str] = field(default_factory=dict)
    form_endings: FormEndings = field(default_factory=FormEndings)
    copulas: frozenset[str] = frozenset()
    degree_adverbs: frozenset[str] = frozenset()
    comparatives: frozenset[str] = frozenset()
    workings: frozenset[str] = frozenset()
    complaints: frozenset[str] = frozenset()
    magnifiers: frozenset[str] = frozenset()
    openers: frozenset[str] = frozenset()
    names: frozenset[str] = frozenset()
    before_names: frozenset[str] = frozenset()
    after_names: frozenset[str] = frozenset()

    @classmethod
    def of(cls, language: Language | None) -> "Grammar":
        if language is None:
            return cls()
        table, fold = language.settings.table("scoring"), folding(language)
        table.allow_only(*_LISTS, *_CONSTRUCTIONS, *_SETS, *_OTHER_KEYS)
        degree_words, intensifiers = table.numbers("degree_words", 0, 5), language.intensifiers
        homographs = table.table("homographs")
        kinds = dict.fromkeys(degree_words, DEGREE) | dict.fromkeys(homographs.values, HOMOGRAPH)
        for key, kind in _LISTS.items():
            kinds |= dict.fromkeys(_phrases(table, key, fold), kind)
        kinds |= dict.fromkeys(intensifiers, INTENSIFIER)

        def replacements(key: str) -> dict[str, str]:
            """The longest first, so that it is tried first."""
            inner = table.table(key)
            return {
                fold(old): fold(inner.text(old)) for old in sorted(inner.values, key=len, reverse=True) if old
            }

        return cls(
            language.code,
            {fold(word): kind for word, kind in kinds.items()},
            {fold(word): value for word, value in (degree_words | intensifiers).items()},
            {fold(word): frozenset(map(fold, homographs.words(word))) for word in homographs.values},
            replacements("contractions"),
            replacements("endings"),
            tuple(map(fold, table.words("negating_prefixes"))),
            table.flag("negator_may_follow"),
            frozenset(_phrases(table, "conjunctions", fold)),
            tuple(each for key in _CONSTRUCTIONS for each in _constructions(table, key, fold)),
            _set_phrases(table, fold),
            tuple(map(fold, table.words("comparative_endings"))),
            fold,
            tuple(rewrites(table, "negated_forms")),
            tuple(map(fold, table.words("attached_before"))),
            tuple(map(fold, table.words("attached_after"))),
            replacements("short_forms"),
            language.form_endings,
            **{key: frozenset(_phrases(table, key, fold)) for key in _SETS},
        )

    @property
    def has_negators(self) -> bool:
        return not {NEGATOR, LATE_NEGATOR}.isdisjoint(self.kinds.values())


def _phrases(table: TomlTable, key: str, fold: Callable[[str], str]) -> list[str]:
    return [phrase for pattern in table.words(key) for phrase in spelled_out(fold(pattern), {}, table, key)]


def _constructions(table: TomlTable, key: str, fold: Callable[[str], str]) -> list[Construction]:
    found = []
    for pattern in table.words(key):
        start, _, end = fold(pattern).partition(" ... ")
        openings, closers = spelled_out(start, {}, table, key), spelled_out(end, {}, table, key)
        if " " in end:
            raise table.error(key, f"has {quoted(pattern)}. After ... put single words, with | between them.")
        found += [Construction(*_CONSTRUCTIONS[key], opening, frozenset(closers)) for opening in openings]
    return found


def _set_phrases(table: TomlTable, fold: Callable[[str], str]) -> dict[str, SetPhrase]:
    slots = {WORKING_SLOT: _phrases(table, "workings", fold)}
    groups = [
        ("failures", "failure", dict.fromkeys(table.words("failures"), -STOCK_VALUE)),
        ("formulas", "politeness", dict.fromkeys(table.words("formulas"), 0.0)),
        ("idioms", "idiom", table.numbers("idioms", -1, 1)),
        ("interjections", "interjection", table.numbers("interjections", -1, 1)),
    ]
    return {
        phrase: SetPhrase(rule, phrase, value)
        for key, rule, values in groups
        for pattern, value in values.items()
        for phrase in spelled_out(fold(pattern), slots, table, key)
    }
