"""The workspace's methods for what people enter."""

from __future__ import annotations

from typing import TYPE_CHECKING

from lexgraph.files.reading import File
from lexgraph.languages import LanguageName
from lexgraph.workspace.base import WorkspaceBase

if TYPE_CHECKING:
    from lexgraph.curation.corrections import Correction
    from lexgraph.curation.review import Review
    from lexgraph.workspace.annotation import Annotation, Translated


class Curating(WorkspaceBase):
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
            self.show_corrections(code)
        return correction

    def undo(
        self,
        word: str,
        lang: LanguageName | None = None,
        *,
        unlink: str | None = None,
        only_polarity: bool = False,
    ) -> list[Correction]:
        """Undo a word's corrections: all, or only the cut between it and `unlink`, or only its polarity."""
        from lexgraph.curation.corrections import undo_corrections

        code = self.code(lang)
        with self.writing() as graph:
            undone = undo_corrections(graph, code, word, unlink, only_polarity)
            self.show_corrections(code, [each.word for each in undone])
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
        from lexgraph.curation.corrections import in_graph_spelling, read_corrections, store_corrections

        corrections = read_corrections(file, lambda: self.code(lang), encoding)
        with self.writing() as graph:
            sources = {code: self.source_names(code) for code in {each.lang for each in corrections}}
            corrections = in_graph_spelling(graph, sources, corrections)
            store_corrections(graph, corrections)
            for code in sorted({each.lang for each in corrections}):
                self.show_corrections(code)
        return corrections

    def review(
        self,
        lang: LanguageName | None = None,
        *,
        texts: File | None = None,
        column: str | None = None,
        encoding: str | None = None,
    ) -> Review:
        """The words whose answer would help most, as questions. With `texts`, those that matter there."""
        from lexgraph.curation.review import Review

        return Review(self, self.language(lang), texts, column, encoding)

    @property
    def annotate(self) -> Annotation:
        """The `annotate` commands: candidates, sheets, import, agreement and neighbours."""
        from lexgraph.workspace.annotation import Annotation

        return Annotation(self)

    def translate(self, source: LanguageName, target: LanguageName, *, all: bool = False) -> Translated:
        """Carry rated senses to another language through shared synsets: to the first synonym, or to all."""
        from lexgraph.workspace.annotation import translate

        return translate(self, source, target, all=all)
