"""A data deposit: the lexicon, all that went into it, and the commands that rebuild it."""

import hashlib
import io
import json
from collections.abc import Callable, Container, Mapping
from contextlib import ExitStack
from dataclasses import asdict
from importlib import metadata
from pathlib import Path
from typing import Any, TextIO

from lexgraph import progress
from lexgraph.curation.corrections import list_corrections, write_corrections
from lexgraph.curation.hand_edges import PREFIX, write_hand_made
from lexgraph.curation.ratings import publishing
from lexgraph.curation.ratings.table import anonymous
from lexgraph.errors import Arg, Call, LexgraphError
from lexgraph.files.languages import Language, remembered_file, shipped_codes
from lexgraph.files.lexicons import write_entries
from lexgraph.files.sheet_writer import SheetWriter
from lexgraph.graph.held_ratings import held_ratings
from lexgraph.graph.held_sources import held_sources
from lexgraph.graph.runs import given_seeds, last_run, seed_origins
from lexgraph.languages import language_file
from lexgraph.model import is_fit
from lexgraph.operations.credits import citation, notices
from lexgraph.operations.datasheet import Deposit, datasheet
from lexgraph.operations.edits import require_reproducible
from lexgraph.operations.exporting import Selection
from lexgraph.operations.rebuilding import public_settings, rebuild_script
from lexgraph.operations.session import Session

# Their releases can change the last decimals, or the word frequencies and lemmas.
_LIBRARIES = ("ctranslate2", "numpy", "scipy", "simplemma", "tokenizers", "wordfreq")
_CITATION = "CITATION.cff"
_CONTENTS = {
    "DATASHEET.md": "What the lexicon is for, how it was made and checked, and a methods paragraph.",
    "NOTICE.txt": "The sources' licences and notices, which must stay with every copy.",
    "lexicon.tsv": "The lexicon: the positive and negative words, and any intensifiers.",
    "lexicon-all.tsv": "Every word reached, neutral ones too.",
    "seeds.csv": "The seeds.",
    "corrections.csv": "Polarities that people set and links that they cut.",
    "ratings.csv": "Every rating, with raters' names replaced.",
    "agreement.json": "How far the raters agree.",
    "language.toml": "The language's rules and grammar words.",
    "run.json": "The run's record: method, settings, sources with their hashes, versions.",
    _CITATION: "How to cite the lexicon. Fill in its authors.",
    "rebuild.sh": "The commands that rebuild the lexicon files and compare them with these.",
    "SHA256SUMS": "The hash of every other file but the citation.",
}
_README = """# {title}

{contents}
## Rebuilding

Install lexgraph {version} with the libraries in `run.json`, add any source that the datasheet marks as not
included, and run `sh rebuild.sh`. On the same kind of processor it gives the same bytes. Another kind may
round differently, and the script then shows how far the values moved.
"""


def write_bundle(session: Session, language: Language, folder: Path, force: bool) -> list[Path]:
    lang = language.code
    with session.writing() as graph:
        require_reproducible(graph, lang)
        run = last_run(graph, lang)
        if run is None or run.stale or not run.complete:
            raise LexgraphError(
                "A bundle needs scores that are up to date.", "Run {}.", Call("propagate", lang=lang)
            )
        with session.reading(lang) as (names, _):
            sources = [each for each in held_sources(graph) if each.name in names]
            deposit = Deposit(
                run,
                language,
                sources,
                given_seeds(graph, lang),
                Selection(all=True).read(graph, lang, run.source_names),
                list_corrections(graph, lang),
                anonymous(held_ratings(graph, lang)),
                publishing.anonymous_agreement(graph, lang),
            )
            files = _gather(session, deposit)
    files["rebuild.sh"] = rebuild_script(run, sources, files)
    files["DATASHEET.md"] = datasheet(deposit)
    files["NOTICE.txt"] = notices(run.encoder, sources)
    cited = citation(f"A sentiment lexicon for {language.name}", run.version, sources)
    return finish(
        session, lang, folder, files, cited, f"A sentiment lexicon ({lang})", run.version, {}, force
    )


