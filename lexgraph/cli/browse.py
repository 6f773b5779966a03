"""`browse`."""

import os
import sys
import webbrowser
from typing import Annotated

from typer import Argument, Option

from lexgraph.cli import options
from lexgraph.cli.app import EXPLORE, app
from lexgraph.cli.options import open_workspace
from lexgraph.cli.output import say
from lexgraph.server import browser


@app.command(rich_help_panel=EXPLORE)
def browse(
    word: Annotated[
        str | None, Argument(help="The word whose neighbourhood to draw. Default: the seeds.")
    ] = None,
    lang: options.Lang = None,
    scale: options.Scale = None,
    style: Annotated[
        bool, Option("--style", help="Print the style, to paste into another server's Browser.")
    ] = False,
) -> None:
    """Open the graph in Neo4j Browser. With no display, print the address."""
    if style:
        print(f":style {browser.style()}", end="")
        return
    with open_workspace(None) as workspace:
        url = workspace.browser_url(word, lang, scale=scale)
        password_file = workspace.server.password_file
    print(url, flush=True)
    # Without a display, `webbrowser` would take over the terminal with a text browser.
    has_display = sys.platform in ("darwin", "win32") or any(
        os.environ.get(name) for name in ("DISPLAY", "WAYLAND_DISPLAY", "BROWSER")
    )
    opened = has_display and webbrowser.open(url)
    say("\nOpened it in your browser." if opened else "\nOpen that address in a browser on this machine.")
    say(f"Sign in as neo4j, with the password that `lexgraph db password` prints (it is in {password_file}).")
    say("Then run the query in the editor with Ctrl+Enter.")
