"""`correct`."""

from typing import Annotated

from typer import Argument, Option

from lexgraph.cli import options
from lexgraph.cli.app import CURATE, app
from lexgraph.cli.options import open_workspace
from lexgraph.cli.output import out, plain, say, table
from lexgraph.curation.corrections import Correction
from lexgraph.errors import LexgraphError
from lexgraph.model.scale import one_scale


@app.command(rich_help_panel=CURATE)
def correct(
    word: Annotated[str | None, Argument(help="The word to correct.")] = None,
    polarity: Annotated[
        float | None,
        Option(
            "--polarity", "--value", help="Its polarity, from -1 to 1, or its value on a scale; 0 is neutral."
        ),
    ] = None,
    pos: Annotated[
        str | None, Option(help="Whose forms follow: adj, noun, verb or adv. Default: the word's commonest.")
    ] = None,
    unlink: Annotated[str | None, Option(metavar="OTHER", help="Cut its link to this word.")] = None,
    undo: Annotated[
        bool, Option("--undo", help="Undo its corrections, or with --unlink that one cut.")
    ] = False,
    new: Annotated[bool, Option("--new", help="Add a word that no source has.")] = False,
    list_all: Annotated[bool, Option("--list", help="List what was corrected.")] = False,
    save: Annotated[str | None, Option(metavar="FILE", help="Write all corrections to a CSV file.")] = None,
    apply: Annotated[str | None, Option(metavar="FILE", help="Add the corrections of such a file.")] = None,
    lang: options.Lang = None,
    scale: options.Scale = None,
    encoding: options.Encoding = None,
    force: options.Force = False,
    uri: options.Uri = None,
) -> None:
    """Set a word's polarity, cut a wrong link, or undo either."""
    if [word is not None, list_all, save is not None, apply is not None].count(True) != 1:
        raise LexgraphError(
            "Give a word with --polarity, --unlink or --undo; or one of --list, --save and --apply."
        )
    if word is not None and (undo == (polarity is not None) and unlink is None):
        raise LexgraphError("Say what to do with the word: give one of --polarity, --unlink and --undo.")
    with open_workspace(uri) as workspace:
        if list_all:
            _print_list(workspace.corrections(lang, scale=scale))
            return
        if save is not None:
            saved = workspace.save_corrections(save, lang, force=force, scale=scale)
            say(f"Saved {saved:,} corrections to {save}")
            return
        if word is None:
            done = workspace.apply_corrections(apply or "", lang, encoding=encoding, scale=scale)
            say(f"Applied {len(done):,} corrections.")
        elif undo:
            done = workspace.undo(word, lang, unlink=unlink, scale=scale)
            say(f"Undone: {'; '.join(f'{each.word} {_what(each)}' for each in done)}.")
            if any(each.polarity is not None for each in done):
                say("Until the next run, the word has the value that the last run computed for it, if any.")
        else:
            done = [
                workspace.correct(word, lang, polarity=polarity, unlink=unlink, new=new, pos=pos, scale=scale)
            ]
            say(f"Corrected: {done[0].word} {_what(done[0])}.")
    of_scale = f" --scale {name}" if (name := one_scale(scale)) else ""
    for code in sorted({each.lang for each in done}):
        say(f"To let the neighbours follow: lexgraph propagate --lang {code}{of_scale}")


def _what(correction: Correction) -> str:
    if correction.unlink:
        return f"unlinked from {correction.unlink}"
    return f"set to {correction.polarity:+g}" + f" as {correction.pos}" * bool(correction.pos)


def _print_list(corrections: list[Correction]) -> None:
    if not corrections:
        say("Nothing has been corrected.")
        return
    rows = table("lang", "word", "correction")
    for each in corrections:
        rows.add_row(plain(each.lang), plain(each.word), plain(_what(each)))
    out.print(rows)
