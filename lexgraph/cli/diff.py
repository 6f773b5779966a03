"""`lexgraph diff`."""

import sys
from contextlib import suppress
from functools import partial
from pathlib import Path
from typing import Annotated

from typer import Argument, Option

from lexgraph.cli import lexicon_options, options
from lexgraph.cli.app import EXPLORE, app
from lexgraph.cli.output import out, plain, print_json, signed, table
from lexgraph.errors import Arg, InputError, LexgraphError, quoted
from lexgraph.files.inputs import File
from lexgraph.files.lexicons.rated_words import rated
from lexgraph.files.sheet_writer import SheetWriter
from lexgraph.lexicon import Lexicon
from lexgraph.model.comparison import VISIBLE_MOVE, Difference
from lexgraph.model.scale import SENTIMENT
from lexgraph.scale_set import Scales

_TITLES = {"flipped": "Flipped", "moved": "Largest moves", "added": "Added", "dropped": "Dropped"}


@app.command(rich_help_panel=EXPLORE)
def diff(
    old: Annotated[str, Argument(help="A lexicon in any format, or the name of a kept run.")],
    new: Annotated[str, Argument(help="Another; - is standard input.")],
    scale: options.Scales = None,
    value_column: options.ValueColumn = None,
    range: options.Range = None,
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
    before, after = (
        _read(rated(each, value_column, range), scale, encoding, lang, uri) for each in (old, new)
    )
    if before.keys().isdisjoint(after):
        cause = f"The first has {', '.join(before)}, and the second {', '.join(after)}."
        raise LexgraphError(cause, "Name the scale of a plain list with {}.", Arg("scale"))
    names, nothing = list(before | after), Lexicon(())
    sheet, on_screen, lead = SheetWriter(sys.stdout), sys.stdout.isatty(), names != [SENTIMENT]
    if as_csv:
        sheet.write(["scale"] * lead + ["change", "word", "old", "new"])
    for name in names:
        difference = before.get(name, nothing).diff(after.get(name, nothing))
        if as_json:
            print_json(({"scale": name} if lead else {}) | difference.as_dict())
        elif as_csv:
            for kind, changes in difference.changes.items():
                for word, *values in changes:
                    sheet.write([*[name] * lead, kind, plain(word).plain if on_screen else word, *values])
        else:
            out.print(plain(f"\n{name}\n" * lead, "bold"), end="")
            _print_report(difference, limit)


def _read(
    file: File, scale: list[str] | None, encoding: str | None, lang: str | None, uri: str | None
) -> dict[str, Lexicon]:
    if (given := str(file)) == "-" or Path(given).stem != given or Path(given).exists():
        load = partial(Scales.load, scale=scale, encoding=lexicon_options.encoding_of(given, encoding))
        if file is not given and given != "-":
            with suppress(InputError):  # --range is not meant for a file that is plain without it
                return dict(load(given))
        return dict(load(file))
    with options.open_workspace(uri) as workspace:
        if not (langs := [each.lang for each in workspace.kept_runs(lang) if each.name == given]):
            cure = "Check the path, or see `lexgraph runs`."
            raise LexgraphError(f"{quoted(given)} is neither a file nor a kept run.", cure)
        return {SENTIMENT: workspace.lexicon(langs[0] if len(langs) == 1 else lang, run=given)}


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
