"""Each operation from start to end. A module is imported on first use, so that a command starts quickly."""

from importlib import import_module
from typing import TYPE_CHECKING

if TYPE_CHECKING:
    from lexgraph.operations import annotation as annotation
    from lexgraph.operations import backups as backups
    from lexgraph.operations import building as building
    from lexgraph.operations import bundling as bundling
    from lexgraph.operations import correcting as correcting
    from lexgraph.operations import crawling as crawling
    from lexgraph.operations import current_lexicon as current_lexicon
    from lexgraph.operations import exploring as exploring
    from lexgraph.operations import exporting as exporting
    from lexgraph.operations import ingestion as ingestion
    from lexgraph.operations import inspection as inspection
    from lexgraph.operations import keeping as keeping
    from lexgraph.operations import reviewing as reviewing
    from lexgraph.operations import saving as saving
    from lexgraph.operations import scale_bundling as scale_bundling
    from lexgraph.operations import scale_curation as scale_curation
    from lexgraph.operations import scale_files as scale_files
    from lexgraph.operations import scale_review as scale_review
    from lexgraph.operations import scale_runs as scale_runs
else:

    def __getattr__(name: str) -> object:
        if name.startswith("_"):
            raise AttributeError(name)
        return import_module(f"{__name__}.{name}")
