"""From sources and seeds to a lexicon."""

from collections import Counter
from collections.abc import Callable, Mapping, Sequence
from dataclasses import dataclass, replace
from pathlib import Path

from lexgraph import progress
from lexgraph.curation.hand_edges import EdgeEdits
from lexgraph.curation.hand_seeds import hand_seeds, take_in_seeds
from lexgraph.embeddings.encoder import Encoder
from lexgraph.errors import Arg, Call, LexgraphError, Message
from lexgraph.files.inputs import File
from lexgraph.files.languages import Language, remembered_file
from lexgraph.files.lexicons import format_for
from lexgraph.graph import kept_runs
from lexgraph.graph.results import read_counts, read_entries
from lexgraph.graph.runs import last_run
from lexgraph.memory import without_cycle_collection
from lexgraph.model import Entry, Run, is_fit
from lexgraph.model.comparison import Difference, compare
from lexgraph.operations import running
from lexgraph.operations.current_lexicon import is_of_this_graph, read_current, write_current
from lexgraph.operations.edits import take_in_edits, tell_of_edits
from lexgraph.operations.ingestion import IngestOptions, add_companions, forgotten_companions, ingest_all
from lexgraph.operations.saving import (
    lexicon_kind,
    require_format_for_scales,
    save_entries,
    save_scales,
    scales_kind,
)
from lexgraph.operations.scale_runs import ScaleRequest, ScalesBuilt, plan, run_scales
from lexgraph.operations.seeds import (
    Seeds,
    SeedsGiven,
    choose_seeds,
    read_seeds,
    require_both_signs,
    tell_of_dropped,
    with_edits,
    with_stems_spelled_out,
)
from lexgraph.operations.session import Session
from lexgraph.operations.usage_source import choose_encoder, open_encoder, with_full_path
from lexgraph.propagation.methods import choose_settings, describe, in_force
from lexgraph.propagation.task import OnLevel, Settings, Task


@dataclass(frozen=True)
class Built:
    run: Run
    entries: list[Entry]  # the default export
    moved: Difference | None  # since the last run, where a correction or a source came between
    counts: Counter[tuple[int | None, str]]  # of the words reached, by distance and label
    unreached: int
    contradicted: list[str]  # seeds that the others speak against
    without_usage: Message | None  # why, where usage was asked for and could not be had
    output: Path | None = None
    overruled: Sequence[str] = ()  # common words that go against one sure kind of evidence
    only_kept: str | None = None  # the name of a run that was made to compare, and is not in use


def build(
    session: Session,
    language: Language,
    sources: Sequence[File],
    seeds: SeedsGiven,
    options: Settings,
    output: File | Callable[[list[str]], File] | None,
    encoding: str | None,
    force: bool,
    request: ScaleRequest,
) -> Built | ScalesBuilt:
    """`output` may be a function, which is told the names of the scales."""
    settings = with_full_path(choose_settings(options))
    given_seeds = _read_seeds(seeds, encoding, request, language.code)
    inputs = [*sources, None if isinstance(seeds, Mapping) else seeds, language.own_file]
    runs = (
        plan(session, language, request, given_seeds, options, False) if request.is_made(given_seeds) else []
    )
    output = output([run.name for run in runs]) if callable(output) else output
    format = format_for(output or "-")
    if runs:
        require_format_for_scales(format)
        (target := session.output(output or "-", scales_kind(format), force, language.code, inputs)).check()
        encoder = open_encoder(language, runs[0].settings).encoder
        if sources or not session.source_names(language.code):  # loading more would leave sentiment stale
            _ingest_for_build(session, language, sources, encoding if sources else None, encoder)
        made = run_scales(session, language, runs)
        if output is not None:
            save_scales(made.entries, language, target, format)
        return replace(made, output=None if output is None else Path(output))
    target = session.output(output or "-", lexicon_kind(format), force, language.code, inputs)
    target.check()
    encoder = open_encoder(language, settings).encoder
    _ingest_for_build(session, language, sources, encoding if sources else None, encoder)
    with session.writing() as graph:
        last = last_run(graph, language.code)
        if given_seeds is None and last and last.seeds_from:
            progress.note(f"Keeping the last run's seeds, from {last.seeds_from}.")
        chosen = choose_seeds(graph, language, last, given_seeds)
        built = run(session, language, settings, chosen, building=True)
    if output is None:
        return built
    save_entries(built.entries, language, target, format)
    return replace(built, output=Path(output))


def _read_seeds(seeds: SeedsGiven, encoding: str | None, request: ScaleRequest, lang: str) -> Seeds | None:
    if seeds is None:
        return None
    given = read_seeds(seeds, encoding, request.names)
    if not request.is_named:
        require_both_signs(given)
    return with_stems_spelled_out(given, request.seeds_lang or lang)


def _ingest_for_build(
    session: Session,
    language: Language,
    sources: Sequence[File],
    encoding: str | None,
    encoder: Encoder | None,
) -> None:
    lang, wanted = language.code, sources or language.sources
    if not sources and Path(language.settings.file) == remembered_file(session.home, lang):
        wanted = [] if session.source_names(lang) else wanted  # the copy's paths lead nowhere
    if wanted:
        done = ingest_all(
            session,
            wanted,
            language,
            IngestOptions(encoding=encoding),
            are_defaults=not sources,
            encoder=encoder,
        )
        named = {name for each in done for name in (each.source.name, *each.source.needs)}
        named |= {each.name for each in session.sources() if each.is_companion}
        if others := ", ".join(name for name in session.source_names(lang) if name not in named):
            progress.note("Also using {}, held from before; {} drops a source.", others, Call("forget"))
    elif not session.source_names(lang):
        raise LexgraphError(
            f"There is no default source for {lang}.", "Name a dictionary with {}.", Arg("sources")
        )


