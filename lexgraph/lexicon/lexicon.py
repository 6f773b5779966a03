"""A lexicon: an immutable mapping from words to entries."""

from collections.abc import Iterable, Iterator, Mapping

from lexgraph.files.reading import File
from lexgraph.files.writing import open_output
from lexgraph.languages import LanguageName, load_language
from lexgraph.lexicon.entry import Entry
from lexgraph.lexicon.formats import format_for, write_entries
from lexgraph.lexicon.formats.reading import read_lexicon


class Lexicon(Mapping[str, Entry]):
    def __init__(self, entries: Iterable[Entry], lang: LanguageName | None = None) -> None:
        self._entries = {entry.word: entry for entry in sorted(entries, key=lambda entry: entry.word)}
        self._language = load_language(lang) if lang else None

    @classmethod
    def load(cls, file: File, lang: LanguageName | None = None, *, encoding: str | None = None) -> "Lexicon":
        entries, named = read_lexicon(file, encoding)
        return cls(entries, lang or named)

    @property
    def lang(self) -> str | None:
        return self._language.code if self._language else None

    def save(self, file: File, format: str | None = None, force: bool = False) -> None:
        format = format_for(file, format)
        with open_output(file, force) as stream:
            write_entries(self.values(), stream, format, self.lang)

    def __getitem__(self, word: str) -> Entry:
        return self._entries[word]

    def __iter__(self) -> Iterator[str]:
        return iter(self._entries)

    def __len__(self) -> int:
        return len(self._entries)
