"""The writer's lock: an open transaction, which goes when its process does, or when the server ends it."""

import threading
from collections.abc import Callable, Iterator
from contextlib import contextmanager
from contextvars import ContextVar

from neo4j.exceptions import DriverError, Neo4jError

from lexgraph.errors import DatabaseError

_check: ContextVar[Callable[[], None]] = ContextVar("lock", default=lambda: None)


@contextmanager
def holding(renew: Callable[[], object]) -> Iterator[None]:
    """`renew` runs a statement in the lock's transaction."""
    one_at_a_time, released = threading.Lock(), threading.Event()

    def check() -> None:
        try:
            with one_at_a_time:
                if released.is_set():  # a thread that outlived Ctrl-C
                    raise InterruptedError
                renew()
        except (DriverError, Neo4jError):
            cause = "This command lost its write lock in Neo4j, and another may have changed the graph since."
            raise DatabaseError(cause, "Run it again.") from None

    token = _check.set(check)
    try:
        yield
        check()
    finally:
        _check.reset(token)
        with one_at_a_time:
            released.set()


def require_lock() -> None:
    """Stop a writer that has lost its lock. Call it last before anything becomes permanent."""
    _check.get()()
