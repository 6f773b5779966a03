"""A data deposit of scales, with a datasheet and the commands that rebuild them."""

from collections.abc import Iterator, Mapping, Sequence
from dataclasses import asdict
from pathlib import Path
from typing import TextIO

from lexgraph.curation.corrections import list_corrections, write_corrections
from lexgraph.errors import Call, LexgraphError
from lexgraph.files.languages import Language, load_language
from lexgraph.files.lexicons.scale_tables import write_table
from lexgraph.files.sheet_writer import SheetWriter
from lexgraph.graph.held_scales import require_scale, scale_corrections
from lexgraph.graph.held_sources import held_sources
from lexgraph.model import Entry, Source
from lexgraph.model.scale import SENTIMENT, SURE_VALUE, ScaleRun, ScaleSeeds
from lexgraph.operations import bundling, datasheet, scale_curation
from lexgraph.operations.credits import citation, notices
from lexgraph.operations.datasheet import counted, in_markdown, in_words
from lexgraph.operations.edits import require_reproducible
from lexgraph.operations.rebuilding import language_argument, public_settings, reading_calls, script
from lexgraph.operations.session import Session
from lexgraph.propagation.methods import in_force

_CONTENTS = {
    "scales.tsv": "The scales: each word with its value.",
    "seeds-NAME.csv": "A scale's seeds, and those of its rivals.",
    "corrections-NAME.csv": "The values that people set on a scale.",
}
_PURPOSE = """\
For measuring these concepts in general texts, and for comparing groups of texts. \
It is not fit for decisions about single people or single texts."""
_LIMITS = """\
- Most values are computed, and a list grows less sure as they fall. Check the words that carry your result.
- A word has one value, whatever its sense in a text or a field. Irony is missed.
- It passes on the gaps and the prejudices of its sources.
- It was not measured in the workspace that made it."""


def write_bundle(
    session: Session, language: Language, names: Sequence[str], folder: Path, force: bool
) -> list[Path]:
    lang = language.code
    if SENTIMENT in names:
        raise LexgraphError("Sentiment has a bundle of its own.", "Leave it out here.")
    with session.writing() as graph:
        require_reproducible(graph, lang)
        runs = [require_scale(graph, lang, name) for name in names]
        if stale := [run.name for run in runs if run.stale]:
            cure = "Run {}.", Call("propagate", lang=lang, scale=stale[0])
            raise LexgraphError("A bundle needs values that are up to date.", *cure)
        used = {each["name"] for run in runs for each in run.sources}
        sources = [each for each in held_sources(graph) if each.name in used]
        scales, corrections = scale_curation.read(session, language, names), scale_corrections(graph, lang)
        files = {"scales.tsv": bundling.as_text(write_table, scales)} | bundling.language_files(
            session, lang, used
        )
        cuts = [each for each in list_corrections(graph, lang) if each.unlink]
    calls = reading_calls(lang, sources, files)
    if cuts:
        files["corrections.csv"] = bundling.as_text(write_corrections, cuts)
        calls.append(Call("apply_corrections", "corrections.csv"))
    for run in runs:
        files[seeds := f"seeds-{run.name}.csv"] = bundling.as_text(
            _write_values, {run.name: run.seeds} | run.rivals
        )
        own = {"lang": language_argument(lang, files), "scale": run.name}
        settings = in_force(public_settings(run) | ({} if run.encoder else {"usage": False}))
        given = {"seeds_lang": run.seeds_lang, "size": run.size if run.is_category else None}
        calls.append(
            Call(
                "propagate",
                **own,
                seeds=seeds,
                **settings,
                **{key: value for key, value in given.items() if value},
            )
        )
        if values := corrections.get(run.name):
            files[file := f"corrections-{run.name}.csv"] = bundling.as_text(_write_values, {run.name: values})
            calls += [Call("apply_corrections", file, **own), Call("propagate", **own)]
    export = Call("export", lang=lang, scale=list(names))
    files["rebuild.sh"] = script(runs[0].version, calls, {"scales.tsv": export})
    records = [asdict(run) | {"settings": public_settings(run)} for run in runs]
    files["run.json"] = bundling.run_record(
        {"scales": [{key: own[key] for key in own if key not in ("stale", "left_out")} for own in records]}
    )
    title = f"Word lists for {in_words(names)} in {language.name}"
    files["DATASHEET.md"] = _datasheet(title, language, runs, sources, scales, len(cuts))
    files["NOTICE.txt"] = notices(next(filter(None, (run.encoder for run in runs)), None), sources)
    described = {name.replace("NAME", each): what for each in names for name, what in _CONTENTS.items()}
    cited = citation(title, runs[0].version, sources)
    return bundling.finish(session, lang, folder, files, cited, title, runs[0].version, described, force)


