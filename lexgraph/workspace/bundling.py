"""A data deposit: the lexicon, all that went into it, and the commands that give the same bytes."""

import hashlib
import io
import json
import shlex
from collections.abc import Callable
from dataclasses import asdict
from importlib.metadata import version
from pathlib import Path
from typing import Any, TextIO

from lexgraph.curation.corrections import list_corrections, write_corrections
from lexgraph.curation.ratings import publishing
from lexgraph.errors import LexgraphError
from lexgraph.files.writing import SheetWriter, check_output, open_output
from lexgraph.graph.runs import Run, given_seeds, last_run
from lexgraph.graph.sources import Source, held_sources
from lexgraph.languages import Language, language_file, remembered_file, shipped_codes
from lexgraph.lexicon.formats import write_entries
from lexgraph.propagation.runner import describe
from lexgraph.propagation.task import Settings
from lexgraph.sources.catalogue import CATALOGUE
from lexgraph.workspace.base import WorkspaceBase
from lexgraph.workspace.exporting import Selection

# Their releases can change the last decimals, or the word frequencies and lemmas.
_LIBRARIES = ("numpy", "scipy", "scikit-learn", "simplemma", "wordfreq")
_CONTENTS = {
    "lexicon.tsv": "The lexicon: the words fit for use.",
    "lexicon-all.tsv": "Every word reached, neutral ones too.",
    "seeds.csv": "The seeds.",
    "corrections.csv": "Polarities that people set and links that they cut.",
    "ratings.csv": "Every rating, with raters' names replaced.",
    "agreement.json": "How far the raters agree.",
    "language.toml": "The language's rules and grammar words.",
    "run.json": "The run's record: method, settings, sources with their hashes, versions.",
    "CITATION.cff": "How to cite the lexicon. Fill in its authors.",
    "rebuild.sh": "The commands that rebuild both lexicon files and compare them with these.",
    "SHA256SUMS": "The hash of every other file.",
}


def write_bundle(workspace: WorkspaceBase, language: Language, folder: Path, force: bool) -> list[Path]:
    lang = language.code
    with workspace.writing() as graph:
        run = last_run(graph, lang)
        if run is None or run.stale or not run.complete:
            raise LexgraphError(
                f"A bundle needs scores that are up to date. Run `lexgraph propagate --lang {lang}`."
            )
        with workspace.reading(lang) as (names, _):
            sources = [each for each in held_sources(graph) if each.name in names]
            files = _gather(workspace, run)
    files["rebuild.sh"] = _commands(run, sources, files)
    files["CITATION.cff"] = _citation(run, language, sources)
    files["README.md"] = _readme(run, language, sources, files)
    hashes = (
        f"{hashlib.sha256(text.encode()).hexdigest()}  {name}\n" for name, text in sorted(files.items())
    )
    files["SHA256SUMS"] = "".join(hashes)
    if folder.exists() and not folder.is_dir():
        raise LexgraphError(f"{folder} is a file. Give --bundle the name of a folder.")
    for name in (*files, *_CONTENTS):
        check_output(folder / name, force)
    for name in _CONTENTS:  # so that an earlier bundle never shows through one that is cut short
        (folder / name).unlink(missing_ok=True)
    for name, text in files.items():
        with open_output(folder / name, force) as stream:
            stream.write(text)
    return [folder / name for name in files]


def _gather(workspace: WorkspaceBase, run: Run) -> dict[str, str]:
    graph, lang = workspace.graph, run.lang
    files = {
        name: _text(write_entries, Selection(all).read(graph, lang, run.source_names))
        for name, all in (("lexicon.tsv", False), ("lexicon-all.tsv", True))
    }
    if seeds := given_seeds(graph, lang):
        files["seeds.csv"] = _text(_write_seeds, seeds)
    files["corrections.csv"] = _text(write_corrections, list_corrections(graph, lang))
    if publishing.entered_ratings(graph, lang):
        files["ratings.csv"] = _text(publishing.write_anonymous_ratings, graph, lang)
    if agreement := publishing.anonymous_agreement(graph, lang):
        files["agreement.json"] = _json(agreement)
    if (own_file := remembered_file(workspace.home, lang)).is_file():
        files["language.toml"] = own_file.read_text(encoding="utf-8-sig")
    elif lang in shipped_codes():
        files["language.toml"] = language_file(lang)
    record = {
        key: value for key, value in asdict(run).items() if key not in ("complete", "stale", "trace_pages")
    }
    libraries = {name: version(name) for name in _LIBRARIES}
    files["run.json"] = _json({**record, "libraries": libraries})
    return files


