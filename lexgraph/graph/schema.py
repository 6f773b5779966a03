"""Whose database this is, which format it has, and the lock that admits one writer."""

import threading
from collections.abc import Iterator
from contextlib import contextmanager
from contextvars import copy_context

from neo4j.exceptions import Neo4jError

from lexgraph import progress
from lexgraph.errors import Call, DatabaseError
from lexgraph.graph.gateway import Graph
from lexgraph.graph.lock import holding
from lexgraph.graph.statements import names_in

FORMAT = 3

_OLDEST_NEO4J = (5, 26)


def check_ownership(graph: Graph) -> int | None:
    """Refuse a database of other data or of a newer format. Returns its format, unless it is empty."""
    version, holds_data = graph.read("read/format")[0]
    if version is None and holds_data:
        cause = f"The database at {graph.connection.uri} holds other data, which lexgraph will not touch."
        raise DatabaseError(cause, "Give it an empty one (see LEXGRAPH_DATABASE).")
    if version is not None and version > FORMAT:
        raise DatabaseError(
            f"The graph has format {version}, and this lexgraph reads {FORMAT}.", "Upgrade lexgraph."
        )
    return None if version is None else int(version)


def require_restored(graph: Graph) -> None:
    for backup, kept in graph.read("backup/unfinished_restore"):
        before = f" What it replaces is in {kept}" if kept else ""
        raise DatabaseError(
            "A restore is unfinished.", "Finish it with {}.{}", Call("restore", backup), before
        )


@contextmanager
def writing(graph: Graph) -> Iterator[None]:
    """Be the one writer. The lock is an open transaction, so it goes when its process does."""
    if not check_ownership(graph):
        _check_server(graph)
        _create_indexes(graph)
        graph.write("load/claim_database", format=FORMAT)
    if graph.value("read/identity") is None:
        graph.write("load/give_identity")
    with graph.transaction(commit=False) as lock:
        message = "Waiting for another lexgraph command that is writing to this graph."
        notice = threading.Timer(3, copy_context().run, (progress.note, message))
        notice.start()
        try:
            lock.run("load/take_lock")
        finally:
            notice.cancel()
        with holding(lambda: lock.run("load/take_lock")):
            yield


def _check_server(graph: Graph) -> None:
    agent = graph.driver.get_server_info().agent  # such as Neo4j/5.26.30 or Neo4j/5.27-aura
    numbers = agent.partition("/")[2].replace("-", ".").split(".")[:2]
    if all(map(str.isdecimal, numbers)) and tuple(map(int, numbers)) < _OLDEST_NEO4J:
        raise DatabaseError(f"The server is {agent}, and lexgraph needs 5.26 or later.", "Upgrade it.")


def _create_indexes(graph: Graph) -> None:
    for name in names_in("schema"):
        try:
            graph.write(f"schema/{name}")
        except DatabaseError as error:
            cause = error.__cause__
            # Another first command may be making the same index at this moment.
            raced = isinstance(cause, Neo4jError) and any(
                sign in (cause.code or "") for sign in ("AlreadyExists", "Deadlock", "Outdated")
            )
            if not raced:
                raise
