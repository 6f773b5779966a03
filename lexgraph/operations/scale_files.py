"""Keeping the files of a workspace's scales in step with the graph."""

import shutil
from collections.abc import Collection, Iterator
from contextlib import closing, contextmanager, suppress
from pathlib import Path

from lexgraph.errors import LexgraphError
from lexgraph.files.lexicons.scale_tables import write_table
from lexgraph.files.lexicons.stamps import Stamp, read_stamp, write_stamp
from lexgraph.files.outputs import replacing
from lexgraph.folders import scales_folder
from lexgraph.graph.held_scales import held_scales, scale_entries
from lexgraph.graph.lock import require_lock
from lexgraph.operations.session import Session
from lexgraph.scales.current_scales import state_file


@contextmanager
def followed_by_files(session: Session, lang: str, changed: Collection[str] = ()) -> Iterator[None]:
    """For a block that changes scales. Nothing scores with their files until these follow."""
    with session.writing():
        own = Stamp(session.address, session.identity())
        were_current = read_stamp(state := state_file(session.home, lang)) == own
        write_stamp(state, own._replace(pending=True))
        try:
            yield
        except LexgraphError:  # a refusal must not leave the files pending
            with suppress(LexgraphError):
                renew(session, lang)
            raise
        renew(session, lang, changed if were_current else None)


def renew(session: Session, lang: str, changed: Collection[str] | None = None) -> None:
    """Write the scales that have `changed`, or all. The caller holds the writer's lock."""
    folder, held = scales_folder(session.home, lang), held_scales(session.graph, lang)
    for run in held:
        if not (file := folder / f"{run.name}.tsv").is_file() or changed is None or run.name in changed:
            with replacing(file) as scratch, scratch.open("w", encoding="utf-8", newline="") as stream:
                write_table({run.name: scale_entries(session.graph, run)}, stream)
                require_lock()
    for file in folder.glob("*.tsv"):
        if file.stem not in {run.name for run in held}:
            file.unlink()
    session.write_scale_state(lang)
    write_stamp(state_file(session.home, lang), Stamp(session.address, session.identity()))


def renew_all(session: Session) -> None:
    """After a restore. The caller holds the writer's lock."""
    shutil.rmtree(scales_folder(session.home, ""), ignore_errors=True)
    for lang in {run.lang for run in held_scales(session.graph, None)}:
        renew(session, lang)


def renew_for_scoring(home: Path, lang: str) -> None:
    """From the graph that the environment names, or else the private one."""
    with closing(Session(home, None, None, None, None)) as session, session.writing():
        renew(session, lang)
