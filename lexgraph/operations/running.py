"""One propagation run, from choosing its seeds to marking it complete."""

from collections.abc import Mapping
from dataclasses import replace
from typing import Any

from lexgraph import progress
from lexgraph.curation.corrections import list_corrections, meant_parts_of_speech, note_replaced
from lexgraph.embeddings.encoder import Encoder
from lexgraph.errors import NAMED_AT_MOST, Arg, LexgraphError, first_few
from lexgraph.files.languages import Language
from lexgraph.graph.gateway import Graph, Job
from lexgraph.graph.held_sources import held_sources, whole_sources
from lexgraph.graph.rating_means import rated_sense_values, rated_words
from lexgraph.graph.rehearsal import rehearsal
from lexgraph.graph.results import WordValue, close_spread, read_values, word_row, write_results
from lexgraph.graph.runs import begin_run, last_run
from lexgraph.model import Run, label_of, near_spellings
from lexgraph.operations.seeds import Seeds
from lexgraph.propagation.levels import levels_of
from lexgraph.propagation.methods import method_named
from lexgraph.propagation.task import OnLevel, Outcome, Settings, Task
from lexgraph.text.folding import folding
from lexgraph.version import __version__

_UNREACHED = WordValue(0.0, 0.0, None, 0, 0, 0, None, None, "neutral")


def prepare(
    graph: Graph,
    language: Language,
    settings: Settings,
    seeds: Mapping[str, float],
    steps: OnLevel | None = None,
    encoder: Encoder | None = None,
) -> Task:
    lang = language.code
    unseen = [] if encoder else [each.name for each in held_sources(graph) if each.is_companion]
    names = [name for name in whole_sources(graph, lang) if name not in unseen]
    words = dict(sorted(graph.value("propagate/words", lang=lang, sources=names)))
    corrections = list_corrections(graph, lang)
    return Task(
        graph,
        language,
        settings,
        names,
        words,
        seeds=in_graph_spelling(seeds, words, language),
        ratings=rated_words(graph, lang),
        corrections={each.word: each.polarity for each in corrections if each.polarity is not None},
        cuts=[(each.word, each.unlink) for each in corrections if each.unlink],
        corrected_pos=meant_parts_of_speech(graph, lang, names, corrections),
        on_level=steps or (lambda level: None),
        encoder=encoder,
    )


def run(task: Task, seeds: Seeds) -> tuple[Run, Outcome]:
    """Propagate and replace the last results. The caller holds the lock, and marks the run complete."""
    outcome = _computed(task)
    record = _record(task, seeds)
    outcome = _stored(task, record, seeds, outcome)
    _tell(task, outcome)
    return record, outcome


def run_aside(task: Task, seeds: Seeds) -> tuple[Run, Outcome]:
    """The same, but the graph stays as it is, and the outcome holds every word's value."""
    outcome = _computed(task)
    record = _record(task, seeds)
    if method_named(task.settings["method"]).updates_graph:
        with rehearsal(task.graph) as graph:
            outcome = _stored(replace(task, graph=graph), record, seeds, outcome)
            outcome.words = read_values(graph, record.lang, task.sources)
    _tell(task, outcome)
    return replace(record, complete=True), outcome


def _computed(task: Task) -> Outcome:
    """For a method that updates the graph, this is only what it starts from."""
    method = method_named(task.settings["method"])
    _check_seeds(task)
    method.require(task)
    outcome = Outcome({}) if method.updates_graph else method.propagate(task)
    _apply_what_people_entered(task, outcome)
    return outcome


def _stored(task: Task, record: Run, seeds: Seeds, outcome: Outcome) -> Outcome:
    graph, method = task.graph, method_named(task.settings["method"])
    begin_run(graph, record, seeds.values, seeds.origins, seeds.fresh)
    close_spread(graph)
    _write(task, outcome)
    graph.write("propagate/set_review_order", lang=record.lang, number=record.number, forms=outcome.review)
    note_replaced(graph, record.lang, outcome.replaced)
    if method.updates_graph:
        outcome = method.propagate(task)
        close_spread(graph)
    return outcome


