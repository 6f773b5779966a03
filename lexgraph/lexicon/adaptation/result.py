"""An adapted lexicon, with the evidence for each change."""

from collections.abc import Iterable
from typing import Any, Literal, NamedTuple

from lexgraph.files.reading import File
from lexgraph.files.writing import SheetWriter, open_output
from lexgraph.languages import Language
from lexgraph.lexicon.entry import Entry
from lexgraph.lexicon.lexicon import Lexicon

Kind = Literal["added", "flipped", "strengthened", "weakened"]


class Evidence(NamedTuple):
    word: str
    polarity: float
    before: float | None
    change: Kind
    texts: int
    in_positive_texts: int  # affirmed in a surely positive text, or negated in a surely negative one
    in_negative_texts: int
    why: str
    examples: tuple[str, ...] = ()


class AdaptedLexicon(Lexicon):
    """An ordinary lexicon that also knows its `changes`, those that move the corpus most coming first."""

    __slots__ = ("_changes", "_texts", "_trust")

    def __init__(
        self,
        entries: Iterable[Entry],
        language: Language | None,
        changes: Iterable[Evidence],
        texts: int,
        trust: float,
    ) -> None:
        super().__init__(entries, language)
        self._changes, self._texts, self._trust = tuple(changes), texts, trust

    @property
    def changes(self) -> tuple[Evidence, ...]:
        return self._changes

    @property
    def texts(self) -> int:
        """How many distinct texts it learned from."""
        return self._texts

    @property
    def trust(self) -> float:
        """From 0 to 1: how much of each change was made."""
        return self._trust

    def save_evidence(self, file: File, force: bool = False) -> None:
        """A CSV row for each change. Its `word` and `polarity` make it a table of seeds too."""
        with open_output(file, force) as stream:
            sheet = SheetWriter(stream)
            sheet.write(Evidence._fields)
            for change in self._changes:
                sheet.write([*change[:-1], " | ".join(change.examples)])

    def __reduce__(self) -> tuple[Any, ...]:
        return type(self), (list(self.values()), self.language, self._changes, self._texts, self._trust)
