"""Scoring on several cores, in order and in constant memory."""

import logging
import signal
from collections import deque
from collections.abc import Callable, Iterable, Iterator
from concurrent.futures import BrokenExecutor, Future
from typing import Any

from loky import ProcessPoolExecutor  # unlike Python's own, its workers do not run the caller's script again

from lexgraph.errors import Arg, LexgraphError
from lexgraph.scoring.scorer import Judge, Verdicts

_IDLE_SECONDS = 10  # after which a worker ends, as it must if its parent was killed
_scorers: list[Judge[Any]] = []  # in a worker, its one


def judged(
    make_scorer: Callable[[], Judge[Any]], batches: Iterable[list[str]], jobs: int
) -> Iterator[tuple[list[str], Verdicts]]:
    busy: deque[tuple[list[str], Future[Verdicts]]] = deque()
    with ProcessPoolExecutor(
        jobs, timeout=_IDLE_SECONDS, initializer=_start, initargs=(make_scorer,)
    ) as pool:
        try:
            for batch in batches:
                busy.append((batch, pool.submit(_judge, batch)))
                if len(busy) > 2 * jobs:
                    yield busy[0][0], busy.popleft()[1].result()
            yield from ((batch, verdicts.result()) for batch, verdicts in busy)
        except BrokenExecutor:
            cause = "A scoring process ended early, perhaps for lack of memory."
            raise LexgraphError(cause, "Use fewer {}.", Arg("jobs")) from None


def _start(make_scorer: Callable[[], Judge[Any]]) -> None:
    signal.signal(signal.SIGINT, signal.SIG_IGN)  # Ctrl-C is the parent's to handle
    logging.getLogger("lexgraph").disabled = True  # the parent has given every warning
    _scorers.append(make_scorer())


def _judge(texts: list[str]) -> Verdicts:
    return _scorers[0].judge(texts)
