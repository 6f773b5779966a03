"""The typer application and its groups. Each command's module registers itself here."""

import typer

BUILD, EXPLORE, CURATE, USE, KEEP = "Build", "Explore", "Correct and adapt", "Score and measure", "Server"


def _group(help: str) -> typer.Typer:
    return typer.Typer(help=help, no_args_is_help=True, add_completion=False, pretty_exceptions_enable=False)


app = _group("Build a sentiment lexicon from ten words and a dictionary, explain it, and score text with it.")
annotate_app = _group("Have people rate word senses, and grow their ratings into a lexicon.")
evaluate_app = _group("Measure a lexicon against gold words or labelled texts.")
db_app = _group("Start, stop, back up or restore the workspace's Neo4j.")
app.add_typer(annotate_app, name="annotate", rich_help_panel=CURATE)
app.add_typer(evaluate_app, name="evaluate", rich_help_panel=USE)
app.add_typer(db_app, name="db", rich_help_panel=KEEP)
