"""Lexicons of sentiment and other concepts, from ten words and a dictionary."""

from importlib import import_module
from typing import TYPE_CHECKING, Any

from lexgraph.errors import InputError, LexgraphError
from lexgraph.model import Entry
from lexgraph.version import __version__

if TYPE_CHECKING:
    from lexgraph.lexicon import Lexicon
    from lexgraph.reporting.sampling import sample
    from lexgraph.scale_set import Scales
    from lexgraph.workspace import Workspace

__all__ = ["Entry", "InputError", "LexgraphError", "Lexicon", "Scales", "Workspace", "__version__", "sample"]

_MODULES = {
    "sample": "lexgraph.reporting.sampling",
    "Lexicon": "lexgraph.lexicon",
    "Scales": "lexgraph.scale_set",
    "Workspace": "lexgraph.workspace",
}


def __getattr__(name: str) -> Any:
    # Imported on first use, so that scoring text never pays for the database driver.
    if name in _MODULES:
        return getattr(import_module(_MODULES[name]), name)
    raise AttributeError(f"module 'lexgraph' has no attribute {name!r}")
