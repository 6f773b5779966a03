"""The entry point, where failures become one or two lines."""

import errno
import io
import logging
import os
import pkgutil
import sys
from importlib import import_module
from typing import Annotated

import typer

import lexgraph.cli
from lexgraph import progress
from lexgraph.cli import options
from lexgraph.cli.app import app
from lexgraph.cli.output import TerminalReporter, say
from lexgraph.errors import LexgraphError
from lexgraph.version import __version__

for _module in pkgutil.iter_modules(lexgraph.cli.__path__):
    import_module(f"lexgraph.cli.{_module.name}")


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
    options.global_options["uri"] = uri


def main() -> None:
    if isinstance(sys.stdout, io.TextIOWrapper):  # data is the same bytes on every platform
        sys.stdout.reconfigure(encoding="utf-8", newline="\n")
    logging.getLogger("neo4j").addHandler(logging.NullHandler())  # its failures reach us as errors
    try:
        with progress.reporting(TerminalReporter()):
            app(prog_name="lexgraph")
    except LexgraphError as error:
        _fail(str(error))
    except BrokenPipeError:  # the reader, such as `head`, has seen enough
        os.dup2(os.open(os.devnull, os.O_WRONLY), sys.stdout.fileno())
        sys.exit(1)
    except OSError as error:
        full = error.errno in (errno.ENOSPC, errno.EDQUOT, errno.EFBIG)
        cure = "Free some disk space and run the command again." if full else "Check the path and its rights."
        _fail(f"{error.strerror or error}{f': {error.filename}' if error.filename else ''}. {cure}")
    except MemoryError:
        _fail("The machine ran out of memory. Close other programs, or give a smaller input.")


def _fail(message: str) -> None:
    say(f"Error: {message}", "red")
    sys.exit(1)
