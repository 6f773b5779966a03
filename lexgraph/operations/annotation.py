"""`Workspace.annotate` and `Workspace.translate`."""

from __future__ import annotations

import os
from collections.abc import Callable, Sequence
from dataclasses import dataclass
from pathlib import Path
from typing import TYPE_CHECKING

from lexgraph import progress
from lexgraph.curation.corpus.candidates import Candidates
from lexgraph.curation.corpus.sentences import Corpus
from lexgraph.curation.language_cells import check_held_codes
from lexgraph.curation.ratings import importing
from lexgraph.curation.ratings.agreement import BIN_WIDTH, Agreement, agreement
from lexgraph.curation.ratings.importing import Batch, RatingChange
from lexgraph.curation.ratings.table import anonymous, read_ratings, write_ratings
from lexgraph.curation.ratings.translation import (
    followed_by_translations,
    sheet_of,
    translatable,
    translations,
)
from lexgraph.curation.sheets.making import SheetMaker
from lexgraph.curation.sheets.questions import Wanted, draw_sample, read_wanted
from lexgraph.curation.sheets.sheet import Destination, Sheet
from lexgraph.errors import Arg, Call, LexgraphError, Message, quoted
from lexgraph.files.inputs import File
from lexgraph.files.languages import LanguageName
from lexgraph.files.lexicons import read_entries
from lexgraph.files.outputs import Output
from lexgraph.graph.held_ratings import held_ratings
from lexgraph.graph.held_sources import held_sources, whole_sources
from lexgraph.model import Rating, folded, required_part_of_speech
from lexgraph.operations.exporting import Selection, selected_entries
from lexgraph.operations.ingestion import IngestOptions, ingest
from lexgraph.operations.session import Session

if TYPE_CHECKING:
    from lexgraph.curation.corpus.neighbours import Neighbours, Order

Files = File | Sequence[File]


@dataclass(frozen=True)
class Written:
    sheet: Sheet
    files: list[Path]
    neighbours: Neighbours | None = None


@dataclass(frozen=True)
class Translated:
    rated: int  # senses of the first language
    carried: int  # those of them that found a word in the second
    senses: int
    words: int


