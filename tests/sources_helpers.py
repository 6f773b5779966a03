"""Reading a source without a graph, and a dictionary site on loopback."""

import threading
import time
from http.server import BaseHTTPRequestHandler, ThreadingHTTPServer
from urllib.parse import unquote

from hypothesis import strategies as st

from lexgraph.files.languages import load_language
from lexgraph.model.records import Link
from lexgraph.sources.choosing import reader_for
from lexgraph.sources.reader import Reading

SIGNS = {"SYNONYM": "=", "NEAR_SYNONYM": "~", "ANTONYM": "!"}
# A function that replaces a stretch of a file with junk.
DAMAGE = st.builds(
    lambda share, cut, junk: lambda data: data[: (at := int(share * len(data)))] + junk + data[at + cut :],
    st.floats(0, 1),
    st.integers(0, 20),
    st.binary(max_size=3) | st.text('*_(),"|\t\n1 ').map(str.encode),
)


def read(path, lang="en", format=None, **options):
    reading = Reading(path, "test", load_language(lang), **options)
    return list(reader_for(path, format).read(reading))


def of_type(records, kind):
    return [record for record in records if type(record) is kind]


def edges(records):
    """Links as `head = synonym`, `head ~ near`, `head ! antonym`; a bridge word ends in `@en`."""
    return {
        f"{link.head} {SIGNS[link.relation]} {link.target}"
        + (f"@{link.target_lang}" if link.target_lang else "")
        for link in of_type(records, Link)
    }


class FakeSite:
    """Serves `pages` by path: text, a (status, headers, body) triple, or a function of the request."""

    def __init__(self):
        self.pages, self.requests, self.times, self.agents = {}, [], [], set()
        site = self

        class Handler(BaseHTTPRequestHandler):
            def do_GET(self):
                site.requests.append(unquote(self.path))
                site.times.append(time.monotonic())
                site.agents.add(self.headers["User-Agent"])
                page = site.pages.get(unquote(self.path), (404, {}, ""))
                if callable(page) and (page := page(self)) is None:
                    return
                status, headers, body = page if isinstance(page, tuple) else (200, {}, page)
                self.send_response(status)
                for name, value in {"Content-Type": "text/html; charset=utf-8", **headers}.items():
                    self.send_header(name, value)
                self.end_headers()
                self.wfile.write(body if isinstance(body, bytes) else body.encode())

            def log_message(self, *_):
                pass

        self._server = ThreadingHTTPServer(("127.0.0.1", 0), Handler)
        self._server.handle_error = lambda *_: None  # a client may hang up on purpose
        self.address = f"http://127.0.0.1:{self._server.server_port}"
        threading.Thread(target=self._server.serve_forever, args=(0.01,), daemon=True).start()

    def close(self):
        self._server.shutdown()
        self._server.server_close()
