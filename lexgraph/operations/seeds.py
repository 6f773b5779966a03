"""The seeds of a run: those given, the last run's, or the language's own."""

from collections.abc import Iterable, Mapping, Sequence
from dataclasses import dataclass, field, replace
from pathlib import Path
from typing import Any

from lexgraph import progress
from lexgraph.curation.hand_seeds import hand_seeds, with_hand_seeds
from lexgraph.errors import Arg, LexgraphError, first_few, quoted
from lexgraph.files.inputs import File
from lexgraph.files.languages import Language
from lexgraph.files.lexicons.lexicon_reader import read_lexicon
from lexgraph.graph.gateway import Graph
from lexgraph.graph.runs import given_seeds, seed_origins
from lexgraph.model import Entry, Origin, Run, normal_form
from lexgraph.model.entry import BY_LEXGRAPH
from lexgraph.model.scale import SENTIMENT, ScaleSeeds, other_scales, scale_name
from lexgraph.model.stems import Stems
from lexgraph.text.known_words import KnownWords

SeedsGiven = File | Mapping[str, float] | Mapping[str, Mapping[str, float]] | None  # the last is by scale
_WORDS_A_STEM = 5
_AND = " and "  # between the files that the seeds came from


@dataclass(frozen=True)
class Seeds:
    values: dict[str, float]
    file_name: str | None  # None for the language's own
    origins: dict[str, Origin] = field(default_factory=dict)  # of those that no person gave
    fresh: bool = True  # not carried over from the last run
    are_changes: bool = False  # the evidence of `adapt`, which has no seeds of its own
    scales: ScaleSeeds = field(default_factory=dict)  # in place of `values`, where they name their scales


def read_seeds(
    given: File | Mapping[str, Any], encoding: str | None = None, names: Sequence[str] = ()
) -> Seeds:
    """`names` are the scales that they are wanted for."""
    if not isinstance(given, Mapping):
        file = read_lexicon(given, encoding, strict=True, names=names)
        scales = file.pick(names) if list(names) == [SENTIMENT] else file.scales
        if other_scales(names) and file.further:
            scales = {name: own for name, own in (file.scales | file.further).items() if name != SENTIMENT}
        if list(scales) != [SENTIMENT]:
            by_scale = {
                name: {entry.word: entry.polarity for entry in own} for name, own in scales.items() if own
            }
            return Seeds({}, Path(given).name, scales=by_scale)
        entries = scales[SENTIMENT]
        values = {entry.word: entry.polarity for entry in entries}
        origins = {entry.origin for entry in entries}
        are_changes = "adapted" in origins and origins.isdisjoint({"seed", "computed"})
        return Seeds(values, Path(given).name, _origins(entries), are_changes=are_changes)
    if given and all(isinstance(own, Mapping) for own in given.values()):
        return Seeds(
            {}, "Python", scales={scale_name(name): read_seeds(own).values for name, own in given.items()}
        )
    # A Lexicon is a mapping too, to entries.
    values = {
        normal_form(form): value.polarity if isinstance(value, Entry) else float(value)
        for form, value in given.items()
    }
    for form, polarity in values.items():
        if not form or not -1 <= polarity <= 1:
            raise LexgraphError(
                f"The seed {quoted(form)} has the polarity {polarity}.", "Give a word from -1 to 1."
            )
    return Seeds(values, "Python", _origins(given.values()))


def _origins(seeds: Iterable[object]) -> dict[str, Origin]:
    return {
        seed.word: seed.origin for seed in seeds if isinstance(seed, Entry) and seed.origin in BY_LEXGRAPH
    }


def with_stems_spelled_out(seeds: Seeds, lang: str) -> Seeds:
    """The graph holds words, so `terribl*` becomes the commonest ones that start so."""

    def spelled_out(values: dict[str, float]) -> dict[str, float]:
        if not (stems := Stems({word: word for word in values})):
            return values
        words: dict[str, list[str]] = {}
        for word in known.words_in_use():  # the commonest first
            if (
                (stem := stems.longest(word))
                and word not in values
                and (known.is_known(word) or not known.has_lemmas)
            ):
                words.setdefault(stem, []).append(word)
        return {
            each: value for seed, value in values.items() for each in words.get(seed, [seed])[:_WORDS_A_STEM]
        }

    known = KnownWords(lang)
    scales = {name: spelled_out(own) for name, own in seeds.scales.items()}
    return replace(seeds, values=spelled_out(seeds.values), scales=scales)


def require_both_signs(seeds: Seeds) -> None:
    """Ten words of anger would otherwise replace sentiment, and make every opposite of anger negative."""
    signs = {value > 0 for value in seeds.values.values() if value}
    if len(signs) == 1 and not seeds.are_changes:
        cause = "Sentiment needs positive and negative seeds, and these are of one kind."
        raise LexgraphError(
            cause, "To measure a concept of your own, name it, as in {}.", Arg("scale", "anger")
        )


def choose_seeds(graph: Graph, language: Language, last: Run | None, given: Seeds | None = None) -> Seeds:
    """Those given replace the seeds in force, unless they are only the changes that `adapt` made."""
    if given and given.scales:
        raise LexgraphError(f"{given.file_name} holds the seeds of scales.", "Give those of sentiment.")
    if given and not given.are_changes:
        return given
    held = _in_force(graph, language, last)
    if given is None:
        return held
    by_people = {form: value for form, value in held.values.items() if form not in held.origins}
    progress.note(f"{given.file_name} holds adapted values, so they are added to the seeds in force.")
    names = dict.fromkeys([*(held.file_name or "the language's file").split(_AND), given.file_name or ""])
    origins = {form: each for form, each in (held.origins | given.origins).items() if form not in by_people}
    return Seeds(held.values | given.values | by_people, _AND.join(names), origins, fresh=False)


def tell_of_dropped(graph: Graph, lang: str, seeds: Seeds) -> None:
    if dropped := [form for form in given_seeds(graph, lang) if form not in seeds.values]:
        progress.note(f"No longer seeds: {first_few(dropped)}.")


def _in_force(graph: Graph, language: Language, last: Run | None) -> Seeds:
    """The last run's, and before that the language's own."""
    if last is None or (last.seeds_from is None and language.own_file):
        return Seeds(language.seeds, None, fresh=last is None)
    return Seeds(
        given_seeds(graph, language.code), last.seeds_from, seed_origins(graph, language.code), fresh=False
    )


def with_edits(graph: Graph, lang: str, seeds: Seeds) -> Seeds:
    """Like a correction, a seed that was set by hand holds whichever seeds are chosen."""
    edits = hand_seeds(graph, lang, seeds.fresh)
    if added := [f"{form} {polarity:+g}" for form, polarity in edits.items() if polarity is not None]:
        progress.note(f"Seeds set by hand: {first_few(added)}.")
    if removed := [form for form, polarity in edits.items() if polarity is None]:
        progress.note(f"Seeds removed by hand: {first_few(removed)}.")
    origins = {form: origin for form, origin in seeds.origins.items() if form not in edits}
    return replace(seeds, values=with_hand_seeds(seeds.values, edits), origins=origins)
