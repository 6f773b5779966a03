"""Crawl Dicionário Aberto from a loopback server, and compare the result with that from its file.

    python scripts/check_crawl.py [--depth 4] [--spelling modern|1913]

The server answers as the real service does, from the entries of the catalogue's zip. It files them under
their modern headwords or under those of 1913. The workspace is a temporary one, unless --home names one.
"""

import argparse
import json
import os
import re
import tempfile
import threading
from collections import defaultdict
from html import escape
from http.server import BaseHTTPRequestHandler, ThreadingHTTPServer
from pathlib import Path
from string import ascii_uppercase
from urllib.parse import unquote

from lexgraph import Workspace
from lexgraph.files.archives import read_members
from lexgraph.files.download import fetch
from lexgraph.files.languages import load_language
from lexgraph.sources.catalogue import CATALOGUE
from lexgraph.sources.spelling import Spelling

HEADWORD = re.compile(r"^(?:[*}] )*\*([^*\n]+)\*,.*$", re.MULTILINE)
EDGES = """
MATCH (a:Word {lang: 'pt'})-[edge:SYNONYM|ANTONYM|NEAR_SYNONYM]-(b:Word)
WHERE a.distance < $depth AND (startNode(edge) = a OR edge.symmetric)
RETURN a.form, type(edge), b.form
"""


def as_xml(word: str, body: str) -> str:
    parts = []
    for line in filter(None, map(str.strip, body.splitlines())):
        if label := re.fullmatch(r"[*} ]*_([^_]+)_", line):
            parts.append(f"<gramGrp>{escape(label[1])}</gramGrp>")
        else:
            parts.append(f"<def>\n{escape(line)}\n</def>")
    return (
        f"<entry><form><orth>{escape(word)}</orth></form><sense>{''.join(parts)}<def></def></sense></entry>"
    )


def serve(modern: bool) -> ThreadingHTTPServer:
    [archive] = fetch([CATALOGUE["dicionario-aberto"].file], "Fetching Dicionário Aberto")
    spelling = Spelling(load_language("pt"), historical=True)
    entries = defaultdict(list)
    for _, content in sorted(read_members(archive, [f"{each}.txt" for each in ascii_uppercase]).items()):
        _, *pieces = HEADWORD.split(content.decode())
        for written, body in zip(pieces[::2], pieces[1::2], strict=True):
            word = written.lower().rstrip("! ")
            # The service keeps spellings that were current until 1990, such as óptimo.
            key = spelling.modern(word) if modern and not spelling.still_in_use(word) else word
            entries[key].append({"word": key, "xml": as_xml(written, body)})

    class Handler(BaseHTTPRequestHandler):
        def do_GET(self) -> None:
            self.send_response(200 if self.path.startswith("/word/") else 404)
            self.end_headers()
            self.wfile.write(json.dumps(entries.get(unquote(self.path[6:]), [])).encode())

        def log_message(self, *_: object) -> None:
            pass

    server = ThreadingHTTPServer(("127.0.0.1", 0), Handler)
    threading.Thread(target=server.serve_forever, daemon=True).start()
    return server


def snapshot(workspace: Workspace, depth: int) -> tuple[dict[str, set[tuple[str, str]]], dict[str, object]]:
    edges = defaultdict(set)
    for row in workspace.query(EDGES, {"depth": depth}):
        head, relation, target = row.values()
        edges[head].add((relation, target))
    words = workspace.lexicon("pt", all=True).items()
    return edges, {word: (each.positive, each.negative, each.distance) for word, each in words}


def main() -> None:
    parser = argparse.ArgumentParser(description=__doc__, formatter_class=argparse.RawTextHelpFormatter)
    parser.add_argument("--depth", type=int, default=4)
    parser.add_argument("--spelling", choices=["modern", "1913"], default="modern")
    parser.add_argument("--home", help="an empty workspace")
    arguments = parser.parse_args()
    depth, server = arguments.depth, serve(arguments.spelling == "modern")
    with tempfile.TemporaryDirectory() as scratch, Workspace(arguments.home or scratch) as workspace:
        try:
            workspace.ingest("dicionario-aberto", lang="pt")
            workspace.propagate("pt", method="votes", depth=depth, defaults=True)
            from_file = snapshot(workspace, depth)
            workspace.forget("dicionario-aberto")
            os.environ["LEXGRAPH_CACHE"] = scratch  # keeps these pages out of the user's cache
            site = Path(scratch, "site.toml")
            address = f"http://127.0.0.1:{server.server_port}/word/{{word}}"
            site.write_text(f'based_on = "dicionario-aberto"\naddress = "{address}"\ndelay = 0\n')
            done = workspace.crawl(site, "pt", depth=depth)
            crawled = snapshot(workspace, depth)
            workspace.forget(site)
        finally:
            if not arguments.home:
                workspace.server.stop()
    print(f"{done.entries + done.missing:,} pages, {done.entries:,} with an entry")
    for what, ours, theirs in zip(("outgoing edges", "counters"), crawled, from_file, strict=True):
        words = sorted(ours.keys() | theirs.keys())
        different = [word for word in words if ours.get(word) != theirs.get(word)]
        print(f"{what}: {len(different)} of {len(words):,} words differ", *different[:20])


if __name__ == "__main__":
    main()
