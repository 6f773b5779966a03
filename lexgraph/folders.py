"""Where a workspace, the shared downloads and the Cypher statements live."""

import os
from pathlib import Path

import platformdirs

_PACKAGE = Path(__file__).parent
# A wheel carries the folder inside the package; a checkout has it beside.
CYPHER_FOLDER = _PACKAGE / "cypher" if (_PACKAGE / "cypher").is_dir() else _PACKAGE.parent / "cypher"


def home_folder(given: str | os.PathLike[str] | None = None) -> Path:
    default = platformdirs.user_data_dir("lexgraph", appauthor=False)
    return Path(given or os.environ.get("LEXGRAPH_HOME") or default).expanduser().resolve()


def cache_folder() -> Path:
    default = platformdirs.user_cache_dir("lexgraph", appauthor=False)
    return Path(os.environ.get("LEXGRAPH_CACHE") or default).expanduser().resolve()


def lexicons_folder(home: Path) -> Path:
    """Holds `<lang>.tsv`, the current default export of each language, so scoring needs no database."""
    return home / "lexicons"


def scales_folder(home: Path, lang: str) -> Path:
    """The same for a language's other scales, as `<name>.tsv`."""
    return home / "scales" / lang
