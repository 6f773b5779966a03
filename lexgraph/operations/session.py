"""What an operation is handed: a workspace's folder, and its graph, which opens on first use."""

from __future__ import annotations

import json
import os
import shutil
import threading
from collections.abc import Iterator, Sequence
from contextlib import contextmanager, suppress
from functools import partial
from pathlib import Path

from lexgraph import progress
from lexgraph.errors import Arg, Call, LexgraphError
from lexgraph.files.inputs import File
from lexgraph.files.languages import Language, LanguageName, remembered_file
from lexgraph.files.lexicons.stamps import Stamp, address_of, read_stamp, write_stamp
from lexgraph.files.outputs import Output, replacing
from lexgraph.folders import home_folder, lexicons_folder, scales_folder
from lexgraph.graph import schema
from lexgraph.graph.gateway import Graph
from lexgraph.graph.held_scales import held_scales, scale_corrections
from lexgraph.graph.held_sources import held_sources, visible_to, whole_sources
from lexgraph.graph.migration import upgrade
from lexgraph.graph.runs import last_run, readable_run
from lexgraph.languages import checked_language
from lexgraph.model import Run, Source
from lexgraph.operations.backup_files import keep_replaced
from lexgraph.operations.connecting import outside_connection, private_connection
from lexgraph.scales.current_scales import state_file
from lexgraph.server.private import PrivateServer
from lexgraph.shipped.built_lexicons import built_languages


class Session:
    def __init__(
        self, home: File | None, uri: str | None, user: str | None, password: str | None, database: str | None
    ) -> None:
        self.home = home_folder(home)
        self.server = PrivateServer(self.home)
        uri = uri or os.environ.get("LEXGRAPH_URI")
        self._outside = outside_connection(uri, user, password, database) if uri else None
        self.address = address_of(uri, database)
        self._graph: Graph | None = None
        self._writer = threading.local()
        self.is_restoring = False

    def __del__(self) -> None:
        self.close()

    def close(self) -> None:
        if graph := getattr(self, "_graph", None):
            self._graph = None
            graph.close()

    @property
    def is_private(self) -> bool:
        return self._outside is None

    @property
    def has_graph(self) -> bool:
        """False where nothing can be stored yet, which takes no Neo4j to see."""
        return not self.is_private or self.server.has_store

    @property
    def graph(self) -> Graph:
        if self._graph and self._graph.lost:
            self.close()
        if self._graph is None:
            graph = Graph(self._outside or private_connection(self.server))
            try:
                stored_format = schema.check_ownership(graph)
                if not self.is_restoring:
                    schema.require_restored(graph)
                if stored_format not in (None, schema.FORMAT) and not graph.read("backup/unfinished_restore"):
                    upgrade(graph, partial(self._keep_before_migrating, graph))
            except BaseException:
                graph.close()
                raise
            self._graph = graph
        return self._graph

    def _keep_before_migrating(self, graph: Graph, stored_format: int) -> None:
        kept = keep_replaced(graph, self.home, stored_format)
        progress.note(f"The graph is brought to format {schema.FORMAT}. As it was, it is kept in {kept}")

    @contextmanager
    def writing(self) -> Iterator[Graph]:
        """Be the graph's one writer for the block. Blocks may nest."""
        if getattr(self._writer, "holds_lock", False):
            yield self.graph
            return
        if self._graph and self.is_private and not self.server.status():
            self.close()
        with schema.writing(graph := self.graph):
            self._writer.holds_lock = True
            try:
                yield graph
            finally:
                self._writer.holds_lock = False
                if not graph.lost:
                    with suppress(LexgraphError, OSError):  # they would hide the error that ended the block
                        self.stamp_stale()
        if self.is_private and not self.server.is_served:
            self.close()
            raise LexgraphError(f"{self.home} was replaced while this was written to it.", "Run it again.")

    def stamp_stale(self) -> None:
        """Scoring opens no graph, so it learns from a lexicon's stamp that the scores are stale."""
        for lang in built_languages(self.home):
            stamp, run = read_stamp(file := self.current_file(lang)), last_run(self.graph, lang)
            if stamp and run and run.complete and stamp.stale != run.stale and stamp.graph == self.identity():
                write_stamp(file, stamp._replace(stale=run.stale))
        for folder in scales_folder(self.home, "").glob("*/"):
            if read_stamp(state_file(self.home, folder.name)) == Stamp(self.address, self.identity()):
                self.write_scale_state(folder.name)

    def write_scale_state(self, lang: str) -> None:
        corrections, held = scale_corrections(self.graph, lang), held_scales(self.graph, lang)
        state = {run.name: {"stale": run.stale, "corrections": corrections.get(run.name, {})} for run in held}
        with replacing(state_file(self.home, lang)) as scratch:
            scratch.write_text(json.dumps(state))

    @contextmanager
    def reading(self, lang: str) -> Iterator[tuple[list[str], Run | None]]:
        """A language's sources and last run, for a block that must see one complete state."""
        sources = whole_sources(self.graph, lang, for_reading=True)
        run = readable_run(self.graph, lang)
        yield sources, run
        now = last_run(self.graph, lang)
        still_whole = {each.name for each in self.sources() if each.state in ("complete", "loading")}
        if now != run or not still_whole.issuperset(sources):
            raise LexgraphError("Another command changed the graph while it was read.", "Run this one again.")

    def sources(self) -> list[Source]:
        """The sources that the graph holds."""
        return held_sources(self.graph) if self.has_graph else []

    def languages(self) -> list[str]:
        """The codes of the languages that have a source."""
        return sorted({lang for source in self.sources() for lang in source.given_for})

    def counted_by_hand(self) -> list[str]:
        """The language that a person is propagating in Browser, which may have no source yet."""
        return list(self.graph.value("read/counted_by_hand")) if self.has_graph else []

    def language(self, lang: LanguageName | None) -> Language:
        if lang is not None:
            return checked_language(lang, self.home)
        code = self.code(None)
        own_file = remembered_file(self.home, code)
        return checked_language(own_file if own_file.is_file() else code, self.home)

    def code(self, lang: LanguageName | None) -> str:
        if lang is not None:
            return checked_language(lang, self.home).code
        held = self.languages() or self.counted_by_hand()
        if len(held) == 1:
            return held[0]
        if held:
            raise LexgraphError(f"The graph holds {', '.join(held)}.", "Say which with {}.", Arg("lang"))
        raise LexgraphError(
            "The graph holds no language yet.", "Name one, as in {}.", Call("build", lang="en")
        )

    def source_names(self, lang: str) -> list[str]:
        return [source.name for source in visible_to(lang, self.sources())]

    def remember(self, language: Language) -> None:
        """Keep a copy of a user's language file, so that later commands can give just its code."""
        if language.own_file:
            with replacing(remembered_file(self.home, language.code)) as copy:
                shutil.copyfile(language.own_file, copy)

    def identity(self) -> str:
        """Tells this graph from every other, and from a later one in the same place."""
        if (identity := self.graph.value("read/identity")) is None:
            with self.writing() as graph:
                identity = graph.value("read/identity")
        return str(identity)

    def output(
        self, file: File, kind: str, force: bool, lang: str | None = None, inputs: Sequence[File | None] = ()
    ) -> Output:
        return Output(file, kind, force, inputs, lambda: [self.identity(), lang])

    def current_file(self, lang: str) -> Path:
        return lexicons_folder(self.home) / f"{lang}.tsv"
