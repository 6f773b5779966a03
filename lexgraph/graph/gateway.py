"""Runs named Cypher statements, and turns the driver's failures into messages."""

import re
import threading
from collections.abc import Callable, Iterator, Sequence
from concurrent.futures import ThreadPoolExecutor
from contextlib import contextmanager
from contextvars import copy_context
from dataclasses import dataclass, field, replace
from typing import Any

import neo4j
from neo4j import exceptions

from lexgraph import progress
from lexgraph.errors import Call, DatabaseError, Message
from lexgraph.graph.lock import require_lock
from lexgraph.graph.statements import statement

BATCH = 10_000

# After a failed write to its log, as on a full disk, a database refuses all work until it is restarted.
_NEEDS_RESTART = (
    "TransactionLogError",
    "TransactionCommitFailed",
    "TransactionStartFailed",
    "DatabaseUnavailable",
)


@dataclass(frozen=True)
class Connection:
    uri: str
    user: str
    password: str | None = field(repr=False)
    database: str | None
    # What to tell the user when the server does not answer, or refuses the password.
    advice_when_gone: Callable[[bool], str]  # is told whether the database says it needs a restart
    advice_on_password: str | Message
    retry_seconds: float

    @property
    def auth(self) -> tuple[str, str] | None:
        return None if self.password is None else (self.user, self.password)

    @property
    def routed(self) -> bool:
        return self.uri.startswith("neo4j")

    def open_driver(self, retry_seconds: float | None = None) -> neo4j.Driver:
        try:
            return neo4j.GraphDatabase.driver(
                self.uri,
                auth=self.auth,
                max_transaction_retry_time=retry_seconds or self.retry_seconds,
                connection_timeout=15,
                notifications_min_severity="OFF",
                telemetry_disabled=True,
            )
        except (exceptions.ConfigurationError, ValueError):
            cure = "Write it like neo4j://host:7687, with the login in LEXGRAPH_USER and LEXGRAPH_PASSWORD."
            raise DatabaseError("That is no Neo4j address.", cure) from None


@dataclass(frozen=True)
class Job:
    """A statement to run on `$rows`, a batch at a time."""

    name: str
    rows: Sequence[Any]
    parameters: dict[str, Any] = field(default_factory=dict)


class _Unprinted(list[Any]):
    """The driver formats every parameter for its log, even when that is off."""

    def __repr__(self) -> str:
        return f"<{len(self)} rows>"


class Transaction:
    def __init__(self, transaction: neo4j.Transaction) -> None:
        self._transaction = transaction

    def run(self, name: str, /, **parameters: Any) -> list[neo4j.Record]:
        sent = _unprinted(parameters)
        records = list(self._transaction.run(_pinned(name), sent))
        # The driver keeps every statement's parameters until the transaction ends.
        for value in sent.values():
            if isinstance(value, _Unprinted):
                value.clear()
        return records

    def run_text(self, cypher: str, parameters: dict[str, Any]) -> neo4j.Result:
        """A user's own Cypher."""
        return self._transaction.run(cypher, parameters)