class Annotation:
    """The `annotate` commands. A corpus is a file, a folder or a list of them."""

    def __init__(self, session: Session) -> None:
        self._session = session

    def candidates(
        self,
        corpus: Files,
        lang: LanguageName | None = None,
        *,
        pos: str = "adj",
        min_count: int = 5,
        top: int | None = None,
        column: str | None = None,
        encoding: str | None = None,
    ) -> Candidates:
        """The corpus's frequent words of one part of speech, with their senses."""
        texts, pos = _corpus(corpus, column, encoding), required_part_of_speech(pos)
        return self._maker(lang).candidates(texts, pos, min_count, top)

    def sheet(
        self,
        words: File | None = None,
        lang: LanguageName | None = None,
        *,
        corpus: Files = (),
        sample: int | None = None,
        by_distance: bool = False,
        seed: int = 0,
        lexicon: File | None = None,
        raters: Sequence[str] = (),
        pos: str | None = None,
        senses: int | None = None,
        output: File | None = None,
        format: str | None = None,
        column: str | None = None,
        encoding: str | None = None,
        force: bool = False,
    ) -> Written:
        """Write a sheet on a file's `words`, a `corpus`'s candidates, or a `sample` of a lexicon."""
        if (words is None and sample is None and not corpus) or (words is not None and sample is not None):
            raise LexgraphError(
                Message(
                    "Say what to rate: give a file of words, or {}, or {} N.", Arg("corpus"), Arg("sample")
                )
            )
        if sample is None and (by_distance or lexicon):
            cause = Message("{} and {} are for {}.", Arg("by_distance", True), Arg("lexicon"), Arg("sample"))
            raise LexgraphError(cause, "Give that too.")
        stem = "sheet" if sample is None else "sample"
        to = Destination.checked(
            output, stem, raters, format, self._sheet_file(stem, lang, force, words, corpus)
        )
        pos = required_part_of_speech(pos) if pos else None
        texts, maker = _corpus(corpus, column, encoding), self._maker(lang)
        if sample is not None:
            code = maker.language.code
            built = (
                sorted(read_entries(lexicon))
                if lexicon
                else selected_entries(self._session, code, Selection())
            )
            entries = [entry for entry in built if entry.polarity and (not pos or pos in entry.pos)]
            wanted = [Wanted(word, pos) for word in draw_sample(entries, sample, by_distance, seed)]
        elif words is not None:
            wanted = [each._replace(pos=pos or each.pos) for each in read_wanted(words, encoding)]
        else:
            found = maker.candidates(texts, pos or "adj").words
            wanted, corpus = [Wanted(each.word, each.pos, each.example) for each in found], ()
        if corpus:
            wanted = maker.with_examples(wanted, texts)
        sheet = maker.senses(wanted, senses) if sample is None else maker.sample(wanted)
        return Written(sheet, to.write(sheet))

    def neighbours(
        self,
        corpus: Files,
        lang: LanguageName | None = None,
        *,
        nouns: int = 2500,
        nearest: int = 20,
        min_count: int = 2,
        order: Order | None = None,
        all: bool = False,
        raters: Sequence[str] = (),
        output: File | None = None,
        format: str | None = None,
        column: str | None = None,
        encoding: str | None = None,
        force: bool = False,
    ) -> Written:
        """Write a sheet of each rated word's nearest unrated adjectives, or with `all` of rated ones too."""
        to, texts = (
            Destination.checked(
                output, "neighbours", raters, format, self._sheet_file("neighbours", lang, force, corpus)
            ),
            _corpus(corpus, column, encoding),
        )
        sheet, found = self._maker(lang).neighbours(texts, nouns, nearest, min_count, order, all)
        return Written(sheet, to.write(sheet), found)

    def import_(
        self,
        files: Files,
        lang: LanguageName | None = None,
        *,
        rater: str | None = None,
        held_out: bool = False,
        add: bool = True,
        encoding: str | None = None,
    ) -> RatingChange:
        """Keep the answers in the files, all or none. `add=False` removes those that a sheet now lacks."""
        ratings = read_ratings(_listed(files), rater, held_out, encoding, with_cleared=True)
        stated = sorted({each.lang for each in ratings if each.lang})
        code = self._session.code(lang or next(iter(stated), None))
        if others := [each for each in stated if each != code]:
            raise LexgraphError(
                f"There are answers for {quoted(others[0])}, not {code}.", "Import each language by itself."
            )
        ratings = [each._replace(lang=code) for each in ratings]
        with self._session.writing() as graph, followed_by_translations(graph):
            check_held_codes([] if lang else stated, self._session.languages())
            sources = self._session.source_names(code)
            return importing.import_ratings(graph, code, sources, ratings, add, _backups(self._session))

    def agreement(
        self,
        files: Files = (),
        lang: LanguageName | None = None,
        *,
        held_out: bool | None = None,
        bin_width: float = BIN_WIDTH,
        disputed: int = 10,
        encoding: str | None = None,
    ) -> Agreement:
        """Of the imported answers, or of those in `files`, which needs no server."""
        ratings = read_ratings(_listed(files), encoding=encoding) if files else self.ratings(lang)
        return agreement(ratings, held_out, bin_width, disputed)

    def ratings(self, lang: LanguageName | None = None) -> list[Rating]:
        """Every single rating, as named tuples that `pandas.DataFrame` takes."""
        if not self._session.has_graph:
            return []
        return held_ratings(self._session.graph, self._session.code(lang))

    def raters(self, lang: LanguageName | None = None) -> list[Batch]:
        """Who has answered which sheet."""
        return importing.batches_of(self.ratings(lang))

    def adopt(self, lang: LanguageName | None = None, *, raters: Sequence[str] = ()) -> RatingChange:
        """Let held-out answers count as ratings: those of `raters`, or all."""
        code = self._session.code(lang)
        with self._session.writing() as graph, followed_by_translations(graph):
            held = held_ratings(graph, code)
            return importing.adopt(graph, code, held, _of(raters, held), _backups(self._session))

    def remove(self, name: str, lang: LanguageName | None = None) -> RatingChange:
        """Take out all that a rater gave, or all answers to a sheet. They are saved to a file first."""
        code = self._session.code(lang)
        with self._session.writing() as graph, followed_by_translations(graph):
            held = held_ratings(graph, code)
            old = [each for each in held if name and each.sheet == name] or _of([name], held)
            return importing.exchange(graph, code, held, old, [], _backups(self._session))

    def export(
        self, output: File = "-", lang: LanguageName | None = None, *, names: bool = True, force: bool = False
    ) -> int:
        """Write what was imported or translated as one table that `import_` reads. Returns its rows."""
        ratings = [each for each in self.ratings(lang) if each.source is None]
        with self._session.output(output, "ratings", force, self._session.code(lang)).open() as stream:
            write_ratings(ratings if names else anonymous(ratings), stream)
        return len(ratings)

    def _sheet_file(
        self, stem: str, lang: LanguageName | None, force: bool, *inputs: Files | None
    ) -> Callable[[File], Output]:
        files = [file for each in inputs if each for file in _listed(each)]
        return lambda file: self._session.output(
            file, f"a {stem} to fill in", force, self._session.code(lang), files
        )

    def _maker(self, lang: LanguageName | None) -> SheetMaker:
        language = self._session.language(lang)
        return SheetMaker(self._session.graph, language, whole_sources(self._session.graph, language.code))


