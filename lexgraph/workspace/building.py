"""The workspace's methods that make a lexicon."""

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
from lexgraph.graph.sources import Source
from lexgraph.languages import Language, LanguageName, load_language, remembered_file
from lexgraph.memory import without_cycle_collection
from lexgraph.workspace.base import WorkspaceBase

if TYPE_CHECKING:
    from lexgraph.propagation.runner import Seeds
    from lexgraph.propagation.task import MethodName, Order, Settings
    from lexgraph.workspace.crawling import Crawled
    from lexgraph.workspace.ingestion import Ingested
    from lexgraph.workspace.summary import Summary

SeedsGiven = File | Mapping[str, float] | None


class Building(WorkspaceBase):
    def build(
        self,
        lang: LanguageName | None = None,
        *,
        sources: Sequence[File] = (),
        seeds: SeedsGiven = None,
        method: MethodName | None = None,
        glosses: bool | None = None,
        output: File | None = None,
        encoding: str | None = None,
        force: bool = False,
    ) -> Summary:
        """Fetch and ingest `sources`, or else the language's own, propagate, and write `output`."""
        from lexgraph.files.writing import check_output
        from lexgraph.lexicon.formats import format_for
        from lexgraph.propagation import runner

        language = self.language(lang)
        settings = runner.choose_settings({"method": method, "glosses": glosses}, None)
        given_seeds = None if seeds is None else runner.read_seeds(seeds, encoding)
        if output is not None:
            check_output(output, force)
        wanted = [sources] if isinstance(sources, str | os.PathLike) else list(sources or language.sources)
        if not sources and Path(language.settings.file) == remembered_file(self.home, language.code):
            wanted = [] if self.source_names(language.code) else wanted  # the copy's paths lead nowhere
        if wanted:
            done = self.ingest(*wanted, lang=language, encoding=encoding if sources else None)
            named = {name for each in done for name in (each.source.name, *each.source.needs)}
            if others := [name for name in self.source_names(language.code) if name not in named]:
                progress.note(
                    f"Also using {', '.join(others)}, held from before; `lexgraph forget` drops a source."
                )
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
        min_reliability: float | None = None,
        reread: bool = False,
    ) -> list[Ingested]:
        """Load files or catalogue names. A file that has changed replaces what it brought before.

        `reread` reads a source that is held already, so that its rule counts can be reported.
        """
        from lexgraph.workspace.ingestion import IngestOptions, check_given, ingest

        for source in sources:
            check_given(str(source))
        language = self.language(lang)
        options = IngestOptions(format, encoding, columns, definition_lang, licence, cite, min_reliability)
        with self.writing() as graph:
            results = [ingest(graph, str(source), language, options, reread) for source in sources]
        self.remember(language)
        return results

    def crawl(
        self,
        site: File,
        lang: LanguageName | None = None,
        *,
        seeds: SeedsGiven = None,
        depth: int = 4,
        contact: str | None = None,
        refresh: bool = False,
        encoding: str | None = None,
    ) -> Crawled:
        """Look the seeds up in an online dictionary, then the words that define them, and vote."""
        from lexgraph.workspace.crawling import crawl

        return crawl(
            self, site, lang, seeds=seeds, depth=depth, contact=contact, refresh=refresh, encoding=encoding
        )

    def forget(self, source: File, lang: LanguageName | None = None) -> list[Source]:
        """Take out a source, named as it was to `ingest`, and all that no other source holds."""
        from lexgraph.workspace.ingestion import forget

        with self.writing() as graph:
            before = self.languages()
            removed = forget(graph, str(source), load_language(lang, self.home).code if lang else None)
            for code in set(before) - set(self.languages()):
                self.current_file(code).unlink(missing_ok=True)
        return removed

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

    def _run(self, language: Language, settings: Settings, seeds: Seeds) -> Summary:
        from lexgraph.graph.results import is_fit, read_entries
        from lexgraph.lexicon import Lexicon
        from lexgraph.propagation import runner
        from lexgraph.workspace.current import read_current, write_current
        from lexgraph.workspace.summary import Summary

        task = runner.prepare(self.graph, language, settings, seeds.values)
        earlier = last_run(self.graph, language.code)
        with without_cycle_collection():
            run, outcome = runner.run(task, seeds)
        file = self.current_file(run.lang)
        previous = read_current(file, run.lang) if earlier and earlier.stale else None
        write_current(file, entries := read_entries(self.graph, run.lang, task.sources, with_neutral=False))
        lexicon = Lexicon(filter(is_fit, entries), run.lang)
        moved = previous.diff(lexicon) if previous else None
        self.remember(language)
        self.graph.write("propagate/finish_run", lang=run.lang, number=run.number)
        counts: Counter[tuple[int | None, str]] = Counter(
            (each.distance, each.label) for each in outcome.words.values()
        )
        unreached = len(task.words.keys() - outcome.words.keys())
        return Summary(replace(run, complete=True), lexicon, moved, counts, unreached, outcome.contradicted)
