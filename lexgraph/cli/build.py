"""`build` and `propagate`."""

from typing import Annotated, Literal

from typer import Option

from lexgraph.cli import options
from lexgraph.cli.app import BUILD, app
from lexgraph.cli.options import open_workspace
from lexgraph.cli.run_summary import print_level, print_summary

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


@app.command(rich_help_panel=BUILD)
def build(
    lang: options.Lang = None,
    source: Annotated[
        list[str] | None,
        Option("--source", help="A file or a catalogue name, to load in place of the defaults. Repeatable."),
    ] = None,
    seeds: options.Seeds = None,
    method: Method = None,
    glosses: Glosses = None,
    usage: UsageSwitch = None,
    encoder: EncoderName = None,
    output: Annotated[
        str | None,
        Option("--output", "-o", metavar="FILE", help="Where to write. Default: lexicon-LANG.tsv."),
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
        output = output or f"lexicon-{language.code}.tsv"
        summary = workspace.build(
            language,
            sources=source or (),
            seeds=seeds,
            method=method,
            glosses=glosses,
            usage=usage,
            encoder=encoder,
            output=output,
            encoding=encoding,
            force=force,
        )
        print_summary(summary, name_language=len(workspace.languages()) > 1)


@app.command(rich_help_panel=BUILD)
def propagate(
    lang: options.Lang = None,
    seeds: options.Seeds = None,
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
            seeds=seeds,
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
        print_summary(summary, name_language=len(workspace.languages()) > 1)
