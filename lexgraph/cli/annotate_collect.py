"""The `annotate` commands for what comes back from the raters."""

from typing import Annotated

from typer import Argument, Option

from lexgraph.cli import options
from lexgraph.cli.annotate_report import print_agreement, print_batches
from lexgraph.cli.app import annotate_app
from lexgraph.cli.options import open_workspace
from lexgraph.cli.output import print_json, say
from lexgraph.curation.ratings.importing import RatingChange

COLLECT = "Collect"


@annotate_app.command("import", rich_help_panel=COLLECT)
def import_(
    files: Annotated[
        list[str], Argument(help="Saved answers, filled-in sheets, or tables of word and polarity.")
    ],
    lang: options.Lang = None,
    rater: Annotated[str | None, Option(metavar="NAME", help="Whose answers these are.")] = None,
    held_out: Annotated[
        bool, Option("--held-out", help="Keep the answers for checking the lexicon; they change no score.")
    ] = False,
    add: Annotated[
        bool,
        Option("--add/--replace", help="Keep or remove earlier answers that the file lacks."),
    ] = True,
    encoding: options.Encoding = None,
    uri: options.Uri = None,
) -> None:
    """Keep raters' answers and picks. A new answer to a question replaces the rater's earlier one."""
    with open_workspace(uri) as workspace:
        change = workspace.annotate.import_(
            files, lang, rater=rater, held_out=held_out, add=add, encoding=encoding
        )
    print_batches(change.batches)
    _tell(change, "Replaced")
    if any(batch.held_out for batch in change.batches):
        say("Held-out answers change no score until you `annotate adopt` them. Try: lexgraph evaluate words")


@annotate_app.command(rich_help_panel=COLLECT)
def agreement(
    files: Annotated[list[str] | None, Argument(help="Answers to compare. Default: those imported.")] = None,
    lang: options.Lang = None,
    held_out: Annotated[bool, Option("--held-out", help="Compare the judges of a sample.")] = False,
    bin_width: Annotated[
        float, Option(help="Values agree if they round to the same multiple of this.")
    ] = 0.25,
    disputed: Annotated[int, Option(min=0, help="How many of the most disputed senses to show.")] = 10,
    tables: Annotated[
        bool, Option("--tables", help="Show every pair's tables, however many raters.")
    ] = False,
    as_json: options.Json = False,
    encoding: options.Encoding = None,
    uri: options.Uri = None,
) -> None:
    """Show Fleiss' kappa, each pair's table and Cohen's kappa, and the senses most disputed."""
    with open_workspace(uri) as workspace:
        result = workspace.annotate.agreement(
            files or (),
            lang,
            held_out=held_out or None,
            bin_width=bin_width,
            disputed=disputed,
            encoding=encoding,
        )
    if as_json:
        print_json(result.as_dict())
    else:
        print_agreement(result, tables)


@annotate_app.command(rich_help_panel=COLLECT)
def raters(lang: options.Lang = None, uri: options.Uri = None) -> None:
    """List who has answered which sheet."""
    with open_workspace(uri) as workspace:
        batches = workspace.annotate.raters(lang)
    if batches:
        print_batches(batches)
    else:
        say("Nothing is rated yet. Start with `lexgraph annotate candidates`.")


@annotate_app.command(rich_help_panel=COLLECT)
def adopt(
    rater: Annotated[list[str] | None, Argument(help="Whose answers. Default: everybody's.")] = None,
    lang: options.Lang = None,
    uri: options.Uri = None,
) -> None:
    """Let the held-out answers to a sample count as ratings. They then no longer measure the lexicon."""
    with open_workspace(uri) as workspace:
        change = workspace.annotate.adopt(lang, raters=rater or ())
    print_batches(change.batches)
    _tell(change, "Replaced")


@annotate_app.command(rich_help_panel=COLLECT)
def remove(
    name: Annotated[str, Argument(help="A rater or a sheet, as `annotate raters` lists it.")],
    lang: options.Lang = None,
    uri: options.Uri = None,
) -> None:
    """Take out all that a rater gave, or all answers to a sheet."""
    with open_workspace(uri) as workspace:
        change = workspace.annotate.remove(name, lang)
    if not change.backup:
        say(f"Removed {name}.")
    _tell(change, "Removed")


@annotate_app.command(rich_help_panel=COLLECT)
def export(
    lang: options.Lang = None,
    output: options.Output = "-",
    anonymous: Annotated[
        bool, Option("--anonymous", help="Number the raters instead of naming them.")
    ] = False,
    force: options.Force = False,
    uri: options.Uri = None,
) -> None:
    """Write every rater's own answers as one CSV file, which `annotate import` reads."""
    with open_workspace(uri) as workspace:
        rows = workspace.annotate.export(output, lang, names=not anonymous, force=force)
    if output != "-":
        say(f"Wrote {rows:,} ratings to {output}")


def _tell(change: RatingChange, verb: str) -> None:
    if change.backup:
        say(f"{verb} {change.replaced:,} earlier answers, which are kept in {change.backup}")
    if change.withdrawn:
        say(f"Of those, {change.withdrawn:,} had been cleared by their rater, and are withdrawn.")
    if change.kept:
        say(f"Kept {change.kept:,} earlier answers that the file lacks. --replace takes such answers out.")
    if change.affects_scores:
        say(f"To grow a lexicon from the ratings: lexgraph propagate --lang {change.lang} --method inherit")
