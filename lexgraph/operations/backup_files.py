"""Writing a backup, for a person who asks and before a step that replaces what is stored."""

import json
import re
import tempfile
import time
import zipfile
from pathlib import Path

from lexgraph import progress
from lexgraph.files.outputs import replacing
from lexgraph.graph import copying, schema
from lexgraph.graph.gateway import Graph
from lexgraph.version import __version__

MANIFEST = "lexgraph-backup.json"
# The only members that a restore writes to disk, so no path in an archive can lead elsewhere.
OWN_FILE = re.compile(r"lexicons/[a-z0-9-]+\.tsv|languages/[a-z0-9-]+\.toml")


def write_backup(graph: Graph, home: Path, path: Path, format: int = schema.FORMAT) -> None:
    nodes = copying.node_ids(graph)
    with (
        zipfile.ZipFile(path, "w", zipfile.ZIP_DEFLATED, compresslevel=3) as archive,
        progress.step("Backing up", 2 * len(nodes)) as advance,
    ):
        for what in ("nodes", "edges"):
            with archive.open(f"{what}.jsonl", "w", force_zip64=True) as member:
                for line in copying.dump(graph, what, nodes, advance):
                    member.write(line)
        for name, file in own_files(home).items():
            archive.writestr(name, file.read_bytes())
        manifest = {"format": format, "version": __version__, "members": archive.namelist()}
        archive.writestr(MANIFEST, json.dumps(manifest))


def keep_replaced(graph: Graph, home: Path, format: int = schema.FORMAT) -> Path:
    """The caller holds the writer's lock."""
    with replacing(kept := new_folder(home) / "workspace.zip") as scratch:
        write_backup(graph, home, scratch, format)
    return kept


def new_folder(home: Path) -> Path:
    (home / "replaced").mkdir(parents=True, exist_ok=True)
    return Path(tempfile.mkdtemp(prefix=time.strftime("%Y%m%d-%H%M%S-"), dir=home / "replaced"))


def own_files(home: Path) -> dict[str, Path]:
    named = {file.relative_to(home).as_posix(): file for file in sorted(home.glob("l*/*"))}
    return {name: file for name, file in named.items() if OWN_FILE.fullmatch(name)}
