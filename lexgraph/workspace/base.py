"""What every operation on a workspace stands on: its connection, its lock and its languages."""

from __future__ import annotations

import os
import shutil
import threading
from collections.abc import Collection, Iterator
from contextlib import contextmanager
from pathlib import Path
from typing import Any, Self

import neo4j

from lexgraph import progress
from lexgraph.errors import LexgraphError
from lexgraph.files.reading import File
from lexgraph.folders import home_folder, lexicons_folder
from lexgraph.graph import schema
from lexgraph.graph.connecting import outside_connection, private_connection
from lexgraph.graph.gateway import Graph
from lexgraph.graph.runs import Run, last_run, readable_run
from lexgraph.graph.sources import Source, held_sources, require_complete, visible_to
from lexgraph.languages import Language, LanguageName, load_language, remembered_file
from lexgraph.server.private import PrivateServer


class WorkspaceBase:
    def __init__(
        self,
        home: File | None = None,
        *,
        uri: str | None = None,
        user: str | None = None,
        password: str | None = None,
        database: str | None = None,
    ) -> None:
        self.home = home_folder(home)
        self.server = PrivateServer(self.home)
        uri = uri or os.environ.get("LEXGRAPH_URI")
        self._outside = outside_connection(uri, user, password, database) if uri else None
        self._graph: Graph | None = None
        self._writer = threading.local()
        self.is_restoring = False

    def __enter__(self) -> Self:
        return self

    def __exit__(self, *_: object) -> None:
        self.close()

    def __del__(self) -> None:
        self.close()

    def close(self) -> None:
        """Close the connection. The private server runs on until it has been idle for a while."""
        if graph := getattr(self, "_graph", None):
            self._graph = None
            graph.close()

    @property
    def is_private(self) -> bool:
        return self._outside is None

    @property
    def graph(self) -> Graph:
        if self._graph and self._graph.lost:
            self.close()
        if self._graph is None:
            graph = Graph(self._outside or private_connection(self.server))
            try:
                schema.check_ownership(graph)
                if not self.is_restoring:
                    schema.require_restored(graph)
            except BaseException:
                graph.close()
                raise
            self._graph = graph
        return self._graph

    def driver(self) -> neo4j.Driver:
        """A neo4j driver of your own, signed in and connected. Close it when you are done."""
        driver = self.graph.connection.open_driver(retry_seconds=30)
        driver.verify_connectivity()  # an open connection keeps the private server from stopping
        return driver

    def py2neo(self) -> Any:
        """A py2neo `Graph`. It needs the `py2neo` extra; py2neo is no longer maintained."""
        try:
            import py2neo
        except ImportError:
            raise LexgraphError(
                'py2neo is not installed. In the clone, run: pip install ".[py2neo]"'
            ) from None
        connection = self.graph.connection
        return py2neo.Graph(connection.uri, auth=connection.auth, name=connection.database)

    @contextmanager
    def writing(self) -> Iterator[Graph]:
        """Be the graph's one writer for the block. Blocks may nest."""
        if getattr(self._writer, "holds_lock", False):
            yield self.graph
            return
        with schema.writing(graph := self.graph):
            self._writer.holds_lock = True
            try:
                yield graph
            finally:
                self._writer.holds_lock = False

    @contextmanager
    def reading(self, lang: str) -> Iterator[tuple[list[str], Run | None]]:
        """A language's sources and last run, for a block that must see one complete state."""
        sources = visible_to(lang, self.sources())
        if not sources:
            raise LexgraphError(
                f"The graph holds no source for {lang}. Start with `lexgraph build --lang {lang}`."
            )
        require_complete(sources, for_reading=True)
        run = readable_run(self.graph, lang)
        yield [source.name for source in sources], run
        now = last_run(self.graph, lang)
        still_whole = {each.name for each in self.sources() if each.state in ("complete", "loading")}
        if now != run or any(source.name not in still_whole for source in sources):
            raise LexgraphError("Another command changed the graph while it was read. Run this one again.")

    def warn_of_unfinished_work(self) -> None:
        pending = [source.unfinished for source in self.sources() if source.state != "complete"]
        runs = (last_run(self.graph, lang) for lang in self.languages())
        for message in (*pending, *(run.unfinished for run in runs if run and not run.complete)):
            progress.warn(message)

    def sources(self) -> list[Source]:
        """The sources that the graph holds."""
        if self.is_private and not self.server.has_store:  # no need to fetch and start Neo4j to see that
            return []
        return held_sources(self.graph)

    def languages(self) -> list[str]:
        """The codes of the languages that have a source."""
        return sorted({lang for source in self.sources() for lang in source.given_for})

    def language(self, lang: LanguageName | None) -> Language:
        if lang is not None:
            return load_language(lang, self.home)
        code = self.code(None)
        own_file = remembered_file(self.home, code)
        return load_language(own_file if own_file.is_file() else code, self.home)

    def code(self, lang: LanguageName | None) -> str:
        if lang is not None:
            return load_language(lang, self.home).code
        held = self.languages()
        if len(held) == 1:
            return held[0]
        if held:
            raise LexgraphError(f"The graph holds {', '.join(held)}. Say which with --lang.")
        raise LexgraphError("The graph holds no language yet. Name one, as in `lexgraph build --lang en`.")

    def source_names(self, lang: str) -> list[str]:
        return [source.name for source in visible_to(lang, self.sources())]

    def remember(self, language: Language) -> None:
        """Keep a copy of a user's language file, so that later commands can give just its code."""
        from lexgraph.files.writing import replacing

        if language.own_file:
            with replacing(remembered_file(self.home, language.code)) as copy:
                shutil.copyfile(language.own_file, copy)

    def current_file(self, lang: str) -> Path:
        return lexicons_folder(self.home) / f"{lang}.tsv"

    def show_corrections(self, lang: str, undone: Collection[str] = ()) -> None:
        """Bring the corrected words up to date in the current lexicon file."""
        from lexgraph.graph.results import read_entries
        from lexgraph.workspace.current import patch_current, write_current

        run = last_run(self.graph, lang)
        if run is None:
            return
        file, sources = self.current_file(lang), self.source_names(lang)
        if file.is_file():
            forms = {*undone, *(form for form, _ in self.graph.value("read/corrected_polarities", lang=lang))}
            patch_current(file, forms, read_entries(self.graph, lang, sources, False, sorted(forms)))
        elif run.complete and sources:
            # As when the graph is another Neo4j's, and was built from another machine.
            write_current(file, read_entries(self.graph, lang, sources, with_neutral=False))
