"""The jars of Neo4j and its Browser. scripts/pin_server.py writes the list."""

from pathlib import Path

from lexgraph.files.download import Pinned, fetch
from lexgraph.server.browser import with_our_pages


def pinned_jars() -> list[Pinned]:
    lines = Path(__file__).with_name("jars.txt").read_text(encoding="utf-8").splitlines()
    return [Pinned(f"maven:{coordinates}", sha256) for sha256, coordinates in map(str.split, lines)]


def fetch_jars() -> list[Path]:
    """The server's class path."""
    jars = fetch(pinned_jars(), "Fetching Neo4j (155 MB, once)")
    return [with_our_pages(jar) if jar.name.startswith("neo4j-browser-") else jar for jar in jars]
