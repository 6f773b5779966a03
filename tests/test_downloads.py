import hashlib
import subprocess
import sys
import threading
from http.server import BaseHTTPRequestHandler, ThreadingHTTPServer

import pytest

from lexgraph.errors import DownloadError
from lexgraph.files.download import Pinned, fetch

CONTENT = bytes(range(256)) * 1000
JAR = Pinned("maven:org.example:thing:1.0", hashlib.sha256(CONTENT).hexdigest())


@pytest.fixture
def mirror(tmp_path, monkeypatch):
    """A Maven mirror on loopback, which answers as its list of `moods` says and then well."""

    class Handler(BaseHTTPRequestHandler):
        def do_GET(self):
            server.paths.append(self.path)
            mood = server.moods.pop(0) if server.moods else "well"
            self.send_response(404 if mood == "missing" else 200)
            self.send_header("Content-Length", str(len(CONTENT)))
            self.end_headers()
            self.wfile.write({"well": CONTENT, "wrong": CONTENT[::-1]}.get(mood, CONTENT[:100_000]))
            if mood == "stalls":
                server.stalled.set()
                self.rfile.read(1)

        def log_message(self, *_):
            pass

    with ThreadingHTTPServer(("127.0.0.1", 0), Handler) as server:
        server.paths, server.moods, server.stalled = [], [], threading.Event()
        monkeypatch.setenv("LEXGRAPH_CACHE", str(tmp_path / "cache"))
        monkeypatch.setenv("LEXGRAPH_MAVEN_URL", f"http://me:secret@127.0.0.1:{server.server_port}/maven/")
        threading.Thread(target=server.serve_forever, args=(0.01,), daemon=True).start()
        yield server
        server.shutdown()


def test_a_file_is_fetched_once_and_again_when_damaged(mirror):
    [path] = fetch([JAR], "Fetching")
    fetch([JAR], "Fetching")
    assert mirror.paths == ["/maven/org/example/thing/1.0/thing-1.0.jar"]
    path.write_bytes(CONTENT[:-1])
    mirror.moods = ["cut", "wrong"]
    assert fetch([JAR], "Fetching")[0].read_bytes() == CONTENT


@pytest.mark.parametrize(
    ("mood", "cause"), [("wrong", "wrong checksum"), ("missing", "404"), ("cut", "broke off")]
)
def test_a_bad_download_is_never_kept(mirror, mood, cause):
    mirror.moods = [mood] * 3
    with pytest.raises(DownloadError, match=cause) as raised:
        fetch([JAR], "Fetching")
    assert not JAR.path.exists() and "secret" not in str(raised.value)


@pytest.mark.parametrize("signal", [2, 9])
def test_an_interrupted_download_ends_at_once_and_is_done_again(mirror, signal):
    mirror.moods = ["stalls"]
    code = f"from lexgraph.files.download import *; fetch([{JAR!r}], 'Fetching')"
    with subprocess.Popen([sys.executable, "-c", code], stderr=subprocess.DEVNULL) as process:
        assert mirror.stalled.wait(60)
        process.send_signal(signal)
    assert not JAR.path.exists()
    assert fetch([JAR], "Fetching")[0].read_bytes() == CONTENT
    assert len(mirror.paths) == 2
