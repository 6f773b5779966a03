"""The public face of a graph. Each method hands the open graph to an operation."""

from __future__ import annotations

import os
from collections.abc import Callable, Mapping, Sequence
from pathlib import Path
from typing import TYPE_CHECKING, Any, Self, overload

import neo4j

from lexgraph import operations
from lexgraph.errors import Arg, LexgraphError
from lexgraph.files.inputs import File
from lexgraph.files.languages import Language, LanguageName
from lexgraph.graph.runs import last_run
from lexgraph.model import Run, Source
from lexgraph.model.scale import ScaleNames, ScaleRun, one_scale, other_scales, scale_names
from lexgraph.operations.session import Session

if TYPE_CHECKING:
    from lexgraph.curation.corrections import Correction
    from lexgraph.graph.kept_runs import KeptRun
    from lexgraph.graph.queries import Rows
    from lexgraph.lexicon import Lexicon
    from lexgraph.operations.seeds import SeedsGiven
    from lexgraph.propagation.task import OnLevel
    from lexgraph.summary import ScaleSummary, Summary


class Workspace:
    """A graph of words with their sources, seeds, ratings, corrections and scores.

    With no arguments it is the one under `LEXGRAPH_HOME`, whose private Neo4j starts on first use.
    `uri` (or `LEXGRAPH_URI`) names another Neo4j. `lang` is a code or the path of a language file,
    and may be left out where the graph holds one language.
    """

    def __init__(
        self,
        home: File | None = None,
        *,
        uri: str | None = None,
        user: str | None = None,
        password: str | None = None,
        database: str | None = None,
    ) -> None:
        self._session = Session(home, uri, user, password, database)
        self.home, self.server = self._session.home, self._session.server

    def __enter__(self) -> Self:
        return self

    def __exit__(self, *_: object) -> None:
        self.close()

    def close(self) -> None:
        """Close the connection. The private server runs on until it has been idle for a while."""
        self._session.close()

    @overload
    def build(
        self, lang: LanguageName | None = None, *, scale: str | Sequence[str], **options: Any
    ) -> ScaleSummary: ...
    @overload
    def build(self, lang: LanguageName | None = None, **options: Any) -> Summary: ...
    def build(
        self,
        lang: LanguageName | None = None,
        *,
        sources: Sequence[File] = (),
        seeds: SeedsGiven = None,
        output: File | Callable[[list[str]], File] | None = None,
        encoding: str | None = None,
        force: bool = False,
        scale: ScaleNames = None,
        seeds_lang: str | None = None,
        size: int | None = None,
        **settings: Any,
    ) -> Summary | ScaleSummary:
        """Ingest `sources`, or the language's own, `propagate` with the `settings`, and write `output`."""
        listed = [sources] if isinstance(sources, str | os.PathLike) else sources
        given = self.language(lang), listed, seeds, settings, output, encoding, force
        request = operations.scale_runs.ScaleRequest(scale_names(scale), seeds_lang, size)
        return _summary(operations.building.build(self._session, *given, request))

    def ingest(
        self, *sources: File, lang: LanguageName | None = None, reread: bool = False, **options: Any
    ) -> list[operations.ingestion.Ingested]:
        """Load files or catalogue names. A file that has changed replaces what it brought before.

        The options are `format`, `encoding`, `columns`, `definition_lang`, `licence`, `cite` and
        `min_reliability`. `reread` reads a source that is held already, to report its rule counts.
        """
        given = operations.ingestion.IngestOptions(**options)
        return operations.ingestion.ingest_all(self._session, sources, self.language(lang), given, reread)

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
    ) -> operations.crawling.Crawled[Summary]:
        """Look the seeds up in an online dictionary, then the words that define them, and vote."""
        given = site, self.language(lang), seeds, depth, contact, refresh, encoding
        done = operations.crawling.crawl(self._session, *given)
        facts: dict[str, Any] = vars(done) | {"summary": _summary(done.summary)}
        return operations.crawling.Crawled(**facts)

    def forget(self, source: File, lang: LanguageName | None = None) -> list[Source]:
        """Take out a source, named as it was to `ingest`, and all that no other source holds."""
        return operations.ingestion.forget(
            self._session, str(source), self._session.code(lang) if lang else None
        )

    @overload
    def propagate(
        self, lang: LanguageName | None = None, *, scale: str | Sequence[str], **options: Any
    ) -> ScaleSummary: ...
    @overload
    def propagate(self, lang: LanguageName | None = None, **options: Any) -> Summary: ...
    def propagate(
        self,
        lang: LanguageName | None = None,
        *,
        seeds: SeedsGiven = None,
        defaults: bool = False,
        encoding: str | None = None,
        keep: str | None = None,
        steps: OnLevel | None = None,
        scale: ScaleNames = None,
        seeds_lang: str | None = None,
        size: int | None = None,
        **settings: Any,
    ) -> Summary | ScaleSummary:
        """Score every word. What is left out is as in the last run, or with `defaults` as in a first one.

        The settings are `method`, `depth`, and the method's own, named as the command's options are.
        With `keep` the scores are only kept under that name, unless the language has none yet.
        `steps` is called with each level as it ends.

        With `scale`, or with seeds that name their scales, those are made and sentiment stays as it is.
        `seeds_lang` is the seeds' language if it is another, and `size` the most words of a category.
        """
        request = operations.scale_runs.ScaleRequest(scale_names(scale), seeds_lang, size)
        given = self._language_of(lang, scale), seeds, settings, defaults, encoding, keep, steps
        return _summary(operations.building.propagate(self._session, *given, request))

    def scales(self, lang: LanguageName | None = None) -> list[ScaleRun]:
        """The record of each scale other than sentiment, of one language or of all."""
        return operations.scale_curation.listed(self._session, lang)

    def drop_scale(self, name: str, lang: LanguageName | None = None) -> list[str]:
        """Remove a scale's values, seeds and corrections. Returns the names of those that went."""
        return operations.scale_curation.drop(self._session, scale_names(name), lang)

    def _language_of(self, lang: LanguageName | None, scale: ScaleNames) -> Language:
        names = other_scales(scale)
        return (
            operations.scale_curation.language_of(self._session, lang, names)
            if names
            else self.language(lang)
        )

    def sources(self) -> list[Source]:
        """The sources that the graph holds."""
        return self._session.sources()

    def languages(self) -> list[str]:
        """The codes of the languages that have a source."""
        return self._session.languages()

    def language(self, lang: LanguageName | None = None) -> Language:
        """What a code or a file stands for here: its `code`, `seeds` and `sources`."""
        return self._session.language(lang)

    def last_run(self, lang: LanguageName | None = None) -> Run | None:
        """The record of the newest run: its settings, sources and whether it is stale."""
        return last_run(self._session.graph, self._session.code(lang))

    def keep_run(self, name: str, lang: LanguageName | None = None) -> KeptRun:
        """Keep the last run's scores, as `polarity_NAME` and the like on the words."""
        return operations.keeping.keep(self._session, name, self._session.code(lang))

    def kept_runs(self, lang: LanguageName | None = None) -> list[KeptRun]:
        """The kept runs of one language, or of all."""
        return operations.keeping.listed(self._session, self._session.code(lang) if lang else None)

    def drop_run(self, name: str, lang: LanguageName | None = None) -> None:
        """Remove a kept run's scores."""
        operations.keeping.drop(self._session, name, self._session.code(lang))

    def lexicon(
        self,
        lang: LanguageName | None = None,
        *,
        all: bool = False,
        min_reliability: float | None = None,
        pos: str | None = None,
        run: str | None = None,
        scale: str | None = None,
    ) -> Lexicon:
        """The words fit for use, or with `all` every word reached. `run` names a kept run."""
        from lexgraph.lexicon import Lexicon, ScaleLexicon

        selection = operations.exporting.Selection(all, min_reliability, pos)
        if name := one_scale(scale):
            language = self._language_of(lang, name)
            scales = operations.exporting.selected_scales(self._session, language, [name], selection)
            return ScaleLexicon(scales[name], language, name)
        if (
            not run
            and (shipped := operations.exporting.shipped_entries(self._session, lang, selection)) is not None
        ):
            return Lexicon(shipped, "en")
        code = self._session.code(lang)
        return Lexicon(operations.exporting.selected_entries(self._session, code, selection, run), code)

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
        scale: ScaleNames = None,
    ) -> int:
        """Write the lexicon in a format of `lexgraph export`, or the edges (relations). Returns the rows."""
        selection = operations.exporting.Selection(all, min_reliability, pos)
        if other_scales(scale):
            given = self._language_of(lang, scale), scale_names(scale), output, format, selection, force
            return operations.exporting.export_scales(self._session, *given)
        return operations.exporting.export(self._session, lang, output, format, selection, force)

    def bundle(
        self, folder: File, lang: LanguageName | None = None, *, force: bool = False, scale: ScaleNames = None
    ) -> list[Path]:
        """Write what a data deposit needs, with the commands that rebuild the same bytes."""
        if other_scales(scale):
            given = self._language_of(lang, scale), scale_names(scale), Path(folder), force
            return operations.scale_bundling.write_bundle(self._session, *given)
        return operations.bundling.write_bundle(self._session, self.language(lang), Path(folder), force)

    def inspect(
        self, word: str, lang: LanguageName | None = None, *, scale: str | None = None
    ) -> operations.inspection.WordReport:
        """A word's values, senses and neighbours, and why it got its score, or its value on a `scale`."""
        return operations.inspection.inspect(
            self._session, word, self._language_of(lang, scale).code, one_scale(scale)
        )

    def query(self, cypher: str, parameters: Mapping[str, Any] | None = None, *, write: bool = False) -> Rows:
        """Run Cypher, or a saved query by its name. It may only read, unless `write` is set."""
        return operations.exploring.query(self._session, cypher, parameters or {}, write)

    def browser_url(
        self, word: str | None = None, lang: LanguageName | None = None, *, scale: str | None = None
    ) -> str:
        """The address of the private server's Browser, with a query for the word's neighbourhood."""
        lang = self._language_of(lang, scale) if scale else lang
        return operations.exploring.browser_url(self._session, word, lang, one_scale(scale))

    def correct(
        self,
        word: str,
        lang: LanguageName | None = None,
        *,
        polarity: float | None = None,
        unlink: str | None = None,
        new: bool = False,
        pos: str | None = None,
        scale: str | None = None,
    ) -> Correction:
        """Set a word's polarity, or cut its link to another word. `new` admits a word that no source has.

        The forms of one part of speech follow the polarity: `pos`, or else the word's commonest.
        On a `scale`, the polarity is the word's value, and 0 drops it.
        """
        if name := one_scale(scale):
            if polarity is None or unlink or pos:
                cure = "Give just that. A link that is cut without {} is cut for every scale.", Arg("scale")
                raise LexgraphError("On a scale, a correction is a word's value.", *cure)
            return operations.scale_curation.correct(self._session, lang, name, {word: polarity}, new)[0]
        return operations.correcting.correct(
            self._session, word, self._session.code(lang), polarity, unlink, new, pos
        )

    def undo(
        self,
        word: str,
        lang: LanguageName | None = None,
        *,
        unlink: str | None = None,
        only_polarity: bool = False,
        scale: str | None = None,
    ) -> list[Correction]:
        """Undo a word's corrections: all, or only the cut between it and `unlink`, or only its polarity."""
        if name := one_scale(scale):
            return operations.scale_curation.undo(self._session, lang, name, word)
        return operations.correcting.undo(
            self._session, word, self._session.code(lang), unlink, only_polarity
        )

    def corrections(self, lang: LanguageName | None = None, *, scale: str | None = None) -> list[Correction]:
        """The corrections of one language, or of all."""
        if name := one_scale(scale):
            return operations.scale_curation.corrections(self._session, lang, name)
        return operations.correcting.listed(self._session, lang)

    def save_corrections(
        self, output: File, lang: LanguageName | None = None, *, force: bool = False, scale: str | None = None
    ) -> int:
        """Write the corrections as a sorted CSV file, which suits git. Returns how many."""
        if name := one_scale(scale):
            return operations.scale_curation.save(self._session, output, lang, name, force)
        return operations.correcting.save(self._session, output, lang, force)

    def apply_corrections(
        self,
        file: File,
        lang: LanguageName | None = None,
        *,
        encoding: str | None = None,
        scale: str | None = None,
    ) -> list[Correction]:
        """Add the corrections of a file that `save_corrections` or a person wrote."""
        if name := one_scale(scale):
            return operations.scale_curation.apply(self._session, file, lang, name, encoding)
        return operations.correcting.apply(self._session, file, lang, encoding)

    def review(
        self,
        lang: LanguageName | None = None,
        *,
        texts: File | None = None,
        column: str | None = None,
        encoding: str | None = None,
        scale: str | None = None,
    ) -> operations.reviewing.Review | operations.scale_review.ScaleReview:
        """The words whose answer would help most, as questions. With `texts`, those that matter there."""
        if name := one_scale(scale):
            given = self._language_of(lang, name), name, texts, column, encoding
            return operations.scale_review.ScaleReview(self._session, *given)
        return operations.reviewing.Review(self._session, self.language(lang), texts, column, encoding)

    @property
    def annotate(self) -> operations.annotation.Annotation:
        """The `annotate` commands: candidates, sheets, import, agreement and neighbours."""
        return operations.annotation.Annotation(self._session)

    def translate(
        self, source: LanguageName, target: LanguageName, *, all: bool = False
    ) -> operations.annotation.Translated:
        """Carry rated senses to another language through shared synsets: to the first synonym, or to all."""
        return operations.annotation.translate(self._session, source, target, all=all)

    def backup(self, output: File, *, force: bool = False) -> None:
        """Write the whole workspace to one zip file, which holds no password."""
        operations.backups.back_up(self._session, output, force)

    def restore(self, backup: File) -> Path | None:
        """Replace the workspace with a backup, checked first. Returns where what it replaced is kept."""
        return operations.backups.restore(self._session, Path(backup))

    def driver(self) -> neo4j.Driver:
        """A neo4j driver of your own, signed in and connected. Close it when you are done."""
        driver = self._session.graph.connection.open_driver(retry_seconds=30)
        driver.verify_connectivity()  # an open connection keeps the private server from stopping
        return driver

    def py2neo(self) -> Any:
        """A py2neo `Graph`. It needs the `py2neo` extra; py2neo is no longer maintained."""
        try:
            import py2neo
        except ImportError:
            raise LexgraphError(
                "py2neo is not installed.", 'In the clone, run: pip install ".[py2neo]"'
            ) from None
        connection = self._session.graph.connection
        return py2neo.Graph(connection.uri, auth=connection.auth, name=connection.database)


def _summary(built: operations.building.Built | operations.scale_runs.ScalesBuilt) -> Summary | ScaleSummary:
    from lexgraph.summary import ScaleSummary, Summary

    return (Summary if isinstance(built, operations.building.Built) else ScaleSummary)(**vars(built))