def _text(write: Callable[..., object], *arguments: Any) -> str:
    write(*arguments, stream := io.StringIO())
    return stream.getvalue()


def _json(value: object) -> str:
    return json.dumps(value, ensure_ascii=False, indent=2) + "\n"


def _write_seeds(seeds: dict[str, float], stream: TextIO) -> None:
    sheet = SheetWriter(stream)
    for row in (("word", "polarity"), *seeds.items()):
        sheet.write(row)


def _argument(source: Source) -> str:
    """How the rebuild names a source: by the catalogue, or by a file that its reader supplies."""
    if source.same_as or source.name in CATALOGUE:
        return source.same_as or source.name
    given = Path(source.given[0])
    return (
        f"sources/{given.name if source.format == 'crawl' else source.name}"
        if given.is_absolute()
        else given.name
    )


def _commands(run: Run, sources: list[Source], files: dict[str, str]) -> str:
    lang = ["--lang", "language.toml" if "language.toml" in files else run.lang]
    seeds = ["--seeds", "seeds.csv"] * ("seeds.csv" in files)
    commands = [
        ["crawl", "--site", _argument(each), *lang, *seeds, *each.options]
        if each.format == "crawl"
        else ["ingest", _argument(each), *lang, "--format", each.format, *each.options]
        for each in sources
        if run.lang in each.given_for
    ]
    commands.append(["correct", "--apply", "corrections.csv"])
    commands += [["annotate", "import", "ratings.csv", *lang]] * ("ratings.csv" in files)
    commands.append(["propagate", *lang, "--defaults", *seeds, *describe(Settings(**run.settings)).split()])
    lines = [shlex.join(["lexgraph", *command]) for command in commands]
    for name, flag in (("lexicon.tsv", []), ("lexicon-all.tsv", ["--all"])):
        lines.append(f"{shlex.join(['lexgraph', 'export', *lang, *flag])} | cmp - {name}")
    opening = [
        "#!/bin/sh",
        f"# Rebuilds the lexicon with lexgraph {run.version}, in a workspace of its own.",
        "set -eu",
        'cd "$(dirname "$0")"',
        "unset LEXGRAPH_URI",
        'LEXGRAPH_HOME="$(mktemp -d)"',
        "export LEXGRAPH_HOME",
        "trap 'lexgraph db stop; rm -rf \"$LEXGRAPH_HOME\"' EXIT",
    ]
    return "\n".join([*opening, *lines, 'echo "The rebuilt lexicon is the same, byte for byte."', ""])


def _citation(run: Run, language: Language, sources: list[Source]) -> str:
    def reference(kind: str, title: str, notes: str) -> str:
        # A JSON string is a YAML string too.
        title, notes = (
            json.dumps(text, ensure_ascii=False) for text in (title, notes or "No citation was given.")
        )
        authors = '    authors:\n      - name: "Its authors"\n'
        return f"  - type: {kind}\n    title: {title}\n{authors}    notes: {notes}\n"

    return (
        "cff-version: 1.2.0\ntype: dataset\n"
        'message: "If you use this lexicon, please cite it and its sources."\n'
        f"title: {json.dumps(f'A sentiment lexicon for {language.name}', ensure_ascii=False)}\n"
        'authors:\n  - name: "Put the authors here"\nreferences:\n'
        + reference("software", "lexgraph", f"Version {run.version}")
        + "".join(reference("data", each.title or each.name, each.citation) for each in sources)
    )


def _readme(run: Run, language: Language, sources: list[Source], files: dict[str, str]) -> str:
    def text(value: str) -> str:
        return " ".join(value.split()).replace("<", "\\<").replace("[", "\\[")

    lines = [
        f"# A sentiment lexicon for {text(language.name)}",
        f"\nBuilt with lexgraph {run.version} and `{describe(Settings(**run.settings))}`.\n",
        *(f"- `{name}`: {what}" for name, what in _CONTENTS.items() if name in files or name == "SHA256SUMS"),
        "\n## Sources\n\nThe lexicon is derived from these, and their licences apply to it.",
    ]
    for each in sources:
        lines += [
            f"\n### {text(each.title or each.name)}\n",
            f"- Licence: {text(each.licence) or 'not stated'}",
        ]
        lines += [f"- Citation: {text(each.citation) or 'not stated'}", f"- SHA-256: {each.sha256}"]
        if _argument(each).startswith("sources/"):
            lines.append(f"- Not included. To rebuild, put it at {text(_argument(each))}")
        if each.format == "crawl":
            lines.append("- Crawled: a rebuild gives the same bytes only while the pages are the same.")
    return "\n".join([*lines, "\n## Rebuilding\n\nInstall lexgraph, then run `sh rebuild.sh`.\n"])
