"""The workspace's methods that read results out."""

from __future__ import annotations

from collections.abc import Mapping
from pathlib import Path
from typing import TYPE_CHECKING, Any

from lexgraph.errors import LexgraphError
from lexgraph.files.reading import File
from lexgraph.languages import LanguageName
from lexgraph.workspace.base import WorkspaceBase

if TYPE_CHECKING:
    from lexgraph.graph.queries import Rows
    from lexgraph.lexicon import Lexicon
    from lexgraph.workspace.inspection import WordReport


class Exploring(WorkspaceBase):
    def lexicon(
        self,
        lang: LanguageName | None = None,
        *,
        all: bool = False,
        min_reliability: float | None = None,
        pos: str | None = None,
    ) -> Lexicon:
        """The words fit for use, or with `all` every word reached."""
        from lexgraph.workspace.exporting import Selection, read_lexicon

        return read_lexicon(self, self.code(lang), Selection(all, min_reliability, pos))

    def export(
        self,
        output: File = "-",
        lang: LanguageName | None = None,
        *,
        format: str | None = None,
        all: bool = False,
        min_reliability: float | None = None,
        pos: str | None = None,
        force: bool = False,
    ) -> int:
        """Write the lexicon (tsv, csv, pattern, vader) or the edges (relations). Returns the rows."""
        from lexgraph.workspace.exporting import Selection, export

        return export(self, self.code(lang), output, format, Selection(all, min_reliability, pos), force)

    def bundle(self, folder: File, lang: LanguageName | None = None, *, force: bool = False) -> list[Path]:
        """Write what a data deposit needs, with the commands that rebuild the same bytes."""
        from lexgraph.workspace.bundling import write_bundle

        return write_bundle(self, self.language(lang), Path(folder), force)

    def inspect(self, word: str, lang: LanguageName | None = None) -> WordReport:
        """A word's values, senses and neighbours, and why it got its score."""
        from lexgraph.workspace.inspection import inspect_word

        with self.reading(code := self.code(lang)) as (sources, run):
            return inspect_word(self.graph, word, code, sources, run)

    def query(self, cypher: str, parameters: Mapping[str, Any] | None = None, *, write: bool = False) -> Rows:
        """Run Cypher, or a saved query by its name. It may only read, unless `write` is set."""
        from lexgraph.graph.queries import run_query, saved_query

        values = dict(parameters or {})
        if saved := saved_query(cypher):
            lang = self.code(values.get("lang"))
            cypher, values = saved.cypher, saved.parameters({**values, "lang": lang})
        if write:
            with self.writing() as graph:
                return run_query(graph, cypher, values, write=True)
        self.warn_of_unfinished_work()
        return run_query(self.graph, cypher, values, write=False)

    def browser_url(self, word: str | None = None, lang: LanguageName | None = None) -> str:
        """The address of the private server's Browser, with a query for the word's neighbourhood."""
        from lexgraph.graph.queries import saved_queries
        from lexgraph.graph.words import require_form
        from lexgraph.server.browser import browser_url

        if not self.is_private:
            raise LexgraphError(
                "`browse` opens the private server. Open your server's own Browser, and paste "
                "the output of `lexgraph browse --style` and `lexgraph query neighbourhood --show`."
            )
        if word is None and lang is None and len(self.languages()) != 1:
            return browser_url(self.server.start(), None)
        code = self.code(lang)
        if word is None:
            return browser_url(self.server.start(), saved_queries()["seeds"].with_values({"lang": code}))
        form = require_form(self.graph, word, code, self.source_names(code))
        query = saved_queries()["neighbourhood"].with_values({"word": form, "lang": code})
        return browser_url(self.server.start(), query)
