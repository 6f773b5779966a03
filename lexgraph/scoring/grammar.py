"""The closed classes of words that the rules need, from the `[scoring]` table of a language's file."""

from collections.abc import Callable
from dataclasses import dataclass, field
from typing import NamedTuple

from lexgraph.errors import quoted
from lexgraph.files.languages import FormEndings, Language
from lexgraph.files.languages.phrase_patterns import spelled_out
from lexgraph.files.languages.rewriting import Rewrite, rewrites
from lexgraph.files.toml_tables import TomlTable
from lexgraph.model import folded
from lexgraph.scoring import roles
from lexgraph.text.folding import folding

COMPARATIVE_SLOT, POSITIVE_SLOT, WORKING_SLOT = "<comparative>", "<positive>", "<working>"
PARTICIPLE_SLOT = "<participle>"  # an inflected word straight after the opening

# Where a word stands in two lists, the later one wins.
_ROLES = {
    "function_words": roles.FUNCTION,
    "false_negators": roles.FUNCTION,
    "fillers": roles.FUNCTION,
    "clause_openers": roles.CONJUNCTION,
    "conjunctions": roles.CONJUNCTION,
    "conditionals": roles.CONDITIONAL,
    "requests": roles.REQUEST,
    "concessions": roles.CONCESSION,
    "contrasts": roles.CONTRAST,
    "standards": roles.STANDARD,
    "lesseners": roles.LESSENER,
    "excess": roles.EXCESS,
    "negators": roles.NEGATOR,
    "denials": roles.NEGATOR | roles.DENIAL,
    "negators_after": roles.LATE_NEGATOR,
    "question_tags": roles.STOP,
}
_CONSTRUCTIONS = {
    "counterfactuals": roles.COUNTERFACTUAL,
    "wishes": roles.WISH,
    "comparisons": roles.WISH,
    "limits": roles.LIMIT,
}
_SETS = (
    *("conjunctions", "copulas", "comparatives", "complaints", "magnifiers"),
    *("fillers", "formulas", "openers", "names", "before_names", "after_names"),
)
_AFFIXES = ("negating_prefixes", "comparative_endings", "attached_before", "attached_after")
_REPLACEMENTS = ("contractions", "short_forms", "endings")
_OTHER_KEYS = (
    *("intensifiers", "degree_words", "form_endings", "negated_forms", "negator_may_follow"),
    *("failures", "idioms", "interjections"),
    *("homographs", "degree_adverbs"),  # not read, but held by the language files in stored workspaces
)


class Construction(NamedTuple):
    """Opening words that count only where one of the `closers`, if there are any, follows in the clause."""

    role: int
    opening: str
    closers: frozenset[str]


@dataclass(frozen=True)
class Grammar:
    """Every word is in its folded form. The template of a language file explains each list."""

    lang: str | None = None
    fold: Callable[[str], str] = folded
    roles: dict[str, int] = field(default_factory=dict)
    multipliers: dict[str, float] = field(default_factory=dict)
    constructions: tuple[Construction, ...] = ()
    failures: tuple[str, ...] = ()
    negator_may_follow: bool = False
    negated_forms: tuple[Rewrite, ...] = ()
    form_endings: FormEndings = field(default_factory=FormEndings)
    contractions: dict[str, str] = field(default_factory=dict)
    short_forms: dict[str, str] = field(default_factory=dict)
    endings: dict[str, str] = field(default_factory=dict)
    negating_prefixes: tuple[str, ...] = ()
    comparative_endings: tuple[str, ...] = ()
    attached_before: tuple[str, ...] = ()
    attached_after: tuple[str, ...] = ()
    conjunctions: frozenset[str] = frozenset()
    copulas: frozenset[str] = frozenset()
    comparatives: frozenset[str] = frozenset()
    working_verbs: frozenset[str] = frozenset()  # such as "load", whose negation is a failure
    complaints: frozenset[str] = frozenset()
    magnifiers: frozenset[str] = frozenset()
    fillers: frozenset[str] = frozenset()
    formulas: frozenset[str] = frozenset()
    openers: frozenset[str] = frozenset()
    names: frozenset[str] = frozenset()
    before_names: frozenset[str] = frozenset()
    after_names: frozenset[str] = frozenset()

    @classmethod
    def of(cls, language: Language | None) -> "Grammar":
        if language is None:
            return cls()
        table, fold = language.settings.table("scoring"), folding(language)
        table.allow_only(
            *_ROLES, *_CONSTRUCTIONS, *_SETS, *_AFFIXES, *_REPLACEMENTS, *_OTHER_KEYS, "workings"
        )
        multipliers = table.numbers("degree_words", 0, 5) | language.intensifiers

        def phrases(key: str, slots: dict[str, list[str]] | None = None) -> list[str]:
            return [each for own in table.words(key) for each in spelled_out(fold(own), table, key, slots)]

        def replacements(inner: TomlTable) -> dict[str, str]:
            """The longest first, so that it is tried first."""
            longest_first = sorted(filter(None, inner.values), key=len, reverse=True)
            return {fold(old): fold(inner.text(old)) for old in longest_first}

        return cls(
            language.code,
            fold,
            {phrase: role for key, role in _ROLES.items() for phrase in phrases(key)}
            | dict.fromkeys(map(fold, language.intensifiers), roles.INTENSIFIER),
            {fold(word): value for word, value in multipliers.items()},
            tuple(each for key in _CONSTRUCTIONS for each in _constructions(table, key, fold)),
            tuple(phrases("failures", {WORKING_SLOT: phrases("workings")})),
            table.flag("negator_may_follow"),
            tuple(rewrites(table, "negated_forms")),
            language.form_endings,
            working_verbs=frozenset(phrases("workings")),
            **{key: replacements(table.table(key)) for key in _REPLACEMENTS},  # type: ignore[arg-type]
            **{key: tuple(map(fold, table.words(key))) for key in _AFFIXES},  # type: ignore[arg-type]
            **{key: frozenset(phrases(key)) for key in _SETS},  # type: ignore[arg-type]
        )

    def is_closed(self, word: str) -> bool:
        """Whether it is a grammar word, at least in some places."""
        return word in self.roles or word in self.multipliers

    @property
    def has_negators(self) -> bool:
        return any(role & (roles.NEGATOR | roles.LATE_NEGATOR) for role in self.roles.values())


def _constructions(table: TomlTable, key: str, fold: Callable[[str], str]) -> list[Construction]:
    found = []
    for pattern in table.words(key):
        start, _, end = fold(pattern).partition(" ... ")
        if " " in end:
            raise table.error(key, f"has {quoted(pattern)}. After ... put single words, with | between them.")
        closers = frozenset(spelled_out(end, table, key))
        found += [Construction(_CONSTRUCTIONS[key], each, closers) for each in spelled_out(start, table, key)]
    return found
