"""Beside a workspace's current lexicon lies its stamp, which says of which graph and state it is."""

import json
import os
import re
from collections.abc import Sequence
from pathlib import Path
from typing import NamedTuple

from lexgraph.files.outputs import replacing

PRIVATE = "the private server"


class Stamp(NamedTuple):
    address: str = PRIVATE
    graph: str | None = None  # its identity
    run: int | None = None  # whose results the file holds; None where that is not known
    corrected: Sequence[str] = ()  # the words whose rows may differ from that run's
    pending: bool = False  # the graph may have changed, and the file not yet
    stale: str | None = None  # what has changed since that run


def address_of(uri: str | None = None, database: str | None = None) -> str:
    """Which graph is meant, by the arguments or else by the environment. It holds no login."""
    uri, database = uri or os.environ.get("LEXGRAPH_URI"), database or os.environ.get("LEXGRAPH_DATABASE")
    return f"{re.sub('//.*@', '//', uri)} {database or ''}".strip() if uri else PRIVATE


def stamp_file(lexicon: Path) -> Path:
    return lexicon.with_suffix(".stamp")


def read_stamp(lexicon: Path) -> Stamp | None:
    try:
        stamp = Stamp(**json.loads(stamp_file(lexicon).read_bytes()))
        return stamp._replace(corrected=tuple(stamp.corrected))
    except FileNotFoundError:
        return None
    except (ValueError, TypeError):
        return Stamp(pending=True)


def write_stamp(lexicon: Path, stamp: Stamp) -> None:
    with replacing(stamp_file(lexicon)) as scratch:
        scratch.write_text(json.dumps(stamp._asdict()))


def out_of_date(lexicon: Path, has_private_graph: bool) -> bool:
    """Whether the graph that is meant has other values. With none meant, the last one used will do."""
    stamp, meant = read_stamp(lexicon), address_of()
    if stamp is None:
        return False
    return stamp.pending or (stamp.address != meant and (meant != PRIVATE or has_private_graph))
