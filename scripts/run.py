"""Run a command in the clone's virtual environment, which is made on first use.

python3 scripts/run.py lexgraph build --lang en
python3 scripts/run.py pytest
"""

import hashlib
import os
import subprocess
import sys
import venv
from pathlib import Path

ROOT = Path(__file__).resolve().parent.parent
VENV = ROOT / ".venv"
PROGRAMS = VENV / ("Scripts" if os.name == "nt" else "bin")


def install(with_tools: bool) -> None:
    """Install lexgraph, and for any other command the development tools, unless that is done."""
    receipt = VENV / ("installed-dev" if with_tools else "installed")
    wanted = hashlib.sha256((ROOT / "pyproject.toml").read_bytes()).hexdigest()
    if receipt.is_file() and receipt.read_text() == wanted:
        return
    print("Installing into .venv, which takes a few minutes, once.", file=sys.stderr, flush=True)
    try:
        venv.create(VENV, with_pip=True, symlinks=os.name != "nt")
        pip = [str(PROGRAMS / "python"), "-m", "pip", "install", "--quiet", "--disable-pip-version-check"]
        subprocess.run([*pip, "-e", ".[dev]" if with_tools else "."], cwd=ROOT, stdout=sys.stderr, check=True)
    except subprocess.CalledProcessError:
        sys.exit("The install failed; see above. On Debian and Ubuntu, venv needs the package python3-venv.")
    receipt.write_text(wanted)


def main() -> int:
    if sys.version_info < (3, 11):  # noqa: UP036 (this script runs before pip can check)
        sys.exit("lexgraph needs Python 3.11 or later.")
    if len(sys.argv) < 2:
        sys.exit(__doc__)
    program, *arguments = sys.argv[1:]
    install(with_tools=program != "lexgraph")
    was_active = Path(sys.prefix).resolve() == VENV.resolve()
    process = subprocess.Popen([str(PROGRAMS / program), *arguments])
    while process.returncode is None:
        try:
            process.wait()
        except KeyboardInterrupt:  # the command got it too, and is tidying up
            continue
    if arguments[:1] == ["build"] and process.returncode == 0 and not was_active:
        activate = os.path.relpath(PROGRAMS / "activate")
        command = activate if os.name == "nt" else f"source {activate}"
        print(f"\nTo have `lexgraph` as a command in this terminal: {command}", file=sys.stderr)
    return process.returncode


if __name__ == "__main__":
    sys.exit(main())
