"""The public face of a graph. Its methods import heavy modules only when they are called."""

from pathlib import Path

from lexgraph.files.reading import File
from lexgraph.workspace.building import Building
from lexgraph.workspace.curating import Curating
from lexgraph.workspace.exploring import Exploring


class Workspace(Building, Exploring, Curating):
    """A graph of words with their sources, seeds, ratings, corrections and scores.

    With no arguments it is the one under `LEXGRAPH_HOME`, whose private Neo4j starts on first use.
    `uri` (or `LEXGRAPH_URI`) names another Neo4j. `lang` is a code or the path of a language file,
    and may be left out where the graph holds one language.
    """

    def backup(self, output: File, *, force: bool = False) -> None:
        """Write the whole workspace to one zip file, which holds no password."""
        from lexgraph.workspace.backups import back_up

        back_up(self, output, force)

    def restore(self, backup: File) -> Path | None:
        """Replace the workspace with a backup, checked first. Returns where what it replaced is kept."""
        from lexgraph.workspace.backups import restore

        return restore(self, Path(backup))
