"""`export`."""

from typing import Annotated

from typer import Option

from lexgraph import progress
from lexgraph.cli import lexicon_options, options
from lexgraph.cli.app import BUILD, app
from lexgraph.cli.options import open_workspace
from lexgraph.cli.output import say
from lexgraph.errors import LexgraphError
from lexgraph.files.lexicons import format_for
from lexgraph.files.lexicons.counting_formats import COUNTING_FORMATS
from lexgraph.files.outputs import Output
from lexgraph.lexicon import Lexicon
from lexgraph.operations.saving import lexicon_kind, save_entries, save_scales, scales_kind
from lexgraph.shipped.idioms import IDIOMS


@app.command(rich_help_panel=BUILD)
def export(
    lang: options.Lang = None,
    scale: options.Scales = None,
    format: Annotated[
        str | None,
        Option(
            help="tsv, csv, pattern, vader, liwc, quanteda or relations. Default: by the suffix, else tsv."
        ),
    ] = None,
    output: options.Output = "-",
    all: Annotated[bool, Option("--all", help="Every word reached, neutral ones too.")] = False,
    min_reliability: Annotated[float | None, Option(help="Leave out words less reliable than this.")] = None,
    pos: Annotated[str | None, Option(help="Only these parts of speech: adj, noun, verb, adv.")] = None,
    bundle: Annotated[
        str | None, Option(metavar="DIR", help="Write a data deposit: the lexicon and all that rebuilds it.")
    ] = None,
    lexicon: Annotated[
        str | None, Option(metavar="FILE", help="Convert this lexicon file; needs no database.")
    ] = None,
    idioms: Annotated[
        bool, Option("--idioms", help="Write the language's idioms and emoji instead; needs no database.")
    ] = False,
    value_column: options.ValueColumn = None,
    range: options.Range = None,
    force: options.Force = False,
    uri: options.Uri = None,
) -> None:
    """Write the lexicon, or the graph's edges, or a bundle to publish."""
    if bundle and (format or output != "-" or all or min_reliability or pos):
        raise LexgraphError("A bundle holds the whole lexicon, in its own files. Give --bundle by itself.")
    if idioms and (scale or lexicon or bundle or all or min_reliability or pos):
        raise LexgraphError(
            "The idioms are written whole. Give --idioms with --format, --output and --lang only."
        )
    if lexicon and (bundle or all or min_reliability or pos):
        raise LexgraphError(
            "A file is converted whole. Give --lexicon with --format, --output and --lang only."
        )
    if lexicon or idioms:
        format = format_for(output, format)
        words = (
            lexicon_options.open_words(options.with_ratings(lexicon, value_column, range), lang, None, scale)
            if lexicon
            else Lexicon.idioms(lang)
        )
        kind = lexicon_kind(format) if isinstance(words, Lexicon) else scales_kind(format)
        (target := Output(output, kind, force, [lexicon or IDIOMS])).check()
        if format in COUNTING_FORMATS and words.language is None:
            progress.warn("Without --lang, the inflected forms of its words cannot be listed.")
        if isinstance(words, Lexicon):
            _tell(save_entries(words.values(), words.language, target, format), output)
        else:
            _tell(
                save_scales(
                    {name: own.values() for name, own in words.items()}, words.language, target, format
                ),
                output,
            )
        return
    with open_workspace(uri) as workspace:
        if bundle:
            files = workspace.bundle(bundle, lang, force=force, scale=scale)
            say(f"Wrote {', '.join(file.name for file in files)} to {bundle}")
            return
        rows = workspace.export(
            output,
            lang,
            format=format,
            all=all,
            min_reliability=min_reliability,
            pos=pos,
            force=force,
            scale=scale,
        )
    _tell(rows, output)


def _tell(rows: int, output: str) -> None:
    if output != "-":
        say(f"Wrote {rows:,} rows to {output}")
