"""`sources`, `ingest` and `forget`."""

from collections import Counter
from dataclasses import asdict
from typing import Annotated

from typer import Argument, Option

from lexgraph.cli import options
from lexgraph.cli.app import BUILD, app
from lexgraph.cli.options import open_workspace
from lexgraph.cli.output import out, plain, print_json, say, table
from lexgraph.graph.held_sources import languages_served
from lexgraph.operations.ingestion import Ingested
from lexgraph.sources.catalogue import CATALOGUE

_RULES_SHOWN = 25


@app.command(rich_help_panel=BUILD)
def sources(as_json: options.Json = False, uri: options.Uri = None) -> None:
    """List the sources that can be fetched by name, and those that the graph holds."""
    with open_workspace(uri) as workspace:
        held = workspace.sources()
    if as_json:
        for source in held:
            print_json(asdict(source))
        return
    catalogue = table("name", "lang", "what", "licence", title="Catalogue")
    for entry in CATALOGUE.values():
        catalogue.add_row(entry.name, entry.lang, entry.title, entry.licence)
    out.print(catalogue, "")
    if not held:
        out.print("The graph holds no source yet. Start with `lexgraph build --lang en`.")
        return
    loaded = table("name", "for", "format", ">words", ">synsets", ">edges", "licence", title="In the graph")
    for source in held:
        loaded.add_row(
            plain(source.name if source.state == "complete" else f"{source.name} (unfinished)"),
            ", ".join(languages_served(source, held)),
            source.format,
            *(f"{count:,}" for count in (source.words, source.synsets, source.links)),
            plain(source.licence or "not stated; give ingest --licence"),
        )
    out.print(loaded)


@app.command(rich_help_panel=BUILD)
def ingest(
    sources: Annotated[
        list[str], Argument(metavar="SOURCE...", help="A path, or a name from `lexgraph sources`.")
    ],
    lang: options.Lang = None,
    format: Annotated[str | None, Option(help="The format, if it cannot be told from the file.")] = None,
    encoding: options.Encoding = None,
    columns: Annotated[
        str | None,
        Option(help="A spreadsheet's columns in order, such as word,pos,definition,synonyms,antonyms."),
    ] = None,
    definition_lang: Annotated[
        str | None, Option(help="The language of a bilingual dictionary's definitions.")
    ] = None,
    licence: Annotated[str | None, Option("--licence", "--license", help="The source's licence.")] = None,
    cite: Annotated[str | None, Option(help="How to cite the source.")] = None,
    min_reliability: Annotated[
        float | None,
        Option(min=0, max=1, help="For a Pattern lexicon: leave out senses less reliable than this."),
    ] = None,
    unmatched: options.Unmatched = 0,
    uri: options.Uri = None,
) -> None:
    """Load wordnets, dictionaries, thesauri or relation tables into the graph."""
    with open_workspace(uri) as workspace:
        results = workspace.ingest(
            *sources,
            lang=lang,
            format=format,
            encoding=encoding,
            columns=columns,
            definition_lang=definition_lang,
            licence=licence,
            cite=cite,
            min_reliability=min_reliability,
            reread=unmatched > 0,
        )
        code = workspace.language(lang).code
    for result in results:
        _print_ingested(result, unmatched)
    if any(result.changed for result in results):
        say(f"Next: lexgraph propagate --lang {code}")


def _print_ingested(result: Ingested, unmatched: int) -> None:
    source = result.source
    synsets = f", {source.synsets:,} synsets" if source.synsets else ""
    size = f"{source.words:,} words{synsets} and {source.links:,} edges between words"
    done = (
        f"Loaded {source.name}: {size}."
        if result.changed
        else f"{source.name} is in the graph already: {size}."
    )
    out.print(plain(done), soft_wrap=True)
    print_counts("rule", ">fired", result.rules_fired, max(_RULES_SHOWN, unmatched))
    print_counts("wording that no rule matched", ">phrases", result.unmatched_shapes, unmatched)


def print_counts(what: str, unit: str, counts: Counter[str], most: int = _RULES_SHOWN) -> None:
    if counts and most:
        rows = table(what, unit)
        ranked = counts.most_common()
        for name, count in ranked[:most]:
            rows.add_row(plain(name), f"{count:,}")
        if rest := ranked[most:]:
            rows.add_row(f"{len(rest):,} others", f"{sum(count for _, count in rest):,}", style="dim")
        out.print(rows, "")


@app.command(rich_help_panel=BUILD)
def forget(
    source: Annotated[str, Argument(help="As it was given to ingest, or as `lexgraph sources` names it.")],
    lang: Annotated[str | None, Option("--lang", "-l", help="Forget it for this language only.")] = None,
    uri: options.Uri = None,
) -> None:
    """Take a source out of the graph. Seeds, ratings and corrections stay."""
    with open_workspace(uri) as workspace:
        removed = workspace.forget(source, lang)
    names = ", ".join(each.name for each in removed) or source
    say(f"Forgot {names}. Scores are stale until the next propagate.")
