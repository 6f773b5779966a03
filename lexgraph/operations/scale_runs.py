"""From seeds to scales. Nothing here changes sentiment."""

from collections.abc import Mapping, Sequence
from dataclasses import dataclass, replace
from functools import partial
from pathlib import Path
from typing import Any

from lexgraph import progress
from lexgraph.errors import NAMED_AT_MOST, Arg, LexgraphError, Message, first_few, quoted
from lexgraph.files.languages import Language, load_language
from lexgraph.graph import held_scales as stored
from lexgraph.graph.held_sources import held_sources
from lexgraph.graph.runs import last_run
from lexgraph.memory import without_cycle_collection
from lexgraph.model import Entry, near_spellings
from lexgraph.model.scale import EMOTIONS, SENTIMENT, ScaleRun, is_category, with_values
from lexgraph.operations import running
from lexgraph.operations.edits import take_in_edits
from lexgraph.operations.ingestion import add_companions, forgotten_companions
from lexgraph.operations.scale_files import followed_by_files
from lexgraph.operations.seeds import Seeds, read_seeds
from lexgraph.operations.session import Session
from lexgraph.operations.usage_source import choose_encoder, with_full_path
from lexgraph.propagation.diffuse.scales.scale_values import Voter, make_scales
from lexgraph.propagation.methods import choose_settings
from lexgraph.propagation.task import Outcome, Settings, Task
from lexgraph.shipped import EMOTION_SEEDS
from lexgraph.version import __version__

_SHIPPED_SEEDS = "the package's emotions"
_MOST_SCALES = 200
_SHARED_BY_RIVALS = 1 / 3


@dataclass(frozen=True)
class ScaleRequest:
    """What a command asks of scales."""

    names: Sequence[str] = ()
    seeds_lang: str | None = None
    size: int | None = None

    @property
    def is_named(self) -> bool:
        return bool(set(self.names) - {SENTIMENT})

    def is_made(self, seeds: Seeds | None) -> bool:
        """False for a run of sentiment."""
        if (seeds and seeds.scales) or self.is_named:
            return True
        if self.seeds_lang or self.size is not None:
            option = Arg("seeds_lang" if self.seeds_lang else "size")
            raise LexgraphError(
                Message("{} is for a scale other than sentiment.", option), "Name it with {}.", Arg("scale")
            )
        return False


@dataclass(frozen=True)
class ScalesBuilt:
    runs: list[ScaleRun]
    entries: dict[str, list[Entry]]  # by scale
    without_usage: Message | None  # why, where usage was asked for and could not be had
    output: Path | None = None


def plan(
    session: Session,
    language: Language,
    request: ScaleRequest,
    seeds: Seeds | None,
    options: Settings,
    defaults: bool,
) -> list[ScaleRun]:
    """The runs to make. What is not given is as in a scale's last run. Nothing is changed yet."""
    lang = language.code
    held = {each.name: each for each in stored.held_scales(session.graph, lang)} if session.has_graph else {}
    sentiment = last_run(session.graph, lang) if session.has_graph and not defaults else None
    inherited: dict[str, Any] = {
        key: sentiment.settings[key]
        for key in ("usage", "encoder")
        if sentiment and key in sentiment.settings
    }
    runs = []
    for name in _names(request, seeds):
        stored.require_free_name(name)
        last = held.get(name)
        if seeds or (name in EMOTIONS and (not last or defaults)):
            run = _seeded(lang, name, seeds or replace(read_seeds(EMOTION_SEEDS), file_name=_SHIPPED_SEEDS))
            run = replace(run, seeds_lang=None if seeds else "en", size=last.size if last else run.size)
        elif last:
            run = last
        else:
            raise LexgraphError(
                f"There are no seeds for {quoted(name)}.", "Give ten words of it with {}.", Arg("seeds")
            )
        settings = with_full_path(
            choose_settings(options, last.settings if last and not defaults else inherited)
        )
        if settings["method"] not in ("diffuse", "votes"):
            raise LexgraphError(
                f"{settings['method']} spreads ratings of sentiment.", "For a scale use diffuse or votes."
            )
        if request.size is not None and request.size < 1:
            raise LexgraphError(
                f"A category cannot keep {request.size} words.", "Give {} 1 or more.", Arg("size")
            )
        theirs = request.seeds_lang or run.seeds_lang
        theirs = theirs and load_language(theirs, session.home).base_code
        run = replace(
            run, seeds_lang=None if theirs == language.base_code else theirs, size=request.size or run.size
        )
        runs.append(replace(run, settings=dict(settings), number=last.number + 1 if last else 1, stale=None))
    if request.size and not any(run.is_category for run in runs):
        raise LexgraphError("A scale with two ends keeps every word.", "Leave out {}.", Arg("size"))
    return runs


