"""Where a workspace and the shared downloads live."""

import os
from pathlib import Path

import platformdirs


def home_folder(given: str | os.PathLike[str] | None = None) -> Path:
    default = platformdirs.user_data_dir("lexgraph", appauthor=False)
    return Path(given or os.environ.get("LEXGRAPH_HOME") or default).expanduser().resolve()


def cache_folder() -> Path:
    default = platformdirs.user_cache_dir("lexgraph", appauthor=False)
    return Path(os.environ.get("LEXGRAPH_CACHE") or default).expanduser().resolve()


def lexicons_folder(home: Path) -> Path:
    """Holds `<lang>.tsv`, the current default export of each language, so scoring needs no database."""
    return home / "lexicons"
