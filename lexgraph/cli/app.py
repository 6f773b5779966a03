"""The typer application and its groups. Each command's module registers itself here."""

from typing import Any

import typer
from typer.core import TyperCommand

from lexgraph.errors import LexgraphError

BUILD, EXPLORE, CURATE, USE, KEEP = "Build", "Explore", "Correct and adapt", "Score and measure", "Server"


class _Command(TyperCommand):
    def parse_args(self, ctx: Any, args: list[str]) -> list[str]:
        """Of two files for one option, the parser would take the last in silence."""
        given = self.make_parser(ctx).parse_args(list(args))[2]
        for option in given:
            if option.metavar == "FILE" and not option.multiple and given.count(option) > 1:
                may_add = "--lexicon" in option.opts and any("--add" in each.opts for each in self.params)
                cure = "To put words on top of a lexicon, use --add." if may_add else "Give it once."
                raise LexgraphError(f"{option.opts[0]} takes one file, and is given twice.", cure)
        return super().parse_args(ctx, args)


class _Group(typer.Typer):
    def command(self, *name: str, **options: Any) -> Any:  # type: ignore[override]
        return super().command(*name, cls=_Command, **options)


def _group(help: str) -> typer.Typer:
    return _Group(help=help, no_args_is_help=True, add_completion=False, pretty_exceptions_enable=False)


app = _group("Build a sentiment lexicon from ten words and a dictionary, explain it, and score text with it.")
annotate_app = _group("Have people rate word senses, and grow their ratings into a lexicon.")
evaluate_app = _group("Measure a lexicon against gold words or labelled texts.")
db_app = _group("Start, stop, back up or restore the workspace's Neo4j.")
app.add_typer(annotate_app, name="annotate", rich_help_panel=CURATE)
app.add_typer(evaluate_app, name="evaluate", rich_help_panel=USE)
app.add_typer(db_app, name="db", rich_help_panel=KEEP)
