"""The terminal: data on standard output, progress and messages on standard error, all of it plain text."""

import json
import re
import sys
import time
from collections.abc import Iterable, Iterator, Sequence
from contextlib import contextmanager
from typing import TYPE_CHECKING

from rich.cells import cell_len
from rich.console import Console
from rich.segment import Segment, Segments
from rich.style import Style
from rich.table import Table
from rich.text import Text

from lexgraph.errors import Message
from lexgraph.model import label_of
from lexgraph.operations.shell import as_typed
from lexgraph.progress import Advance, Reporter

if TYPE_CHECKING:
    from rich.progress import Progress

# Markup, emoji codes and highlighting are off, so that a word such as [red]x prints as it is.
out = Console(markup=False, emoji=False, highlight=False)
err = Console(markup=False, emoji=False, highlight=False, stderr=True)

# Blue and orange, which colour-blind readers can tell apart.
STYLES = {"positive": "dodger_blue1", "negative": "dark_orange", "neutral": "grey58"}

Styled = tuple[str, str]  # text, and its style

_CONTROL = re.compile("[\x00-\x08\x0b-\x1f\x7f-\x9f\u202a-\u202e\u2066-\u2069\ud800-\udfff]")
_QUIET_SECONDS = 1.0
_LOG_SECONDS = 15.0


def plain(text: object, style: str = "") -> Text:
    """Anything from a user or a source, with control characters spelled out instead of obeyed."""
    return Text(_harmless(str(text)), style)


def _harmless(text: str) -> str:
    return _CONTROL.sub(lambda found: repr(found[0])[1:-1], text)


def print_pieces(pieces: Iterable[Styled]) -> None:
    """Print without rich's layout, which takes a millisecond a row. The terminal wraps the lines."""
    if out.color_system:
        out.print(
            Segments(Segment(_harmless(text), Style.parse(style or "none")) for text, style in pieces),
            crop=False,
        )
    else:
        out.file.write(_harmless("".join(text for text, _ in pieces)))


def in_columns(columns: Sequence[str], rows: Iterable[tuple[Styled, ...]]) -> Iterator[Styled]:
    """The pieces of what `table` would draw, for `print_pieces`."""
    lines = [tuple((name.removeprefix(">"), "dim") for name in columns), *rows]
    distinct = {
        line: [(" ".join(_harmless(text).split()), style) for text, style in line] for line in set(lines)
    }
    widths = [max(cell_len(text) for text, _ in column) for column in zip(*distinct.values(), strict=True)]

    def padded(cells: list[Styled]) -> Iterator[Styled]:
        for place, ((text, style), name, width) in enumerate(zip(cells, columns, widths, strict=True)):
            gap = " " * (width - cell_len(text))
            yield "  " * bool(place) + (gap + text if name.startswith(">") else text + gap), style
        yield "\n", ""

    drawn = {line: list(padded(cells)) for line, cells in distinct.items()}
    return (piece for line in lines for piece in drawn[line])


def signed(value: float | None, label: str | None = None) -> Text:
    """A polarity in the colour of its label, or else of its sign."""
    return Text(*signed_piece(value, label))


def signed_piece(value: float | None, label: str | None = None) -> Styled:
    return ("·", "dim") if value is None else (f"{value:+.2f}", STYLES[label or label_of(value)])


def table(*columns: str, title: str | None = None) -> Table:
    """A table in the house style. A column whose name starts with `>` is right-aligned."""
    heading = plain(title, "bold") if title else None
    made = Table(title=heading, title_justify="left", box=None, header_style="dim", pad_edge=False)
    made.min_width = len(title or "")
    for name in columns:
        justify = name.startswith(">")
        made.add_column(
            plain(name.removeprefix(">")), justify="right" if justify else "left", overflow="fold"
        )
    return made


def print_json(value: object) -> None:
    text = json.dumps(value, ensure_ascii=False, default=str)
    sys.stdout.write(_CONTROL.sub(lambda found: f"\\u{ord(found[0]):04x}", text) + "\n")


def say(message: str | Message, style: str = "") -> None:
    err.print(plain(Message(message).worded(as_typed), style), soft_wrap=True)


class TerminalReporter(Reporter):
    """Bars on a terminal. In a log, a line for each step that takes long, and more while it lasts."""

    def __init__(self) -> None:
        self._bars: Progress | None = None

    @contextmanager
    def step(self, title: str, total: int | None) -> Iterator[Advance]:
        started = time.monotonic()
        with self._bar(title, total) if err.is_terminal else self._log(title, total) as advance:
            yield advance
        if (seconds := time.monotonic() - started) >= _QUIET_SECONDS:
            say(f"{title}: done in {seconds:.0f} s", "dim")

    def note(self, message: Message) -> None:
        say(message)

    def warn(self, message: Message) -> None:
        say(Message("Warning: {}", message), "yellow")

    @contextmanager
    def _bar(self, title: str, total: int | None) -> Iterator[Advance]:
        from rich import progress

        if self._bars is None:
            self._bars = progress.Progress(
                progress.TextColumn("{task.description}", markup=False),
                progress.BarColumn(),
                progress.TaskProgressColumn(),
                progress.TimeElapsedColumn(),
                console=err,
                transient=True,
                redirect_stdout=False,
                refresh_per_second=4,
            )
        bars = self._bars
        task = bars.add_task(plain(title).plain, total=total)
        bars.start()
        try:
            yield lambda amount: bars.advance(task, amount)
        finally:
            bars.remove_task(task)
            if not bars.tasks:
                bars.stop()

    @contextmanager
    def _log(self, title: str, total: int | None) -> Iterator[Advance]:
        done, due = 0, time.monotonic() + _QUIET_SECONDS

        def advance(amount: int) -> None:
            nonlocal done, due
            done += amount
            if time.monotonic() >= due:
                due = time.monotonic() + _LOG_SECONDS
                say(f"{title}: {min(done / total, 1):.0%}" if total else f"{title}…", "dim")

        yield advance
