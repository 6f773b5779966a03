"""What the private server is told: its settings, its memory and its first password."""

import hashlib
import os
import re
import secrets
import socket
import sys
from contextlib import ExitStack
from pathlib import Path

import psutil

from lexgraph.errors import LexgraphError, quoted
from lexgraph.files.outputs import replacing

LOOPBACK = "127.0.0.1"
USER = "neo4j"

_OPENED_PACKAGES = ("java.nio", "java.io", "sun.nio.ch", "java.util.concurrent")
_HASH_ROUNDS = 1024


def free_ports(preferred: list[int]) -> list[int]:
    """The preferred ports where they are still free, so that bookmarks keep working; else others."""
    ports = []
    with ExitStack() as held:
        for port in preferred:
            listener = held.enter_context(socket.socket())
            if os.name == "posix":  # as Java does; a port that was closed a moment ago is free
                listener.setsockopt(socket.SOL_SOCKET, socket.SO_REUSEADDR, 1)
            try:
                listener.bind((LOOPBACK, port))
            except OSError:
                listener.bind((LOOPBACK, 0))
            listener.listen()
            ports.append(listener.getsockname()[1])
    return ports


def write_settings(folder: Path, bolt: int, http: int) -> None:
    # Both caches fill only as the graph grows, so a generous ceiling costs nothing.
    page_cache = min(max(psutil.virtual_memory().total // 10, 128 << 20), 8 << 30)
    settings = {
        "server.default_listen_address": LOOPBACK,
        "server.bolt.listen_address": f":{bolt}",
        "server.bolt.advertised_address": f"{LOOPBACK}:{bolt}",
        "server.http.listen_address": f":{http}",
        "server.http.advertised_address": f"{LOOPBACK}:{http}",
        "server.memory.pagecache.size": f"{page_cache >> 20}m",
        "dbms.usage_report.enabled": "false",
        "client.allow_telemetry": "false",
        # Logs are pruned at a checkpoint, a file at a time.
        "db.tx_log.preallocate": "false",
        "db.tx_log.rotation.retention_policy": "keep_none",
        "db.tx_log.rotation.size": "16m",
        "db.checkpoint.interval.time": "1m",
        # LOAD CSV reaches neither files nor URLs.
        "server.directories.import": "import",
        "dbms.security.allow_csv_import_from_file_urls": "false",
        "internal.dbms.cypher_ip_blocklist": "0.0.0.0/0,::/0",
        "internal.dbms.bolt.netty_server_shutdown_quiet_period": "0",
        "browser.remote_content_hostname_whitelist": LOOPBACK,
        "browser.post_connect_cmd": f"play http://{LOOPBACK}:{http}/browser/guide.html",
        # Without this Browser calls three third parties, whatever the telemetry settings say.
        "dbms.security.http_static_content_security_policy_header": (
            "default-src 'self'; img-src 'self' data:; style-src 'self' 'unsafe-inline'; base-uri 'none'; "
            f"object-src 'none'; frame-ancestors 'none'; connect-src 'self' ws://{LOOPBACK}:{bolt}"
        ),
    }
    with replacing(folder / "conf" / "neo4j.conf") as file:
        file.write_text("".join(f"{key}={value}\n" for key, value in settings.items()))


def write_initial_password(folder: Path, password: str) -> None:
    """Write what `neo4j-admin dbms set-initial-password` would, keeping it off any command line.

    Neo4j reads the file when it creates its first user, so `neo4j`/`neo4j` is never valid.
    """
    salt = secrets.token_bytes(32)
    digest = salt + password.encode()
    for _ in range(_HASH_ROUNDS):
        digest = hashlib.sha256(digest).digest()
    with replacing(folder / "data" / "dbms" / "auth.ini", 0o600) as file:
        file.write_bytes(f"{USER}:SHA-256,{digest.hex()},{salt.hex()},{_HASH_ROUNDS}:\n".encode())


def java_options() -> list[str]:
    heap = os.environ.get("LEXGRAPH_HEAP", "").strip().lower().removesuffix("b")
    if heap and not re.fullmatch(r"\d+[mg]", heap):
        raise LexgraphError(f"LEXGRAPH_HEAP is {quoted(heap)}. Give a size such as 800m or 4g.")
    # The serial collector grows the heap only for live data, so its size follows the work.
    sizes = [f"-Xmx{heap}"] if heap else ["-XX:MaxRAMPercentage=40", "-Xms704m", "-Xmn384m"]
    return [
        *sizes,
        "-XX:+UseSerialGC",
        *["-XX:+UseTransparentHugePages"] * (sys.platform == "linux"),  # fewer page faults
        "-XX:+ExitOnOutOfMemoryError",
        "-XX:-UsePerfData",
        "-Dio.netty.tryReflectionSetAccessible=true",
        *(f"--add-opens=java.base/{package}=ALL-UNNAMED" for package in _OPENED_PACKAGES),
    ]