def _write_values(scales: ScaleSeeds, stream: TextIO) -> None:
    sheet = SheetWriter(stream)
    sheet.write(("scale", "word", "value"))
    for name, values in scales.items():
        for row in values.items():
            sheet.write((name, *row))


def _datasheet(
    title: str,
    language: Language,
    runs: Sequence[ScaleRun],
    sources: Sequence[Source],
    scales: Mapping[str, Sequence[Entry]],
    cuts: int,
) -> str:
    size = [
        f"| Scale | Values | Words | At least {SURE_VALUE} from 0 | Set by people |",
        "|---|---|--:|--:|--:|",
    ]
    size += [_size_row(run, scales[run.name]) for run in runs]
    basis = f"with lexgraph {runs[0].version}, from {datasheet.basis(sources)}"
    paragraph = [
        f"We built {in_markdown(title[0].lower() + title[1:])} {basis}.",
        *[f"We removed {counted(cuts, 'link')}."] * bool(cuts),
    ]
    paragraph += [sentence for run in runs for sentence in _in_prose(run, scales[run.name])]
    return datasheet.in_sections(
        in_markdown(title),
        {
            "Purpose": [_PURPOSE],
            "Sources": [line for source in sources for line in datasheet.source_lines(source)],
            "Size": size,
            "Known limits": [_LIMITS],
            "Methods paragraph": [" ".join(paragraph)],
        },
    )


def _size_row(run: ScaleRun, entries: Sequence[Entry]) -> str:
    kept = [entry for entry in entries if entry.polarity]
    sure = sum(abs(each.polarity) >= SURE_VALUE for each in kept)
    by_people = sum(each.origin != "computed" for each in kept)
    least = 0 if run.is_category else -1
    return f"| {in_markdown(run.name)} | {least} to 1 | {len(kept):,} | {sure:,} | {by_people:,} |"


def _in_prose(run: ScaleRun, entries: Sequence[Entry]) -> Iterator[str]:
    kind = "a category" if run.is_category else "a scale with two ends"
    yield f"For {in_markdown(run.name)}, {kind}, we gave {datasheet.seeds_in_prose(run.seeds)}."
    if run.seeds_lang:
        became = in_markdown(", ".join(run.own_seeds))
        yield f"These are {load_language(run.seeds_lang).name}, and became {became}."
    if run.settings["method"] == "votes":
        yield "Values were spread by breadth-first votes (Santos, Ramos and Marques 2011)."
    else:
        yield "Values were spread by label propagation, from those senses that fit the other seeds."
    if run.encoder:
        yield f"They were combined with likeness to the seeds, by the encoder {in_markdown(run.encoder)}."
    if run.rivals:
        yield f"Words that fit {in_markdown(in_words(list(run.rivals)))} better were ranked lower."
    if (depth := run.settings["depth"]) is not None:
        yield f"Words more than {counted(depth, 'step')} from a seed got no value."
    corrected = [entry.polarity != 0 for entry in entries if entry.origin == "correction"]
    if corrected:
        yield f"We set the value of {counted(sum(corrected), 'word')} and dropped {corrected.count(False):,}."
    yield f"The list holds {counted(sum(entry.polarity != 0 for entry in entries), 'word')}."
