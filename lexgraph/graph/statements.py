"""The Cypher statements, one a file under cypher/."""

from functools import cache
from pathlib import Path

_PACKAGE = Path(__file__).parent.parent
# A wheel carries the folder inside the package; a checkout has it beside.
FOLDER = _PACKAGE / "cypher" if (_PACKAGE / "cypher").is_dir() else _PACKAGE.parent / "cypher"


@cache
def statement(name: str) -> str:
    return (FOLDER / f"{name}.cypher").read_text(encoding="utf-8")


def names_in(folder: str) -> list[str]:
    return sorted(file.stem for file in (FOLDER / folder).glob("*.cypher"))
