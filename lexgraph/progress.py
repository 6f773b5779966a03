"""How the library tells its caller what it is doing. The CLI draws this; Python callers get logging."""

import logging
from collections.abc import Callable, Iterator
from contextlib import contextmanager
from contextvars import ContextVar

Advance = Callable[[int], None]


class Reporter:
    """Sends steps and notes to the `lexgraph` logger. Subclass it to show them another way."""

    @contextmanager
    def step(self, title: str, total: int | None) -> Iterator[Advance]:
        logging.getLogger("lexgraph").info(title)
        yield lambda amount: None

    def note(self, message: str) -> None:
        logging.getLogger("lexgraph").info(message)

    def warn(self, message: str) -> None:
        logging.getLogger("lexgraph").warning(message)


_LOGGING = Reporter()
_reporter: ContextVar[Reporter] = ContextVar("reporter", default=_LOGGING)


@contextmanager
def reporting(reporter: Reporter) -> Iterator[None]:
    token = _reporter.set(reporter)
    try:
        yield
    finally:
        _reporter.reset(token)


@contextmanager
def step(title: str, total: int | None = None) -> Iterator[Advance]:
    """A long piece of work. Call the yielded function with each amount done."""
    with _reporter.get().step(title, total) as advance:
        yield advance


def note(message: str) -> None:
    _reporter.get().note(message)


def warn(message: str) -> None:
    _reporter.get().warn(message)
