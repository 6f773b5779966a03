"""`build` and `propagate`."""

from typing import Annotated, Literal

from typer import Option

from lexgraph.cli import options
from lexgraph.cli.app import BUILD, app
from lexgraph.cli.options import open_workspace
from lexgraph.cli.run_summary import print_level, print_summary
from lexgraph.cli.scale_output import print_scales
from lexgraph.model.scale import DEFAULT_SIZE, EMOTIONS
from lexgraph.summary import ScaleSummary, Summary

Method = Annotated[
    Literal["diffuse", "votes", "inherit"] | None,
    Option(
        "--method",
        help="diffuse (the default) is the most accurate, votes the simplest; inherit starts from ratings.",
    ),
]
Glosses = Annotated[
    bool | None,
    Option("--glosses/--no-glosses", help="For diffuse: also use the words of the definitions."),
]
UsageSwitch = Annotated[
    bool | None,
    Option("--usage/--no-usage", help="For diffuse: also use a multilingual encoder's word vectors."),
]
EncoderName = Annotated[
    str | None,
    Option(
        "--encoder",
        metavar="NAME|FOLDER",
        help="For diffuse: another BERT sentence encoder, on Hugging Face or on disk.",
    ),
]
SeedsLang = Annotated[
    str | None,
    Option("--seeds-lang", metavar="CODE", help="The language of a scale's seeds, if it is another."),
]
Size = Annotated[
    int | None,
    Option(
        "--size", metavar="N", min=1, help="How many words a category keeps.", show_default=str(DEFAULT_SIZE)
    ),
]


@app.command(rich_help_panel=BUILD)
def build(
    lang: options.Lang = None,
    source: Annotated[
        list[str] | None,
        Option("--source", help="A file or a catalogue name, to load in place of the defaults. Repeatable."),
    ] = None,
    seeds: options.Seeds = None,
    value_column: options.ValueColumn = None,
    range: options.Range = None,
    scale: options.Scales = None,
    seeds_lang: SeedsLang = None,
    size: Size = None,
    method: Method = None,
    glosses: Glosses = None,
    usage: UsageSwitch = None,
    encoder: EncoderName = None,
    output: Annotated[
        str | None,
        Option(
            "--output",
            "-o",
            metavar="FILE",
            help="Where to write. Default: lexicon-LANG.tsv, or SCALE-LANG.tsv.",
        ),
    ] = None,
    encoding: Annotated[
        str | None, Option(help="Of both the --source and the --seeds files, if not UTF-8.")
    ] = None,
    force: options.Force = False,
    uri: options.Uri = None,
) -> None:
    """Fetch a dictionary, load it, propagate from the seeds and write the lexicon."""
    with open_workspace(uri) as workspace:
        language = workspace.language(lang)

        def named_by(scales: list[str]) -> str:
            names = ["emotions"] if tuple(scales) == EMOTIONS else scales or ["lexicon"]
            return f"{'-'.join(names)[:100]}-{language.code}.tsv"

        summary = workspace.build(
            language,
            sources=source or (),
            seeds=options.with_ratings(seeds, value_column, range),
            scale=scale or (),
            seeds_lang=seeds_lang,
            size=size,
            method=method,
            glosses=glosses,
            usage=usage,
            encoder=encoder,
            output=output or named_by,
            encoding=encoding,
            force=force,
        )
        _print(summary, name_language=len(workspace.languages()) > 1)


@app.command(rich_help_panel=BUILD)
def propagate(
    lang: options.Lang = None,
    seeds: options.Seeds = None,
    value_column: options.ValueColumn = None,
    range: options.Range = None,
    scale: options.Scales = None,
    seeds_lang: SeedsLang = None,
    size: Size = None,
    method: Method = None,
    depth: Annotated[int | None, Option(help="Score only words within this many steps of a seed.")] = None,
    order: Annotated[
        Literal["levels", "queue"] | None,
        Option(help="For votes: a level at a time, or a word at a time as in Santos et al. (2011)."),
    ] = None,
    undirected: Annotated[
        bool | None,
        Option("--undirected/--directed", help="For votes: follow edges both ways, and never vote back."),
    ] = None,
    decay: Annotated[
        float | None, Option(help="For votes: multiply a vote's weight by this at each step.")
    ] = None,
    glosses: Glosses = None,
    usage: UsageSwitch = None,
    encoder: EncoderName = None,
    defaults: Annotated[
        bool, Option("--defaults", help="Start from the default seeds and settings.")
    ] = False,
    keep: Annotated[
        str | None,
        Option(metavar="NAME", help="Only keep the scores under this name, and leave those in use."),
    ] = None,
    steps: Annotated[bool, Option("--steps", help="Print each level as it ends.")] = False,
    encoding: options.Encoding = None,
    uri: options.Uri = None,
) -> None:
    """Score every word from the seeds. Seeds and settings that are left out are the last run's."""
    with open_workspace(uri) as workspace:
        summary = workspace.propagate(
            lang,
            seeds=options.with_ratings(seeds, value_column, range),
            scale=scale or (),
            seeds_lang=seeds_lang,
            size=size,
            method=method,
            depth=depth,
            order=order,
            undirected=undirected,
            decay=decay,
            glosses=glosses,
            usage=usage,
            encoder=encoder,
            defaults=defaults,
            keep=keep,
            steps=print_level if steps else None,
            encoding=encoding,
        )
        _print(summary, name_language=len(workspace.languages()) > 1)


def _print(summary: Summary | ScaleSummary, name_language: bool) -> None:
    if isinstance(summary, ScaleSummary):
        print_scales(summary)
    else:
        print_summary(summary, name_language)
