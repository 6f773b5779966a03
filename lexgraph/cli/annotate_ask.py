"""`annotate candidates`, `sheet` and `neighbours`: from a corpus to something that raters fill in."""

import shlex
import sys
from dataclasses import asdict
from typing import Annotated, Literal

from typer import Argument, Option

from lexgraph.cli import lexicon_options, options
from lexgraph.cli.app import annotate_app
from lexgraph.cli.options import open_workspace
from lexgraph.cli.output import err, out, plain, print_json, say, table
from lexgraph.curation.corpus.candidates import Candidates
from lexgraph.errors import LexgraphError
from lexgraph.files.formats import named_format
from lexgraph.files.outputs import Output
from lexgraph.operations.annotation import Written

PREPARE = "Prepare"

_ROWS = 25
_GLOSS_LENGTH = 60

Corpus = Annotated[
    list[str], Argument(metavar="CORPUS...", help="CoNLL-U, plain text or CSV files, or folders of them.")
]
Raters = Annotated[
    list[str] | None,
    Option(
        "--rater",
        metavar="NAME",
        help="Write a sheet for this rater. Repeatable. Without it, the page asks for a name.",
    ),
]
SheetFile = Annotated[
    str | None,
    Option(
        "--output",
        "-o",
        metavar="FILE",
        help="Where to write. With several raters, each file name gets the rater's.",
    ),
]
SheetFormat = Annotated[
    str | None, Option("--format", help="html, or csv for a spreadsheet. Default: by the suffix, else html.")
]


@annotate_app.command(rich_help_panel=PREPARE)
def candidates(
    corpus: Corpus,
    lang: options.Lang = None,
    pos: Annotated[str, Option(help="adj, noun, verb or adv.")] = "adj",
    min_count: Annotated[int, Option(min=1, help="How often a word must occur.")] = 5,
    top: Annotated[int | None, Option(min=1, help="Keep only this many.")] = None,
    output: options.Output = "-",
    as_json: options.Json = False,
    as_csv: options.Csv = False,
    column: lexicon_options.Column = None,
    encoding: options.Encoding = None,
    force: options.Force = False,
    uri: options.Uri = None,
) -> None:
    """List a corpus's frequent adjectives with their senses. A file or a pipe gets them all, as CSV."""
    if as_json and (as_csv or output != "-"):
        raise LexgraphError("--json prints to standard output. Leave out --csv and --output.")
    (target := Output(output, "candidates", force, corpus)).check()
    with open_workspace(uri) as workspace:
        found = workspace.annotate.candidates(
            corpus, lang, pos=pos, min_count=min_count, top=top, column=column, encoding=encoding
        )
    if as_json:
        for each in found.words:
            print_json(asdict(each))
    elif output == "-" and sys.stdout.isatty() and not as_csv:
        _print_candidates(found, top or _ROWS)
    else:
        with target.open() as stream:
            stream.write("" if output == "-" else "\ufeff")  # without it, Excel misreads accents
            found.write(stream)
    senses = sum(len(each.senses) for each in found.words)
    say(
        f"Kept {len(found.words):,} of {found.distinct:,} words, with {senses:,} senses. "
        f"They cover {found.covered / found.uses:.1%} of the corpus's {found.uses:,} uses of {found.pos}, "
        f"and {found.covered / max(found.tokens, 1):.1%} of its {found.tokens:,} words."
    )
    if unknown := sum(not each.senses for each in found.words):
        say(f"The graph has no sense for {unknown:,} of them; those are rated as whole words.")
    if output != "-":
        say(f"Delete what is not worth rating, then: lexgraph annotate sheet {shlex.quote(output)}")


