"""The public face of a graph. Heavy modules are imported by the methods that need them."""

from __future__ import annotations

import os
from collections import Counter
from collections.abc import Mapping, Sequence
from dataclasses import replace
from pathlib import Path
from typing import TYPE_CHECKING, Any

from lexgraph import progress
from lexgraph.errors import LexgraphError
from lexgraph.files.reading import File
from lexgraph.graph.runs import Run, last_run
from lexgraph.graph.sources import Source, held_sources
from lexgraph.languages import Language, LanguageName, load_language
from lexgraph.workspace.base import WorkspaceBase

if TYPE_CHECKING:
    from lexgraph.curation.corrections import Correction
    from lexgraph.graph.queries import Rows
    from lexgraph.lexicon import Lexicon
    from lexgraph.propagation.runner import Seeds
    from lexgraph.propagation.task import MethodName, Order, Settings
    from lexgraph.workspace.ingestion import Ingested
    from lexgraph.workspace.inspection import WordReport
    from lexgraph.workspace.summary import Summary

SeedsGiven = File | Mapping[str, float] | None


class Workspace(WorkspaceBase):
    """A graph of words with their sources, seeds, ratings, corrections and scores.

    With no arguments it is the one under `LEXGRAPH_HOME`, whose private Neo4j starts on first use.
    `uri` (or `LEXGRAPH_URI`) names another Neo4j. `lang` is a code or the path of a language file,
    and may be left out where the graph holds one language.
    """

    def build(
        self,
        lang: LanguageName | None = None,
        *,
        sources: Sequence[File] = (),
        seeds: SeedsGiven = None,
        method: MethodName | None = None,
        glosses: bool | None = None,
        output: File | None = None,
        force: bool = False,
    ) -> Summary:
        """Fetch and ingest `sources`, or else the language's own, propagate, and write `output`."""
        from lexgraph.files.writing import check_output
        from lexgraph.lexicon.formats import format_for
        from lexgraph.propagation import runner

        language = self.language(lang)
        settings = runner.choose_settings({"method": method, "glosses": glosses}, None)
        given_seeds = None if seeds is None else runner.read_seeds(seeds)
        if output is not None:
            check_output(output, force)
        wanted = [sources] if isinstance(sources, str | os.PathLike) else list(sources or language.sources)
        if wanted:
            self.ingest(*wanted, lang=language)
        elif not self.source_names(language.code):
            raise LexgraphError(
                f"There is no default source for {language.code}. Name a dictionary with --source."
            )
        with self.writing() as graph:
            last = last_run(graph, language.code)
            if given_seeds is None and last and last.seeds_from:
                progress.note(f"Keeping the last run's seeds, from {last.seeds_from}.")
            summary = self._run(language, settings, given_seeds or runner.choose_seeds(graph, language, last))
        if output is None:
            return summary
        summary.lexicon.save(output, format_for(output), force)
        return replace(summary, output=Path(output))

    def ingest(
        self,
        *sources: File,
        lang: LanguageName | None = None,
        format: str | None = None,
        encoding: str | None = None,
        columns: str | None = None,
        definition_lang: str | None = None,
        licence: str | None = None,
        cite: str | None = None,
        reread: bool = False,
    ) -> list[Ingested]:
        """Load files or catalogue names. A file that has changed replaces what it brought before.

        `reread` reads a source that is held already, so that its rule counts can be reported.
        """
        from lexgraph.workspace.ingestion import IngestOptions, check_given, ingest

        for source in sources:
            check_given(str(source))
        language = self.language(lang)
        options = IngestOptions(format, encoding, columns, definition_lang, licence, cite)
        with self.writing() as graph:
            results = [ingest(graph, str(source), language, options, reread) for source in sources]
        self.remember(language)
        return results

    def forget(self, source: File, lang: LanguageName | None = None) -> list[Source]:
        """Take out a source, named as it was to `ingest`, and all that no other source holds."""
        from lexgraph.workspace.ingestion import forget

        with self.writing() as graph:
            return forget(graph, str(source), load_language(lang, self.home).code if lang else None)

    def sources(self) -> list[Source]:
        """The sources that the graph holds."""
        return held_sources(self.graph)

    def propagate(
        self,
        lang: LanguageName | None = None,
        *,
        seeds: SeedsGiven = None,
        method: MethodName | None = None,
        depth: int | None = None,
        order: Order | None = None,
        undirected: bool | None = None,
        decay: float | None = None,
        glosses: bool | None = None,
        defaults: bool = False,
        encoding: str | None = None,
    ) -> Summary:
        """Score every word. What is left out is as in the last run, or with `defaults` as in a first one."""
        from lexgraph.propagation import runner

        options: dict[str, Any] = {"method": method, "depth": depth, "order": order, "undirected": undirected}
        options |= {"decay": decay, "glosses": glosses}
        given_seeds = None if seeds is None else runner.read_seeds(seeds, encoding)
        language = self.language(lang)
        with self.writing() as graph:
            last = None if defaults else last_run(graph, language.code)
            settings = runner.choose_settings(options, last)
            chosen = given_seeds or runner.choose_seeds(graph, language, last)
            if last and (note := runner.what_is_repeated(last, settings, options, given_seeds is None)):
                progress.note(note)
            return self._run(language, settings, chosen)

    def last_run(self, lang: LanguageName | None = None) -> Run | None:
        """The record of the newest run: its settings, sources and whether it is stale."""
        return last_run(self.graph, self.code(lang))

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

    def correct(
        self,
        word: str,
        lang: LanguageName | None = None,
        *,
        polarity: float | None = None,
        unlink: str | None = None,
        new: bool = False,
    ) -> Correction:
        """Set a word's polarity, or cut its link to another word. `new` admits a word that no source has."""
        from lexgraph.curation.corrections import checked_correction, store_corrections

        code = self.code(lang)
        with self.writing() as graph:
            correction = checked_correction(graph, self.source_names(code), code, word, polarity, unlink, new)
            store_corrections(graph, [correction])
            self.refresh_lexicon(code)
        return correction

    def undo(
        self, word: str, lang: LanguageName | None = None, *, unlink: str | None = None
    ) -> list[Correction]:
        """Undo a word's corrections, or only the cut between it and `unlink`."""
        from lexgraph.curation.corrections import undo_corrections

        code = self.code(lang)
        with self.writing() as graph:
            undone = undo_corrections(graph, code, word, unlink)
            self.refresh_lexicon(code)
        return undone

    def corrections(self, lang: LanguageName | None = None) -> list[Correction]:
        """The corrections of one language, or of all."""
        from lexgraph.curation.corrections import list_corrections

        return list_corrections(self.graph, self.code(lang) if lang else None)

    def save_corrections(self, output: File, lang: LanguageName | None = None, *, force: bool = False) -> int:
        """Write the corrections as a sorted CSV file, which suits git. Returns how many."""
        from lexgraph.curation.corrections import write_corrections
        from lexgraph.files.writing import open_output

        corrections = self.corrections(lang)
        with open_output(output, force) as stream:
            write_corrections(corrections, stream)
        return len(corrections)

    def apply_corrections(
        self, file: File, lang: LanguageName | None = None, *, encoding: str | None = None
    ) -> list[Correction]:
        """Add the corrections of a file that `save_corrections` or a person wrote."""
        from lexgraph.curation.corrections import read_corrections, store_corrections

        corrections = read_corrections(file, lambda: self.code(lang), encoding)
        with self.writing() as graph:
            store_corrections(graph, corrections)
            for code in sorted({each.lang for each in corrections}):
                self.refresh_lexicon(code)
        return corrections

    def _run(self, language: Language, settings: Settings, seeds: Seeds) -> Summary:
        from lexgraph.propagation import runner
        from lexgraph.workspace.summary import Summary

        task = runner.prepare(self.graph, language, settings, seeds.values)
        run, outcome = runner.run(task, seeds)
        previous = self.current_lexicon(language.code)
        lexicon = self.write_current_lexicon(language.code)
        self.remember(language)
        self.graph.write("propagate/finish_run", lang=run.lang, number=run.number)
        counts: Counter[tuple[int | None, str]] = Counter(
            (each.distance, each.label) for each in outcome.words.values()
        )
        unreached = len(task.words.keys() - outcome.words.keys())
        return Summary(
            replace(run, complete=True), lexicon, previous, counts, unreached, outcome.contradicted
        )
