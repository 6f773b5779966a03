"""A lexicon: an immutable mapping from words to entries, which scores text."""

import re
from collections.abc import Iterable, Iterator, Mapping
from functools import partial
from os import PathLike
from typing import TYPE_CHECKING, Any

from lexgraph.errors import LexgraphError, quoted
from lexgraph.files.reading import File
from lexgraph.folders import home_folder
from lexgraph.forms import folded, normal_form
from lexgraph.languages import Language, LanguageName, load_language
from lexgraph.lexicon.current import current_file
from lexgraph.lexicon.entry import Entry, label_of
from lexgraph.lexicon.scoring.result import Score

if TYPE_CHECKING:
    from lexgraph.evaluation.texts import TextEvaluation
    from lexgraph.evaluation.words import WordEvaluation
    from lexgraph.lexicon.adaptation.result import AdaptedLexicon
    from lexgraph.lexicon.comparison import Difference
    from lexgraph.lexicon.scoring.rules import Scorer


_LANGUAGE_CODE = re.compile("[A-Za-z]{2,3}")  # what a file says of its language must not be taken for a path


class Lexicon(Mapping[str, Entry]):
    """Words with their polarity. Immutable, safe across threads and picklable."""

    __slots__ = ("_entries", "_language", "_scorers")

    def __init__(
        self, entries: Iterable[Entry] | Mapping[str, float], lang: LanguageName | None = None
    ) -> None:
        """From entries, or from a mapping such as `{"good": 1, "bad": -1}`."""
        rows = (_as_entry(*item) for item in entries.items()) if isinstance(entries, Mapping) else entries
        self._entries = {entry.word: entry for entry in sorted(rows, key=lambda entry: entry.word)}
        self._language = load_language(lang) if lang else None
        self._scorers: dict[tuple[str, bool | None, bool | None], Scorer] = {}

    @classmethod
    def load(cls, file: File, lang: LanguageName | None = None, *, encoding: str | None = None) -> "Lexicon":
        """Read lexgraph's, Pattern's, VADER's or AFINN's format, or any table of word and polarity.

        `lang` chooses the negators and other grammar words. Only Pattern's files name it themselves.
        """
        from lexgraph.lexicon.formats.reading import read_lexicon

        entries, named = read_lexicon(file, encoding)
        return cls(entries, lang or (named if named and _LANGUAGE_CODE.fullmatch(named) else None))

    @classmethod
    def current(cls, lang: LanguageName | None = None, home: File | None = None) -> "Lexicon":
        """The workspace's current lexicon, without starting its database."""
        file, language = current_file(lang, home_folder(home))
        return cls.load(file, language)

    @property
    def language(self) -> Language | None:
        return self._language

    @property
    def lang(self) -> str | None:
        return self._language.code if self._language else None

    def save(self, file: File, format: str | None = None, force: bool = False) -> None:
        """Write `tsv`, `csv`, `pattern` or `vader`; by default, what the file's name implies."""
        from lexgraph.files.writing import open_output
        from lexgraph.lexicon.formats import format_for, write_entries

        format = format_for(file, format)
        with open_output(file, force) as stream:
            write_entries(self.values(), stream, format, self.lang)

    def score(
        self,
        text: str,
        rules: str = "default",
        *,
        intensity: bool | None = None,
        negation: bool | None = None,
    ) -> Score:
        """`intensity` (on) and `negation` (off) are the switches of `rules="paper"`."""
        scorer, text = self.scorer(rules, intensity, negation), as_text(text)
        return Score(*scorer.verdict(text), text, scorer.explain)

    def score_many(
        self,
        texts: Iterable[str],
        rules: str = "default",
        *,
        intensity: bool | None = None,
        negation: bool | None = None,
        jobs: int = 1,
    ) -> Iterator[Score]:
        """A score for each text, in order and as they are asked for. `jobs` is the number of processes."""
        if isinstance(texts, str | bytes):
            raise LexgraphError("score_many takes several texts. Use score for one.")
        scorer = self.scorer(rules, intensity, negation)
        if jobs <= 1:
            return (Score(*scorer.verdict(text), text, scorer.explain) for text in map(as_text, texts))
        from lexgraph.lexicon.scoring.parallel import verdicts

        scored = verdicts(partial(self.scorer, rules, intensity, negation), map(as_text, texts), jobs)
        return (Score(*verdict, text, scorer.explain) for text, verdict in scored)

    def scorer(
        self, rules: str = "default", intensity: bool | None = None, negation: bool | None = None
    ) -> "Scorer":
        """The rules bound to this lexicon, made once."""
        if (rules, intensity, negation) not in self._scorers:
            from lexgraph.lexicon.scoring.rules import Rules

            chosen = Rules(rules, intensity, negation)
            self._scorers[chosen] = chosen.scorer(self._entries.values(), self._language)
        return self._scorers[rules, intensity, negation]

    def adapt(
        self, texts: Iterable[str] | File, *, column: str | None = None, encoding: str | None = None
    ) -> "AdaptedLexicon":
        """A new lexicon for the field of these unlabelled texts, or of the texts in this file."""
        from lexgraph.lexicon.adaptation.adapting import adapt
        from lexgraph.lexicon.texts import read_texts

        if isinstance(texts, str | PathLike):
            texts = read_texts(texts, column, encoding, "Reading")
        return adapt(self, map(as_text, texts))

    def evaluate_texts(self, file: File, rules: str = "default", **options: Any) -> "TextEvaluation":
        """Measure on labelled texts. The options are those of `evaluation.texts.evaluate_texts`."""
        from lexgraph.evaluation.texts import evaluate_texts

        return evaluate_texts(self, file, rules, **options)

    def evaluate_words(self, gold: File | Mapping[str, float], **options: Any) -> "WordEvaluation":
        """Measure against gold words. The options are those of `evaluation.words.evaluate_words`."""
        from lexgraph.evaluation.words import evaluate_words

        return evaluate_words(self, gold, **options)

    def diff(self, new: "Lexicon") -> "Difference":
        """What changed from this lexicon to `new`."""
        from lexgraph.lexicon.comparison import compare

        return compare(self._entries, new._entries)

    def __getitem__(self, word: str) -> Entry:
        """The entry of a word as it is written, or else of its lower-case form."""
        if word in self._entries:
            return self._entries[word]
        if isinstance(word, str):
            for form in (normal_form(word), folded(normal_form(word))):
                if form in self._entries:
                    return self._entries[form]
        raise KeyError(word)

    def __iter__(self) -> Iterator[str]:
        return iter(self._entries)

    def __len__(self) -> int:
        return len(self._entries)

    def __repr__(self) -> str:
        return f"<Lexicon of {len(self):,} words{f' in {self.lang}' if self.lang else ''}>"

    def __reduce__(self) -> tuple[Any, ...]:
        return type(self), (list(self._entries.values()), self._language)


def as_text(text: object) -> str:
    """A missing value of pandas or JSON is an empty text."""
    if isinstance(text, str):
        return text
    if isinstance(text, bytes):
        raise LexgraphError("A text is bytes. Decode it first.")
    return "" if text is None or str(text) in ("nan", "<NA>", "NaT") else str(text)


def _as_entry(word: str, value: float | Entry) -> Entry:
    if isinstance(value, Entry):
        return value
    if not -1 <= value <= 1:
        raise LexgraphError(f"The polarity of {quoted(word)} is {value}. Give one from -1 to 1.")
    return Entry(normal_form(word), float(value), label=label_of(value))
