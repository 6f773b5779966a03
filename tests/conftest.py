import os
import subprocess
import sys

import pytest
from hypothesis import HealthCheck, settings

settings.register_profile(
    "quick", derandomize=True, max_examples=100, deadline=None, suppress_health_check=list(HealthCheck)
)
settings.load_profile("quick")


@pytest.fixture(autouse=True)
def own_home(tmp_path, monkeypatch):
    """No test sees the user's workspace or server, and relative paths land in a scratch folder."""
    for name in ("URI", "USER", "PASSWORD", "DATABASE", "HEAP", "CONTACT"):
        monkeypatch.delenv(f"LEXGRAPH_{name}", raising=False)
    monkeypatch.setenv("LEXGRAPH_HOME", str(tmp_path / "home"))
    monkeypatch.chdir(tmp_path)


@pytest.fixture
def write(tmp_path):
    """Write text or bytes to a scratch file and return its path."""

    def write(name, content):
        path = tmp_path / name
        path.parent.mkdir(parents=True, exist_ok=True)
        path.write_bytes(content if isinstance(content, bytes) else content.encode())
        return path

    return write


@pytest.fixture
def cli():
    """Run the command as a process. It must succeed unless `fails` is set, and never shows a traceback."""

    def cli(*arguments, stdin=None, fails=False):
        done = subprocess.run(
            [sys.executable, "-m", "lexgraph", *map(str, arguments)],
            input=stdin or "",
            capture_output=True,
            encoding="utf-8",
            env={**os.environ, "COLUMNS": "160"},
        )
        assert "Traceback" not in done.stderr, done.stderr
        assert (done.returncode != 0) == fails, done.stderr
        return done

    return cli
