"""The entry point, where failures become one or two lines."""

import atexit
import errno
import gc
import io
import logging
import os
import signal
import sys
import threading
from contextlib import suppress
from importlib import import_module
from typing import Annotated, Any

import typer

from lexgraph import progress
from lexgraph.cli import options
from lexgraph.cli.app import app
from lexgraph.cli.output import TerminalReporter, err, say
from lexgraph.errors import LexgraphError
from lexgraph.operations.shell import as_typed
from lexgraph.version import __version__

# Each module adds these commands when it is imported, so this is the order of --help.
_COMMANDS = {
    "build": "build propagate",
    "sources": "sources ingest forget",
    **{
        name: name for name in ("crawl", "export", "language", "inspect", "browse", "query", "diff", "scales")
    },
    **{name: name for name in ("correct", "review", "adapt", "translate", "score", "report", "sample", "db")},
    "kept": "runs",
    "annotate_ask": "annotate",
    "annotate_collect": "annotate",
    "evaluate_words": "evaluate",
    "evaluate_texts": "evaluate",
    "evaluate_bias": "evaluate",
}
_WITHOUT_DATABASE = ("score", "report", "sample", "adapt", "diff", "language")
_ALLOCATIONS_BETWEEN_COLLECTIONS = 200_000  # imports and lexicons are many objects and no garbage
_SECONDS_TO_TIDY_UP = 3


def _print_version(asked: bool) -> None:
    if asked:
        print(f"lexgraph {__version__}")
        raise typer.Exit


@app.callback()
def _before_any_command(
    uri: options.Uri = None,
    version: Annotated[
        bool, typer.Option("--version", callback=_print_version, is_eager=True, help="Print the version.")
    ] = False,
) -> None:
    if uri:
        os.environ["LEXGRAPH_URI"] = uri


def add_commands(asked: str = "") -> None:
    """Add the command that is asked for, which starts quicker, or all if it is none of them."""
    if asked == "score":  # it multiplies no matrices, and starting their threads is a tenth of its start
        os.environ.setdefault("OPENBLAS_NUM_THREADS", "1")
    if asked not in _WITHOUT_DATABASE:
        _import_driver_without("numpy", "pandas", "pyarrow")
    for module in [module for module, names in _COMMANDS.items() if asked in names.split()] or _COMMANDS:
        import_module(f"lexgraph.cli.{module}")


def main() -> None:
    gc.set_threshold(_ALLOCATIONS_BETWEEN_COLLECTIONS)
    atexit.register(gc.freeze)  # else Python searches every object for garbage on its way out
    add_commands("".join(sys.argv[1:2]))
    if isinstance(sys.stdout, io.TextIOWrapper):  # data is the same bytes on every platform
        sys.stdout.reconfigure(encoding="utf-8", newline="\n")
    logging.getLogger("neo4j").addHandler(logging.NullHandler())  # its failures reach us as errors
    # Tidying up after Ctrl-C may wait on the server or trip the driver. Any state is safe to leave.
    leave = threading.Timer(_SECONDS_TO_TIDY_UP, _leave_interrupted)
    leave.daemon = True

    def interrupt(*_: object) -> None:
        if leave.ident is None:
            leave.start()
        raise KeyboardInterrupt

    signal.signal(signal.SIGINT, interrupt)
    try:
        with progress.reporting(TerminalReporter()):
            app(prog_name="lexgraph")
    except BaseException as error:
        if leave.ident is not None:
            _leave_interrupted()
        if (message := _explain(error)) is None:
            raise
        say(f"Error: {message}", "red")
        sys.exit(1)


def _explain(error: BaseException) -> str | None:
    if isinstance(error, LexgraphError):
        return error.worded(as_typed)
    if isinstance(error, MemoryError):
        return "The machine ran out of memory. Close other programs, or give a smaller input."
    if isinstance(error, UnicodeEncodeError):
        return "An argument is not valid text. Check the terminal's encoding."
    if not isinstance(error, OSError):
        return None
    full = error.errno in (errno.ENOSPC, errno.EDQUOT, errno.EFBIG)
    cure = "Free some disk space and run the command again." if full else "Check the path and its rights."
    return f"{error.strerror or error}{f': {error.filename}' if error.filename else ''}. {cure}"


def _leave_interrupted() -> None:
    err.show_cursor()
    say("Interrupted. Run the command again to finish it.")
    with suppress(OSError):
        sys.stdout.flush()
    os._exit(130)


def _import_driver_without(*libraries: str) -> None:
    """The driver imports these wherever they are installed. That doubles its start, for nothing."""
    hidden: dict[str, Any] = {name: None for name in libraries if name not in sys.modules}
    sys.modules.update(hidden)  # importing a name that maps to None fails
    try:
        import_module("neo4j")
    finally:
        for name in hidden:
            del sys.modules[name]