def translate(
    session: Session, source: LanguageName, target: LanguageName, *, all: bool = False
) -> Translated:
    """Give each rated sense to the first word of its synset in the target language, or to `all` its words."""
    first, second = session.code(source), session.code(target)
    if first == second:
        raise LexgraphError(f"Both languages are {first}.", "Give another with {}.", Arg("target"))
    with session.writing() as graph:
        own = whole_sources(session.graph, first)
        senses = translatable(graph, first)
        if not senses:
            raise LexgraphError(f"No sense of {first} is rated.", "Run {} first.", Call("annotate.import_"))
        if not session.source_names(second):
            for bridge in held_sources(graph):
                if bridge.name in own and bridge.lang == second:
                    progress.note(f"{bridge.name} is in the graph already, and now serves {second} too.")
                    ingest(graph, bridge.same_as or bridge.name, session.language(target), IngestOptions())
        new, carried = translations(
            graph, senses, (first, own), (second, whole_sources(session.graph, second)), all
        )
        if not new:
            cause = f"No rated sense of {first} shares a synset with {second}."
            cure = "Ingest wordnets that meet, such as the OMW files of both (see {})."
            raise LexgraphError(cause, cure, Call("sources"))
        held = held_ratings(graph, second)
        old = [each for each in held if each.kind == "translation" and each.sheet == sheet_of(first)]
        importing.exchange(graph, second, held, old, new, _backups(session))
    return Translated(
        len(senses), carried, len({each[1:3] for each in new}), len({each.form for each in new})
    )


def _backups(session: Session) -> Path:
    return session.home / "replaced-ratings"


def _listed(files: Files) -> list[File]:
    return [files] if isinstance(files, str | os.PathLike) else list(files)


def _corpus(files: Files, column: str | None, encoding: str | None) -> Corpus:
    corpus = Corpus(_listed(files), column, encoding)
    corpus.files()  # a wrong path is refused before the server starts
    return corpus


def _of(raters: Sequence[str], held: Sequence[Rating]) -> list[Rating]:
    known = {folded(each.rater) for each in held if each.rater}
    for name in raters:
        if folded(name) not in known:
            raise LexgraphError(f"Nothing is rated under {quoted(name)}.", "See {}.", Call("annotate.raters"))
    wanted = set(map(folded, raters)) or known
    return [each for each in held if folded(each.rater) in wanted]