def _names(request: ScaleRequest, seeds: Seeds | None) -> list[str]:
    names = list(request.names or (seeds.scales if seeds else ()))
    if SENTIMENT in names:
        raise LexgraphError(
            "Sentiment is built by a run of its own.",
            "Leave it out here, and give its seeds without a scale.",
        )
    if seeds and not seeds.scales and len(names) > 1:
        raise LexgraphError(
            f"{seeds.file_name} does not say which scale each seed is of.", "Give it a column named scale."
        )
    if seeds and seeds.scales and (lacking := [name for name in names if name not in seeds.scales]):
        raise LexgraphError(
            f"{seeds.file_name} has no seeds for {lacking[0]}.", f"It has {', '.join(seeds.scales)}."
        )
    if len(seeds.scales if seeds else ()) > _MOST_SCALES:
        raise LexgraphError(
            f"One file may make {_MOST_SCALES} scales at most.", "Split it, or choose some of them."
        )
    return names


def _seeded(lang: str, name: str, seeds: Seeds) -> ScaleRun:
    def signed(values: Mapping[str, float]) -> dict[str, float]:
        """Seeds of one sign make a category, whichever sign that is."""
        sign = 1 if max(values.values(), default=0) > 0 else -1
        return {word: sign * value for word, value in sorted(values.items()) if value}

    by_name = {each: signed(values) for each, values in (seeds.scales or {name: seeds.values}).items()}
    if not (own := by_name.pop(name)):
        raise LexgraphError(f"Every seed of {name} is 0.", "Give the words of the concept the value 1.")
    # LIWC's `affect` holds all of `anger`, and is no rival of it.
    rivals = {
        each: values
        for each, values in by_name.items()
        if values and is_category(values.values())
        if len(own.keys() & values.keys()) <= _SHARED_BY_RIVALS * min(len(own), len(values))
    }
    return ScaleRun(
        lang, name, own, seeds.file_name or "", rivals=rivals if is_category(own.values()) else {}
    )


def run_scales(session: Session, language: Language, runs: Sequence[ScaleRun]) -> ScalesBuilt:
    lang, outcomes, without_usage = language.code, [], None
    with session.writing() as graph:
        corrections = stored.scale_corrections(graph, lang)
        for settings in {str(run.settings): run.settings for run in runs}.values():
            encoder, why_not = choose_encoder(graph, language, settings)
            take_in_edits(graph, lang)
            if encoder:
                add_companions(graph, language, encoder, forgotten_companions(graph, lang))
            task = replace(
                running.prepare(graph, language, settings, {}, encoder=encoder), ratings={}, corrections={}
            )
            facts = [each.facts for each in held_sources(graph) if each.name in task.sources]
            made = partial(
                replace, sources=facts, version=__version__, encoder=encoder.citation if encoder else None
            )
            own = [_checked(made(run), task) for run in runs if run.settings == settings]
            with without_cycle_collection():
                outcomes += [(each, task.words) for each in make_scales(task, own, corrections, _voter(task))]
            without_usage = without_usage or why_not
        for (run, _), _ in outcomes:
            if not run.own_seeds:
                cause = f"No word of {language.name} was found for the seeds of {run.name}."
                raise LexgraphError(cause, "Give seeds in that language, or add its wordnet as a source.")
        with followed_by_files(session, lang, [run.name for run in runs]):
            for outcome, nodes in outcomes:
                words = len({*outcome.words, *outcome.run.own_seeds})
                stored.write_scale(graph, outcome._replace(run=replace(outcome.run, words=words)), nodes)
        session.remember(language)
        done = [stored.require_scale(graph, lang, run.name) for run in runs]
        entries = {
            run.name: with_values(stored.scale_entries(graph, run), corrections.get(run.name, {}))
            for run in done
        }
    return ScalesBuilt(done, entries, without_usage)


def _voter(task: Task) -> Voter | None:
    """The statements of `votes` write sentiment's properties, so their transaction is undone."""

    def vote(seeds: dict[str, float], corrections: Mapping[str, float]) -> Outcome:
        return running.run_aside(
            replace(task, seeds=seeds, corrections=dict(corrections)), Seeds(seeds, None)
        )[1]

    return vote if task.settings["method"] == "votes" else None


def _checked(run: ScaleRun, task: Task) -> ScaleRun:
    """With its seeds and its rivals' spelled as the graph has them."""
    if run.seeds_lang:
        return run
    seeds = running.in_graph_spelling(run.seeds, task.words, task.language)
    missing = [form for form in seeds if form not in task.words]
    hints = {form: near_spellings(form, task.words) for form in missing[:NAMED_AT_MOST]}
    named = first_few(
        [f"{form} (near: {', '.join(hints[form])})" if hints.get(form) else form for form in missing]
    )
    if len(missing) == len(seeds):
        cure = "Give others, or name their language with {}."
        raise LexgraphError(
            f"None of the seeds of {run.name} is in the graph: {named}.", cure, Arg("seeds_lang")
        )
    if missing:
        progress.warn(
            f"Seeds of {run.name} that the graph lacks are kept, but have no links to follow: {named}."
        )
    rivals = {
        name: running.in_graph_spelling(own, task.words, task.language) for name, own in run.rivals.items()
    }
    return replace(run, seeds=seeds, rivals=rivals)