def finish(
    session: Session,
    lang: str,
    folder: Path,
    files: dict[str, str],
    cited: str,
    title: str,
    version: str,
    described: Mapping[str, str],
    force: bool,
) -> list[Path]:
    """Add the README, the hashes and the citation, and write all. `described` are more kinds of file."""
    listed = {**described, **_CONTENTS, PREFIX + lang: "The edges that were added by hand."}
    names = [*files, _CITATION, "SHA256SUMS"]
    contents = "".join(f"- `{name}`: {what}\n" for name, what in listed.items() if name in names)
    files["README.md"] = _README.format(title=title, contents=contents, version=version)
    hashes = (
        f"{hashlib.sha256(text.encode()).hexdigest()}  {name}\n" for name, text in sorted(files.items())
    )
    files["SHA256SUMS"] = "".join(hashes)
    files[_CITATION] = cited
    return _write(session, lang, folder, files, force)


def _write(session: Session, lang: str, folder: Path, files: dict[str, str], force: bool) -> list[Path]:
    """Every file is written aside before the first takes its place, so a failure leaves the old bundle."""
    if folder.exists() and not folder.is_dir():
        raise LexgraphError(f"{folder} is a file.", "Give {} the name of a folder.", Arg("folder"))
    outputs = {
        name: session.output(folder / name, "a part of a bundle", force, lang)
        for name in {**_CONTENTS, PREFIX + lang: "", **files}
    }
    outdated = [name for name, output in outputs.items() if name not in files and output.is_as_written()]
    written = dict(files)
    if (cited := folder / _CITATION).is_file() and not outputs[_CITATION].is_as_written():
        references = written.pop(_CITATION).partition("references:")[2]
        if references.split() != cited.read_text("utf-8", "replace").partition("references:")[2].split():
            progress.note(
                f"{cited} is yours and stays, but its references differ. Delete it to get new ones."
            )
    for name in written:
        outputs[name].check()
    with ExitStack() as waiting:
        for name, text in written.items():
            waiting.enter_context(outputs[name].scratch()).write_bytes(text.encode())
    for name in outdated:
        (folder / name).unlink()
    return [folder / name for name in written]


def _gather(session: Session, deposit: Deposit) -> dict[str, str]:
    graph, run, lang = session.graph, deposit.run, deposit.run.lang
    files = {
        "lexicon.tsv": as_text(write_entries, filter(is_fit, deposit.entries)),
        "lexicon-all.tsv": as_text(write_entries, deposit.entries),
        "corrections.csv": as_text(write_corrections, deposit.corrections),
    }
    if deposit.seeds:
        files["seeds.csv"] = as_text(_write_seeds, deposit.seeds, seed_origins(graph, lang))
    if publishing.entered_ratings(graph, lang):
        files["ratings.csv"] = as_text(publishing.write_anonymous_ratings, graph, lang)
    if deposit.agreement:
        files["agreement.json"] = _json(deposit.agreement)
    record = {key: value for key, value in asdict(run).items() if key not in ("complete", "stale")}
    files["run.json"] = run_record({**record, "settings": public_settings(run)})
    return files | language_files(session, lang, run.source_names)


def language_files(session: Session, lang: str, sources: Container[str]) -> dict[str, str]:
    """Its rules, and the edges that were made by hand."""
    files = {}
    if (by_hand := PREFIX + lang) in sources:
        files[by_hand] = as_text(write_hand_made, session.graph, by_hand)
    if (own_file := remembered_file(session.home, lang)).is_file():
        files["language.toml"] = own_file.read_text(encoding="utf-8-sig")
    elif lang in shipped_codes():
        files["language.toml"] = language_file(lang)
    return files


def run_record(record: Mapping[str, object]) -> str:
    return _json({**record, "libraries": {name: metadata.version(name) for name in _LIBRARIES}})


def as_text(write: Callable[..., object], *arguments: Any) -> str:
    write(*arguments, stream := io.StringIO())
    return stream.getvalue()


def _json(value: object) -> str:
    return json.dumps(value, ensure_ascii=False, indent=2) + "\n"


def _write_seeds(seeds: Mapping[str, float], origins: Mapping[str, str], stream: TextIO) -> None:
    sheet = SheetWriter(stream)
    sheet.write(("word", "polarity", "origin"))
    for form, polarity in seeds.items():
        sheet.write((form, polarity, origins.get(form, "seed")))
