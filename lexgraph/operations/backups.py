"""A workspace in one zip file: its graph, its current lexicons and its language files."""

import json
import zipfile
import zlib
from pathlib import Path

from lexgraph import progress
from lexgraph.errors import DatabaseError, InputError, LexgraphError, StartError
from lexgraph.files.inputs import File, check_unpacked
from lexgraph.files.lexicons.stamps import Stamp, stamp_file, write_stamp
from lexgraph.files.outputs import replacing
from lexgraph.graph import copying, schema
from lexgraph.graph.migration import migrate
from lexgraph.operations.backup_files import (
    MANIFEST,
    OWN_FILE,
    keep_replaced,
    new_folder,
    own_files,
    write_backup,
)
from lexgraph.operations.current_lexicon import renew
from lexgraph.operations.scale_files import renew_all
from lexgraph.operations.session import Session

_DAMAGE = (
    zipfile.BadZipFile,
    zlib.error,
    EOFError,
    ValueError,
    LookupError,
    TypeError,
    AttributeError,
    RuntimeError,
)


def back_up(session: Session, output: File, force: bool) -> None:
    if str(output) == "-":
        raise LexgraphError("A backup is a zip file.", "Give it a name.")
    (target := session.output(output, "a backup", force)).check()
    with session.writing(), target.scratch() as scratch:
        for lang in session.languages():  # the files may be of another graph, or behind this one
            renew(session, lang)
        write_backup(session.graph, session.home, scratch)


def restore(session: Session, backup: Path) -> Path | None:
    size = _check(backup)
    session.is_restoring = True
    try:
        set_aside = _set_aside_broken_store(session)
        with session.writing() as graph, zipfile.ZipFile(backup) as archive:
            kept = _keep_what_is_there(session)
            graph.write("backup/begin_restore", backup=str(backup.resolve()), kept=kept and str(kept))
            for file in own_files(session.home).values():
                file.unlink()
                stamp_file(file).unlink(missing_ok=True)
            with progress.step("Restoring", size) as advance:
                copying.replace_all(graph, archive.open("nodes.jsonl"), archive.open("edges.jsonl"), advance)
            for name in filter(OWN_FILE.fullmatch, archive.namelist()):
                with replacing(session.home / name) as file:
                    file.write_bytes(archive.read(name))
            migrate(graph, json.loads(archive.read(MANIFEST))["format"])
            renew_all(session)
            for file in own_files(session.home).values():
                if file.suffix == ".tsv":
                    write_stamp(file, Stamp(session.address, session.identity()))
            graph.write("backup/finish_restore")
    finally:
        session.is_restoring = False
        session.close()  # so that the next call finds an unfinished restore
    return set_aside or kept


def _check(backup: Path) -> int:
    """Read the whole backup, which checks each member's CRC too. Returns its nodes and edges."""
    if not backup.is_file():
        raise InputError(backup, None, "is no file.", "Check the path.")
    try:
        with zipfile.ZipFile(backup) as archive, progress.step("Checking the backup"):
            check_unpacked(backup, backup.stat().st_size, sum(each.file_size for each in archive.infolist()))
            manifest = json.loads(archive.read(MANIFEST))
            if manifest["format"] > schema.FORMAT:
                cause = f"has format {manifest['format']}, and this lexgraph reads {schema.FORMAT}."
                raise InputError(backup, None, cause, "Upgrade lexgraph.")
            if {*manifest["members"], MANIFEST} != set(archive.namelist()) or archive.testzip():
                raise zipfile.BadZipFile
            nodes = {node for line in archive.open("nodes.jsonl") for node, _, _ in copying.parse(line)}
            size = len(nodes)
            for rows in map(copying.parse, archive.open("edges.jsonl")):
                if not all(start in nodes and end in nodes for _, start, end, _ in rows):
                    raise zipfile.BadZipFile
                size += len(rows)
            return size
    except _DAMAGE:
        raise InputError(
            backup, None, "is damaged, or no lexgraph backup.", "Nothing was changed; try another."
        ) from None


def _keep_what_is_there(session: Session) -> Path | None:
    for _, kept in session.graph.read("backup/unfinished_restore"):  # half a restore is not worth keeping
        return Path(kept) if kept else None
    if not copying.node_ids(session.graph) and not own_files(session.home):
        return None
    return keep_replaced(session.graph, session.home)


def _set_aside_broken_store(session: Session) -> Path | None:
    """A store on which the private server does not start is what a backup is for."""
    data = session.server.folder / "data"
    try:
        _ = session.graph
    except StartError:
        if not data.is_dir():
            raise
    else:
        return None
    data.rename(kept := new_folder(session.home) / "data")
    try:
        _ = session.graph
    except DatabaseError:  # the store was not to blame
        if data.exists():
            data.rename(kept.with_name("unused"))
        (session.server.folder / "first-start").unlink(missing_ok=True)
        kept.rename(data)
        raise
    return kept
