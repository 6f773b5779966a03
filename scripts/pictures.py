"""Take the README's pictures from a workspace in which English is built. Needs chromium on the path.

python scripts/pictures.py
"""

import io
import os
import shlex
import shutil
import subprocess
import sys
from pathlib import Path

from playwright.sync_api import Page, sync_playwright
from rich.console import Console
from rich.terminal_theme import MONOKAI
from rich.text import Text

from lexgraph import Workspace

IMAGES = Path(__file__).parent.parent / "docs" / "images"
WIDTH = 112
# Each command, and how many of its lines to show.
SESSION = {'score "The plot is not bad, but the acting is dreadful" --explain': 9, "inspect dreadful": 22}
PAGE = """<body style="margin:0"><pre style="margin:0; padding:20px; display:inline-block;
font:14px/1.25 'DejaVu Sans Mono', monospace; color:{foreground}; background:{background}">{code}</pre>"""


def terminal(page: Page) -> None:
    console = Console(record=True, width=WIDTH, file=io.StringIO())
    environment = {**os.environ, "FORCE_COLOR": "1", "TERM": "xterm-256color", "COLUMNS": str(WIDTH)}
    for command, lines in SESSION.items():
        arguments = [sys.executable, "-m", "lexgraph", *shlex.split(command)]
        printed = subprocess.check_output(arguments, env=environment, encoding="utf-8")
        console.print(Text(f"$ lexgraph {command}", "bold"))
        console.print(Text.from_ansi("\n".join(printed.partition("Senses")[0].splitlines()[:lines])), "")
    page.set_content(console.export_html(theme=MONOKAI, code_format=PAGE, inline_styles=True))
    page.locator("pre").screenshot(path=IMAGES / "terminal.png")


def browser(page: Page) -> None:
    with Workspace() as workspace:
        page.goto(workspace.browser_url("generous", "en"))
        page.get_by_test_id("password").fill(workspace.server.password())
    page.get_by_test_id("connect").click()
    page.get_by_text("Blue words are positive").wait_for()
    page.get_by_test_id("editor-Run").click()
    page.locator("g.node").first.wait_for()
    frame = page.get_by_test_id("frame").first
    frame.get_by_title("Fullscreen").click()
    page.wait_for_timeout(5000)  # for the layout to settle
    page.get_by_label("zoom-to-fit").click()
    page.wait_for_timeout(1000)
    page.screenshot(path=IMAGES / "browser.png")


if __name__ == "__main__":
    with sync_playwright() as playwright:
        chromium = playwright.chromium.launch(executable_path=shutil.which("chromium"))
        for take in (terminal, browser):
            take(chromium.new_page(viewport={"width": 1200, "height": 760}))