def propagate(
    session: Session,
    language: Language,
    seeds: SeedsGiven,
    options: Settings,
    defaults: bool,
    encoding: str | None,
    keep: str | None,
    steps: OnLevel | None,
    request: ScaleRequest,
) -> Built | ScalesBuilt:
    if request.is_made(given_seeds := _read_seeds(seeds, encoding, request, language.code)):
        if keep is not None or steps:
            cause = Message("{} is for sentiment.", Arg("steps", True) if steps else Arg("keep"))
            raise LexgraphError(
                cause, "Leave it out. To compare two runs of a scale, give each its own name."
            )
        return run_scales(session, language, plan(session, language, request, given_seeds, options, defaults))
    with session.writing() as graph:
        last = None if defaults else last_run(graph, language.code)
        settings = with_full_path(choose_settings(options, last.settings if last else None))
        if keep is not None:
            kept_runs.require_free_name(graph, language.code, keep)
        if last:
            take_in_seeds(graph, language.code)
            edited = bool(hand_seeds(graph, language.code))
            _tell_what_is_repeated(last, settings, options, given_seeds is None, edited)
        chosen = choose_seeds(graph, language, last, given_seeds)
        if keep is not None and last_run(graph, language.code):
            return _run_to_compare(session, language, settings, chosen, steps, keep)
        built = run(session, language, settings, chosen, steps)
        if keep is not None:
            kept_runs.keep(graph, built.run, keep)
    return built


def _run_to_compare(
    session: Session, language: Language, settings: Settings, seeds: Seeds, steps: OnLevel | None, name: str
) -> Built:
    """Only the kept scores are written. The results in use, their seeds and their settings stay."""
    task, seeds, _, without_usage = _prepare(session, language, settings, seeds, steps, building=False)
    with without_cycle_collection():
        record, outcome = running.run_aside(task, seeds)
    kept_runs.keep_values(task.graph, record, seeds.values, name, outcome.words)
    entries = list(filter(is_fit, kept_runs.kept_entries(task.graph, language.code, name)))
    counts = Counter((value.distance, str(value.label)) for value in outcome.words.values())
    unreached = len(task.words.keys() - outcome.words.keys())
    return Built(
        record,
        entries,
        None,
        counts,
        unreached,
        outcome.contradicted,
        without_usage,
        None,
        outcome.overruled,
        name,
    )


def _tell_what_is_repeated(
    last: Run, settings: Settings, options: Settings, same_seeds: bool, edited: bool
) -> None:
    kept = []
    if same_seeds:
        origin = (
            f"from {last.seeds_from}"
            if last.seeds_from
            else "the language's"
            if edited
            else "the default ones"
        )
        kept.append(Message(f"seeds ({origin}{', changed by hand' * edited})"))
    if options.get("method") is None or in_force(settings) != in_force(choose_settings(options)):
        kept.append(Message("settings ({})", describe(settings)))
    if kept:
        both = Message(" and ".join(["{}"] * len(kept)), *kept)
        progress.note("Repeating the last run's {}; {} starts afresh.", both, Arg("defaults", True))


def _prepare(
    session: Session,
    language: Language,
    settings: Settings,
    seeds: Seeds,
    steps: OnLevel | None,
    building: bool,
) -> tuple[Task, Seeds, EdgeEdits, Message | None]:
    graph, lang = session.graph, language.code
    encoder, without_usage = choose_encoder(graph, language, settings)
    edits = take_in_edits(graph, lang)
    left_out = forgotten_companions(graph, lang) if encoder and not building else ()
    if encoder:
        add_companions(graph, language, encoder, left_out)
    seeds = with_edits(graph, lang, seeds)
    task = running.prepare(graph, language, settings, seeds.values, steps, encoder)
    return replace(task, left_out=left_out), seeds, edits, without_usage


def run(
    session: Session,
    language: Language,
    settings: Settings,
    seeds: Seeds,
    steps: OnLevel | None = None,
    building: bool = False,
) -> Built:
    """One whole run, with the workspace's current lexicon. The caller holds the writer's lock."""
    graph, lang = session.graph, language.code
    earlier = last_run(graph, lang)
    task, seeds, edits, without_usage = _prepare(session, language, settings, seeds, steps, building)
    tell_of_dropped(graph, lang, seeds)
    tell_of_edits(task, edits)
    with without_cycle_collection():
        record, outcome = running.run(task, seeds)
    file = session.current_file(lang)
    previous = read_current(file) if earlier and earlier.stale and is_of_this_graph(session, lang) else None
    write_current(session, record, entries := read_entries(graph, lang, task.sources, with_neutral=False))
    entries = list(filter(is_fit, entries))
    moved = compare(previous, {entry.word: entry for entry in entries}) if previous else None
    session.remember(language)
    graph.write("propagate/finish_run", lang=lang, number=record.number)
    counts, unreached = read_counts(graph, lang, task.sources)
    return Built(
        replace(record, complete=True),
        entries,
        moved,
        counts,
        unreached,
        outcome.contradicted,
        without_usage,
        overruled=outcome.overruled,
    )