@annotate_app.command(rich_help_panel=PREPARE)
def sheet(
    words: Annotated[str | None, Argument(help="What `candidates` wrote, or a word a line.")] = None,
    lang: options.Lang = None,
    rater: Raters = None,
    corpus: Annotated[
        list[str] | None,
        Option(
            metavar="PATH",
            help="Texts to take examples from, and the words too if no file lists them. Repeatable.",
        ),
    ] = None,
    pos: Annotated[str | None, Option(help="Only senses of this part of speech.")] = None,
    senses: Annotated[int | None, Option(min=1, help="At most this many senses of a word.")] = None,
    sample: Annotated[
        int | None, Option(metavar="N", min=1, help="Draw N words of the lexicon for judges, scores hidden.")
    ] = None,
    by_distance: Annotated[
        bool, Option("--by-distance", help="Draw as many at each distance from the seeds.")
    ] = False,
    seed: Annotated[int, Option(help="Another number draws another sample.")] = 0,
    lexicon: options.LexiconFile = None,
    output: SheetFile = None,
    format: SheetFormat = None,
    column: lexicon_options.Column = None,
    encoding: options.Encoding = None,
    force: options.Force = False,
    uri: options.Uri = None,
) -> None:
    """Write a page, or a CSV, on which a rater gives each sense polarity, subjectivity and intensity."""
    with open_workspace(uri) as workspace:
        written = workspace.annotate.sheet(
            words,
            lang,
            corpus=corpus or (),
            sample=sample,
            by_distance=by_distance,
            seed=seed,
            lexicon=lexicon,
            raters=rater or (),
            pos=pos,
            senses=senses,
            output=output,
            format=format,
            column=column,
            encoding=encoding,
            force=force,
        )
    questions = written.sheet.questions
    what = f"{len({each.word for each in questions}):,} words"
    _tell(written, what if sample else f"{len(questions):,} senses of {what}")
    if named_format(written.files[0]) == "csv":
        say("Polarity: -1 to 1, ambiguous or unknown. Subjectivity: 0 to 1. Intensity: 0.5 to 2, or empty.")


@annotate_app.command(rich_help_panel=PREPARE)
def neighbours(
    corpus: Corpus,
    lang: options.Lang = None,
    rater: Raters = None,
    nouns: Annotated[
        int, Option(min=1, help="Compare adjectives by their use with this many of the commonest nouns.")
    ] = 2500,
    nearest: Annotated[int, Option(min=1, help="How many neighbours a rated word gets.")] = 20,
    min_count: Annotated[int, Option(min=1, help="How often a neighbour must stand by those nouns.")] = 2,
    order: Annotated[
        Literal["before", "after"] | None,
        Option(help="Where an adjective stands to its noun. Default: as the corpus mostly has it."),
    ] = None,
    all: Annotated[bool, Option("--all", help="List neighbours that are rated already, too.")] = False,
    output: SheetFile = None,
    format: SheetFormat = None,
    column: lexicon_options.Column = None,
    encoding: options.Encoding = None,
    force: options.Force = False,
    uri: options.Uri = None,
) -> None:
    """Write a sheet on which raters pick, for each rated word, adjectives that go with the same nouns."""
    with open_workspace(uri) as workspace:
        written = workspace.annotate.neighbours(
            corpus,
            lang,
            nouns=nouns,
            nearest=nearest,
            min_count=min_count,
            order=order,
            all=all,
            raters=rater or (),
            output=output,
            format=format,
            column=column,
            encoding=encoding,
            force=force,
        )
    found, choices = written.neighbours, written.sheet.choices
    assert found is not None
    say(f"{found.adjectives:,} adjectives stand {found.order} one of the {found.nouns:,} commonest nouns.")
    examples = table("rated", "nearest")
    for choice in sorted(choices, key=lambda each: (-len(each.options), -abs(each.polarity)))[:5]:
        listed = ", ".join(f"{each.word} {each.similarity:.0%}" for each in choice.options[:4])
        examples.add_row(plain(choice.word), plain(listed))
    err.print(examples)
    _tell(written, f"the neighbours of {len(choices):,} rated words")


def _tell(written: Written, what: str) -> None:
    if str(written.files[0]) != "-":
        say(f"Wrote {what} to {', '.join(map(str, written.files))}")
        say("When the answers come back: lexgraph annotate import FILE...")


def _print_candidates(found: Candidates, most: int) -> None:
    rows = table("word", ">count", ">cumulative", ">senses", "first sense")
    for each in found.words[:most]:
        gloss = each.senses[0] if each.senses else ""
        shown = gloss if len(gloss) <= _GLOSS_LENGTH else f"{gloss[:_GLOSS_LENGTH]}…"
        figures = f"{each.count:,}", f"{each.cumulative:.1%}", str(len(each.senses))
        rows.add_row(plain(each.word), *figures, plain(shown, "dim"))
    out.print(rows)
    if rest := found.words[most:]:
        out.print(f"and {len(rest):,} more; --output candidates.csv writes them all", style="dim")
