"""Rewrite lexgraph/server/jars.txt: every jar of Neo4j and its Browser, with its SHA-256.

    python scripts/pin_server.py 5.26.30 5.24.0

Each jar is checked against the SHA-1 that the Maven repository publishes beside it.
"""

import argparse
import hashlib
from concurrent.futures import ThreadPoolExecutor
from pathlib import Path

import jgo
import requests

from lexgraph.files.download import Pinned

JARS = Path(__file__).parent.parent / "lexgraph" / "server" / "jars.txt"


def pin(coordinates: str) -> str:
    url = Pinned(f"maven:{coordinates}", "").url
    jar = requests.get(url, timeout=120).content
    published = requests.get(f"{url}.sha1", timeout=120).text.split()[0]
    if hashlib.sha1(jar).hexdigest() != published:
        raise SystemExit(f"{coordinates} does not match its published checksum.")
    return f"{hashlib.sha256(jar).hexdigest()} {coordinates}\n"


def main() -> None:
    parser = argparse.ArgumentParser(description=__doc__)
    parser.add_argument("neo4j")
    parser.add_argument("browser")
    versions = parser.parse_args()
    jars = {f"org.neo4j:neo4j:{versions.neo4j}", f"org.neo4j.client:neo4j-browser:{versions.browser}"}
    for jar in jgo.resolve(f"org.neo4j:neo4j:{versions.neo4j}"):
        jars.add(":".join(filter(None, [jar.groupId, jar.artifactId, jar.version, jar.classifier])))
    with ThreadPoolExecutor(8) as pool:
        JARS.write_text("".join(pool.map(pin, sorted(jars))))


if __name__ == "__main__":
    main()