def _tell(task: Task, outcome: Outcome) -> None:
    if not method_named(task.settings["method"]).updates_graph:
        for level in levels_of(outcome.words):
            task.on_level(level)
    if outcome.contradicted:
        progress.warn(f"The other seeds speak against {first_few(outcome.contradicted)}. Check the sign.")


def _record(task: Task, seeds: Seeds) -> Run:
    last = last_run(task.graph, task.language.code)
    facts = [each.facts for each in held_sources(task.graph) if each.name in task.sources]
    number = last.number + last.complete if last else 1  # an unfinished run is done again
    record = Run(task.language.code, number, dict(task.settings), seeds.file_name, facts, __version__)
    return replace(record, encoder=task.encoder.citation if task.encoder else None, left_out=task.left_out)


def in_graph_spelling(
    seeds: Mapping[str, float], words: Mapping[str, int], language: Language
) -> dict[str, float]:
    """A seed that the graph has only in another letter case or script stands for that word."""
    if all(form in words for form in seeds):
        return dict(seeds)
    folded = folding(language)
    by_folded = {folded(form): form for form in words}  # sorted, so lower case wins
    spelled: dict[str, float] = {}
    for form in sorted(seeds, key=lambda form: (form in words, form)):  # an exact spelling wins
        spelled[form if form in words else by_folded.get(folded(form), form)] = seeds[form]
    return spelled


def _check_seeds(task: Task) -> None:
    if method_named(task.settings["method"]).seeds == "none":
        return
    if not task.seeds and not task.ratings:
        cause = f"There are no seeds for {task.language.code}."
        raise LexgraphError(cause, "Give {} a file with rows such as `good,1` and `bad,-1`.", Arg("seeds"))
    missing = sorted(form for form in task.seeds if form not in task.words)
    hints = {form: near_spellings(form, task.words) for form in missing[:NAMED_AT_MOST]}
    named = [f"{form} (near: {', '.join(hints[form])})" if hints.get(form) else form for form in missing]
    if not task.anchors:
        raise LexgraphError(
            f"None of the seeds is in the graph: {first_few(named)}.", "Give others with {}.", Arg("seeds")
        )
    if missing:
        progress.warn(f"Seeds that the graph lacks spread nothing: {first_few(named)}.")


def _apply_what_people_entered(task: Task, outcome: Outcome) -> None:
    """A correction goes before a seed, a seed before ratings, and all before the computed value."""
    words = outcome.words

    def enter(form: str, polarity: float, **values: Any) -> None:
        known = {name: value for name, value in values.items() if value is not None}
        words[form] = words.get(form, _UNREACHED)._replace(
            polarity=polarity, label=label_of(polarity), **known
        )

    if task.ratings:
        outcome.senses.update(rated_sense_values(task.graph, task.language.code))
    for form, rated in task.ratings.items():
        enter(form, **rated._asdict(), distance=0)
    seeds = _seeds_in_force(task)
    for form, polarity in seeds.items():
        enter(form, polarity, reliability=1.0, distance=0)
    for form, polarity in task.corrections.items():
        if form in task.ratings or form in seeds:
            outcome.replaced[form] = words[form]
        enter(form, polarity, reliability=1.0)


def _seeds_in_force(task: Task) -> dict[str, float]:
    kept = method_named(task.settings["method"]).seeds
    if kept == "none":
        return {}
    return {form: polarity for form, polarity in task.seeds.items() if kept == "all" or form in task.words}


def _write(task: Task, outcome: Outcome) -> None:
    lang = task.language.code
    outside = [form for form in outcome.words if form not in task.words]
    added = task.graph.write_batches(Job("propagate/merge_entered_words", outside, {"lang": lang}))
    nodes = {**task.words, **dict(zip(outside, added, strict=True))}
    marked: dict[str, Mapping[str, Any]] = {
        "Seed": (seeds := _seeds_in_force(task)),
        "Rated": task.ratings,
        "Corrected": task.corrections,
    }
    rows = [
        word_row(
            nodes[form],
            value,
            outcome.reasons.get(form),
            seeds.get(form),
            *[label for label, forms in marked.items() if form in forms],
        )
        for form, value in outcome.words.items()
    ]
    write_results(task.graph, lang, rows, outcome.senses, outcome.relays)