class Graph:
    """A database. `name` is always a file under cypher/, such as `read/word`."""

    def __init__(self, connection: Connection) -> None:
        self.connection = connection
        self.driver = connection.open_driver()
        self.lost = False  # the server went away, and a restarted one may have other ports
        self.reached = False

    def close(self) -> None:
        self.driver.close()

    def read(self, name: str, /, **parameters: Any) -> list[neo4j.Record]:
        if self.connection.routed:  # a managed transaction, which is tried again on another member
            return self._execute(name, parameters, neo4j.RoutingControl.READ)
        with self.session(read_only=True) as session:  # one round trip instead of two
            records = list(session.run(_pinned(name), _unprinted(parameters)))
        self.reached = True
        return records

    def write(self, name: str, /, **parameters: Any) -> list[neo4j.Record]:
        return self._execute(name, parameters, neo4j.RoutingControl.WRITE)

    def value(self, name: str, /, **parameters: Any) -> Any:
        """The one value of a reading statement. One collected list arrives far quicker than many records."""
        return self.read(name, **parameters)[0][0]

    def write_batches(self, job: Job, advance: progress.Advance = lambda amount: None) -> list[Any]:
        """Run a job, a transaction a batch, and join the lists that its batches return."""
        returned: list[Any] = []
        for start in range(0, len(job.rows), BATCH):
            rows = job.rows[start : start + BATCH]
            for record in self.write(job.name, rows=rows, **job.parameters):
                returned += record[0]
            advance(len(rows))
        return returned

    def write_in_lanes(self, lanes: Sequence[Sequence[Job]], advance: progress.Advance) -> list[list[Any]]:
        """Run each lane's jobs in turn, and the lanes at once. Lanes that lock the same thing deadlock."""
        given_up = threading.Event()

        def advance_or_stop(amount: int) -> None:
            if given_up.is_set():
                raise InterruptedError
            advance(amount)

        def drive(lane: Sequence[Job]) -> list[Any]:
            return [each for job in lane for each in self.write_batches(job, advance_or_stop)]

        with ThreadPoolExecutor(len(lanes)) as pool:
            try:
                started = [pool.submit(copy_context().run, drive, lane) for lane in lanes]
                return [lane.result() for lane in started]
            finally:
                given_up.set()

    def write_in_halves(self, job: Job, advance: progress.Advance) -> None:
        """For a job whose rows each write to a node of their own."""
        middle = len(job.rows) // 2
        self.write_in_lanes(
            [[replace(job, rows=rows)] for rows in (job.rows[:middle], job.rows[middle:])], advance
        )

    @contextmanager
    def transaction(self, *, commit: bool = True, read_only: bool = False) -> Iterator[Transaction]:
        """Several statements that take effect together, or with `commit=False` not at all."""
        with self.session(read_only) as session, session.begin_transaction() as transaction:
            yield Transaction(transaction)
            if commit:
                require_lock()
            else:
                transaction.rollback()

    @contextmanager
    def session(self, read_only: bool = False) -> Iterator[neo4j.Session]:
        with (
            self._translating(),
            self.driver.session(
                database=self.connection.database,
                default_access_mode=neo4j.READ_ACCESS if read_only else neo4j.WRITE_ACCESS,
                bookmark_manager=self.driver.execute_query_bookmark_manager,
            ) as session,
        ):
            yield session

    def _execute(
        self, name: str, parameters: dict[str, Any], mode: neo4j.RoutingControl
    ) -> list[neo4j.Record]:
        with self._translating():
            if not self.reached:  # fail at once where retrying cannot help
                self.driver.verify_connectivity()
                self.reached = True
            database = self.connection.database
            return self.driver.execute_query(
                _pinned(name), _unprinted(parameters), mode, database, result_transformer_=_before_commit
            )

    @contextmanager
    def _translating(self) -> Iterator[None]:
        try:
            yield
        except exceptions.AuthError as error:
            raise DatabaseError("Neo4j refused the password.", self.connection.advice_on_password) from error
        except exceptions.Neo4jError as error:
            raise self._explain(error) from error
        except (
            exceptions.ServiceUnavailable,
            exceptions.SessionExpired,
            exceptions.ConnectionPoolError,
        ) as error:
            self.lost = True
            what = "went away before the work was done" if self.reached else "does not answer"
            raise DatabaseError(
                f"Neo4j at {self.connection.uri} {what}.", self.connection.advice_when_gone(False)
            ) from error

    def _explain(self, error: exceptions.Neo4jError) -> DatabaseError:
        code, message = error.code or "", (error.message or "").strip()
        if "OutOfMemory" in code or "MemoryLimit" in code:
            cure = "For the private server, run {}, set LEXGRAPH_HEAP to more, such as 4g, and try again."
            return DatabaseError("Neo4j has too little heap for this.", cure, Call("server.stop"))
        if limit := re.search(r"exceeded the logical size limit of (\d+) (\w+)", message):  # Aura's words
            cause = f"The server's plan allows {int(limit[1]):,} {limit[2]}, and this needs more."
            cure = "Use a larger plan or the private server. Or {} a source, also one that is half loaded."
            return DatabaseError(cause, cure, Call("forget"))
        if "DatabaseNotFound" in code:
            return DatabaseError(message.splitlines()[0], "Name the right one in LEXGRAPH_DATABASE.")
        if isinstance(error, exceptions.ClientError) and "Terminated" not in code:
            return DatabaseError(message)
        self.lost = code.endswith(_NEEDS_RESTART) or "critical error" in message
        cause = message.partition("\n")[0][:200]
        return DatabaseError(
            f"Neo4j failed: {cause.rstrip('.')}.", self.connection.advice_when_gone(self.lost)
        )


def _before_commit(result: neo4j.Result) -> list[neo4j.Record]:
    records = list(result)
    require_lock()
    return records


def _unprinted(parameters: dict[str, Any]) -> dict[str, Any]:
    """Lists, and numpy's arrays, as lists of our own."""
    plain = {
        name: value.tolist() if hasattr(value, "tolist") else value for name, value in parameters.items()
    }
    return {name: _Unprinted(value) if type(value) is list else value for name, value in plain.items()}


def _pinned(name: str) -> str:
    # Newer servers default to Cypher 25.
    return f"CYPHER 5\n{statement(name)}"
