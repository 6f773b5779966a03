"""One propagation run, from choosing its seeds to marking it complete."""

from collections.abc import Mapping
from dataclasses import asdict, dataclass, replace
from pathlib import Path
from typing import Any

from lexgraph import progress
from lexgraph.curation.corrections import list_corrections
from lexgraph.curation.ratings.means import rated_sense_values, rated_words
from lexgraph.errors import LexgraphError, quoted
from lexgraph.files.reading import File
from lexgraph.forms import folded, near_spellings, normal_form
from lexgraph.graph.gateway import Graph, Job
from lexgraph.graph.results import WordValue, word_row, write_results
from lexgraph.graph.runs import Run, begin_run, given_seeds, last_run
from lexgraph.graph.sources import held_sources, require_complete, visible_to
from lexgraph.graph.trace import page_count, write_trace
from lexgraph.languages import Language
from lexgraph.lexicon.entry import label_of
from lexgraph.lexicon.formats import read_entries
from lexgraph.propagation.task import Outcome, Settings, Task, method_named
from lexgraph.version import __version__

_NAMED_AT_MOST = 10
_FOR_ONE_METHOD = {"order": "votes", "undirected": "votes", "decay": "votes", "glosses": "diffuse"}
_UNREACHED = WordValue(0.0, 0.0, None, 0, 0, 0, None, None, "neutral")


@dataclass(frozen=True)
class Seeds:
    values: dict[str, float]
    file_name: str | None  # None for the language's own


def read_seeds(given: File | Mapping[str, float], encoding: str | None = None) -> Seeds:
    if not isinstance(given, Mapping):
        return Seeds(
            {entry.word: entry.polarity for entry in read_entries(given, encoding, True)}, Path(given).name
        )
    # A Lexicon is a mapping too, to entries.
    values = {normal_form(form): float(getattr(value, "polarity", value)) for form, value in given.items()}
    for form, polarity in values.items():
        if not form or not -1 <= polarity <= 1:
            raise LexgraphError(
                f"The seed {quoted(form)} has the polarity {polarity}. Give a word from -1 to 1."
            )
    return Seeds(values, "Python")


def choose_settings(options: Mapping[str, Any], last: Run | None) -> Settings:
    """The last run's settings, or else the defaults, with each option given replacing its own."""
    given = {name: value for name, value in options.items() if value is not None}
    settings = Settings(**{**(last.settings if last else {}), **given})
    for name, method in _FOR_ONE_METHOD.items():
        if given.get(name, getattr(Settings, name)) != getattr(Settings, name) and settings.method != method:
            flag = "no-glosses" if name == "glosses" else name
            raise LexgraphError(f"--{flag} is for --method {method}. Give that too, or leave it out.")
    return settings


def describe(settings: Settings) -> str:
    """The settings as the options that give them."""
    options = [f"--method {settings.method}"]
    if settings.depth is not None:
        options.append(f"--depth {settings.depth}")
    if settings.method == "votes":
        options += [f"--order {settings.order}"] * (settings.order != Settings.order)
        options += ["--undirected"] * settings.undirected
        options += [f"--decay {settings.decay}"] * (settings.decay != Settings.decay)
    options += ["--no-glosses"] * (settings.method == "diffuse" and not settings.glosses)
    return " ".join(options)


def what_is_repeated(
    last: Run, settings: Settings, options: Mapping[str, Any], same_seeds: bool
) -> str | None:
    kept = []
    if same_seeds:
        kept.append(f"seeds ({f'from {last.seeds_from}' if last.seeds_from else 'the default ones'})")
    if options["method"] is None or describe(settings) != describe(choose_settings(options, None)):
        kept.append(f"settings ({describe(settings)})")
    return f"Repeating the last run's {' and '.join(kept)}; --defaults starts afresh." if kept else None


def choose_seeds(graph: Graph, language: Language, last: Run | None) -> Seeds:
    """The seeds when none are given: the last run's, and before that the language's own."""
    if last is None or (last.seeds_from is None and language.own_file):
        return Seeds(language.seeds, None)
    return Seeds(given_seeds(graph, language.code), last.seeds_from)


