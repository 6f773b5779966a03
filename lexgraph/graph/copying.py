"""The whole graph as lines of JSON and back, whatever Neo4j holds it.

A line is a batch: nodes as `[number, labels, properties]`, edges as `[type, start, end, properties]`.
"""

import base64
import json
from collections.abc import Iterable, Iterator
from typing import Any

from neo4j import spatial, time

from lexgraph.graph.gateway import BATCH, Graph, Job
from lexgraph.progress import Advance

# A property is never a map, so a map of one key can stand for a value that JSON lacks.
_TIMES: dict[str, Any] = {
    kind.__name__: kind for kind in (time.DateTime, time.Date, time.Time, time.Duration)
}
_POINTS: dict[str, Any] = {kind.__name__: kind for kind in (spatial.CartesianPoint, spatial.WGS84Point)}


def node_ids(graph: Graph) -> list[int]:
    return list(graph.value("backup/node_ids"))


def dump(graph: Graph, what: str, nodes: list[int], advance: Advance) -> Iterator[bytes]:
    """`what` is `nodes`, or `edges` for those that start at them."""
    for start in range(0, len(nodes), BATCH):
        batch = nodes[start : start + BATCH]
        rows = graph.value(f"backup/read_{what}", nodes=batch)
        for row in rows:
            row[-1] = {key: _encoded(value) for key, value in row[-1].items()}
        yield json.dumps(rows, ensure_ascii=False, separators=(",", ":")).encode() + b"\n"
        advance(len(batch))


def parse(line: bytes) -> list[list[Any]]:
    rows: list[list[Any]] = json.loads(line)
    for row in rows:
        row[-1] = {key: _decoded(value) for key, value in row[-1].items()}
    return rows


def replace_all(
    graph: Graph, node_lines: Iterable[bytes], edge_lines: Iterable[bytes], advance: Advance
) -> None:
    old = node_ids(graph)
    graph.write_batches(Job("backup/delete_edges", old))
    graph.write_batches(Job("backup/delete_nodes", old))
    created: dict[int, int] = {}
    for rows in map(parse, node_lines):
        nodes = graph.write_batches(Job("backup/create_nodes", rows), advance)
        created.update(zip((row[0] for row in rows), nodes, strict=True))
    for rows in map(parse, edge_lines):
        edges = [(kind, created[start], created[end], properties) for kind, start, end, properties in rows]
        graph.write_batches(Job("backup/create_edges", edges), advance)


def _encoded(value: Any) -> Any:
    kind = type(value).__name__
    if isinstance(value, list):
        return [_encoded(item) for item in value]
    if isinstance(value, bytes | bytearray):
        return {"bytes": base64.b64encode(value).decode()}
    if kind in _TIMES:
        return {kind: value.iso_format()}
    return {kind: list(value)} if kind in _POINTS else value


def _decoded(value: Any) -> Any:
    if isinstance(value, list):
        return [_decoded(item) for item in value]
    if not isinstance(value, dict):
        return value
    [(kind, content)] = value.items()
    if kind == "bytes":
        return base64.b64decode(content)
    return _TIMES[kind].from_iso_format(content) if kind in _TIMES else _POINTS[kind](content)
