"""`lexgraph diff`."""

import sys
from pathlib import Path
from typing import Annotated

from typer import Argument, Option

from lexgraph.cli import lexicon_options, options
from lexgraph.cli.app import EXPLORE, app
from lexgraph.cli.output import out, plain, print_json, signed, table
from lexgraph.errors import LexgraphError, quoted
from lexgraph.files.sheet_writer import SheetWriter
from lexgraph.lexicon import Lexicon
from lexgraph.model.comparison import VISIBLE_MOVE, Difference

_TITLES = {"flipped": "Flipped", "moved": "Largest moves", "added": "Added", "dropped": "Dropped"}


@app.command(rich_help_panel=EXPLORE)
def diff(
    old: Annotated[str, Argument(help="A lexicon in any format, or the name of a kept run.")],
    new: Annotated[str, Argument(help="Another; - is standard input.")],
    limit: Annotated[
        int, Option("--limit", "-n", min=0, help="Words shown of each kind; JSON and CSV hold all.")
    ] = 15,
    as_json: options.Json = False,
    as_csv: options.Csv = False,
    encoding: options.Encoding = None,
    lang: options.Lang = None,
    uri: options.Uri = None,
) -> None:
    """Compare two lexicons: added, dropped and flipped words, the largest moves, and their agreement."""
    options.refuse_both(as_json, as_csv)
    before, after = (_read(given, encoding, lang, uri) for given in (old, new))
    difference = before.diff(after)
    if as_json:
        print_json(difference.as_dict())
    elif as_csv:
        sheet, on_screen = SheetWriter(sys.stdout), sys.stdout.isatty()
        sheet.write(["change", "word", "old", "new"])
        for kind, changes in difference.changes.items():
            for word, *values in changes:
                sheet.write([kind, plain(word).plain if on_screen else word, *values])
    else:
        _print_report(difference, limit)


def _read(given: str, encoding: str | None, lang: str | None, uri: str | None) -> Lexicon:
    if given == "-" or Path(given).stem != given or Path(given).exists():
        return Lexicon.load(given, encoding=lexicon_options.encoding_of(given, encoding))
    with options.open_workspace(uri) as workspace:
        if not (langs := [each.lang for each in workspace.kept_runs(lang) if each.name == given]):
            cure = "Check the path, or see `lexgraph runs`."
            raise LexgraphError(f"{quoted(given)} is neither a file nor a kept run.", cure)
        return workspace.lexicon(langs[0] if len(langs) == 1 else lang, run=given)


def _print_report(difference: Difference, limit: int) -> None:
    changes = difference.changes
    if not any(changes.values()):
        out.print(f"The lexicons hold the same {difference.shared:,} words with the same polarities.")
        return
    counts = ", ".join(f"{len(found):,} {kind}" for kind, found in changes.items())
    slight = sum(each.size < VISIBLE_MOVE for each in difference.moved)
    out.print(counts + f" ({slight:,} of them by under {VISIBLE_MOVE})" * bool(slight) + ".")
    agreement = f"{difference.shared:,} words are in both"
    if difference.kappa is not None:
        agreement += f"; their labels agree with kappa {difference.kappa:.3f}"
    if difference.flipped and difference.kappa_without_flipped is not None:
        agreement += f", or {difference.kappa_without_flipped:.3f} without the flipped ones"
    out.print(agreement + ".")
    for kind, title in _TITLES.items():
        if shown := changes[kind][:limit]:
            part = f" ({len(shown)} of {len(changes[kind]):,})" if len(shown) < len(changes[kind]) else ""
            words = table("word", ">old", ">new", title=title + part)
            for change in shown:
                words.add_row(plain(change.word), signed(change.old), signed(change.new))
            out.print("", words)