def prepare(graph: Graph, language: Language, settings: Settings, seeds: Mapping[str, float]) -> Task:
    lang = language.code
    sources = visible_to(lang, held_sources(graph))
    if not sources:
        raise LexgraphError(
            f"The graph holds no source for {lang}. Run `lexgraph build` or `lexgraph ingest` first."
        )
    require_complete(sources)
    names = [source.name for source in sources]
    words = dict(sorted(graph.value("propagate/words", lang=lang, sources=names)))
    corrections = list_corrections(graph, lang)
    return Task(
        graph,
        language,
        settings,
        names,
        words,
        seeds=_in_graph_spelling(seeds, words),
        ratings=rated_words(graph, lang),
        corrections={each.word: each.polarity for each in corrections if each.polarity is not None},
        cuts=[(each.word, each.unlink) for each in corrections if each.unlink],
    )


def run(task: Task, seeds: Seeds) -> tuple[Run, Outcome]:
    """Propagate and replace the last results. The caller holds the lock, and marks the run complete."""
    graph, language, settings = task.graph, task.language, task.settings
    _check_seeds(task)
    outcome = method_named(settings.method).propagate(task)
    if outcome.contradicted:
        progress.warn(f"The other seeds speak against {_listed(outcome.contradicted)}. Check the sign.")
    _apply_what_people_entered(task, outcome)

    last, held = last_run(graph, language.code), held_sources(graph)
    facts = [each.facts for each in held if each.name in task.sources]
    number = last.number + last.complete if last else 1  # an unfinished run is done again
    record = Run(language.code, number, asdict(settings), seeds.file_name, facts, __version__)
    record = replace(record, trace_pages=page_count(outcome.trace))
    begin_run(graph, record, seeds.values)
    _write(task, outcome)
    write_trace(graph, record, outcome.trace)
    return record, outcome


def _in_graph_spelling(seeds: Mapping[str, float], words: Mapping[str, int]) -> dict[str, float]:
    """A seed that the graph has only in another letter case stands for that word."""
    if all(form in words for form in seeds):
        return dict(seeds)
    by_folded = {folded(form): form for form in words}  # sorted, so lower case wins
    spelled: dict[str, float] = {}
    for form in sorted(seeds, key=lambda form: (form in words, form)):  # an exact spelling wins
        spelled[form if form in words else by_folded.get(folded(form), form)] = seeds[form]
    return spelled


def _check_seeds(task: Task) -> None:
    if task.settings.method == "inherit":  # it starts from ratings, and says so itself
        return
    if not task.seeds and not task.ratings:
        raise LexgraphError(
            f"There are no seeds for {task.language.code}. "
            "Give --seeds a file with rows such as `good,1` and `bad,-1`."
        )
    missing = sorted(form for form in task.seeds if form not in task.words)
    hints = {form: near_spellings(form, task.words) for form in missing[:_NAMED_AT_MOST]}
    named = [f"{form} (near: {', '.join(hints[form])})" if hints.get(form) else form for form in missing]
    if not task.origins:
        raise LexgraphError(f"None of the seeds is in the graph: {_listed(named)}. Give others with --seeds.")
    if missing:
        progress.warn(f"Seeds that the graph lacks spread nothing: {_listed(named)}.")


def _listed(names: list[str]) -> str:
    more = f" and {len(names) - _NAMED_AT_MOST:,} more" if len(names) > _NAMED_AT_MOST else ""
    return ", ".join(names[:_NAMED_AT_MOST]) + more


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
    for form, polarity in _seeds_in_force(task).items():
        enter(form, polarity, reliability=1.0, distance=0)
    for form, polarity in task.corrections.items():
        enter(form, polarity, reliability=1.0)


def _seeds_in_force(task: Task) -> dict[str, float]:
    """Only `diffuse`, which may be extending a lexicon, keeps seeds that the graph lacks."""
    if task.settings.method == "inherit":
        return {}
    keeps_all = task.settings.method == "diffuse"
    return {form: polarity for form, polarity in task.seeds.items() if keeps_all or form in task.words}


def _write(task: Task, outcome: Outcome) -> None:
    lang = task.language.code
    outside = [form for form in outcome.words if form not in task.words]
    added = task.graph.write_batches(Job("propagate/merge_entered_words", outside, {"lang": lang}))
    nodes = {**task.words, **dict(zip(outside, added, strict=True))}
    marked: dict[str, Mapping[str, Any]] = {
        "Seed": _seeds_in_force(task),
        "Rated": task.ratings,
        "Corrected": task.corrections,
    }
    rows = [
        word_row(nodes[form], value, *[label for label, forms in marked.items() if form in forms])
        for form, value in outcome.words.items()
    ]
    write_results(task.graph, lang, rows, outcome.senses)
