"""Choosing a set of rules."""

from collections.abc import Iterable
from copy import copy
from typing import NamedTuple

from lexgraph import progress
from lexgraph.errors import Arg, LexgraphError, Message, quoted
from lexgraph.files.languages import Language
from lexgraph.model import Entry
from lexgraph.scoring import roles
from lexgraph.scoring.grammar import Grammar
from lexgraph.scoring.look_up import LookUp
from lexgraph.scoring.plain_rules import CountRules, PaperRules
from lexgraph.scoring.scorer import Scorer


class RuleChoice(NamedTuple):
    name: str = "default"
    intensity: bool | None = None  # the two switches of the paper's runs
    negation: bool | None = None

    def scorer(
        self, entries: Iterable[Entry], idioms: Iterable[Entry] | None, language: Language | None
    ) -> Scorer:
        if self.name not in ("default", "count", "paper"):
            raise LexgraphError(f"{quoted(self.name)} is no set of rules.", "Use default, count or paper.")
        if self.name != "paper" and (self.name == "count") in (self.intensity, self.negation):
            cause = "Intensity and negation can be switched in the paper's rules only."
            raise LexgraphError(cause, "Use {}.", Arg("rules", "paper"))
        grammar = Grammar.of(language)
        if (self.name == "default" or self.negation) and not grammar.has_negators:
            _warn_of_no_negators(language)
        if self.name == "default":
            return Scorer(LookUp(entries, idioms, grammar))
        if self.name == "count":
            return CountRules(LookUp(entries, None, Grammar(grammar.lang, grammar.fold), exact=True))
        negators = {
            word: role for word, role in grammar.roles.items() if self.negation and role == roles.NEGATOR
        }
        bare = Grammar(grammar.lang, grammar.fold, negators, contractions=grammar.contractions)
        return PaperRules(LookUp(entries, None, bare, exact=True), self.intensity is not False)


def with_band(scorer: Scorer, neutral_band: float) -> Scorer:
    """The same rules with another band. They share what they have learnt of the words."""
    if type(scorer) is not Scorer:
        raise LexgraphError(
            "Only the default rules have a neutral band.", "Leave out {}.", Arg("neutral_band")
        )
    if not 0 <= neutral_band < 1:
        raise LexgraphError(f"The neutral band is {neutral_band:g}.", "Give one from 0 to under 1.")
    moved = copy(scorer)
    moved.neutral_band = neutral_band
    return moved


def _warn_of_no_negators(language: Language | None) -> None:
    effect = "so a negated word scores as if it were not"
    if language is None:
        progress.warn(
            "No language is given and no negators are known, {}. Name one with {}.", effect, Arg("lang")
        )
    else:
        cure = Message("List them under [scoring] in a language file, and give that to {}.", Arg("lang"))
        progress.warn("The language {} has no negators, {}. {}", quoted(language.code), effect, cure)
