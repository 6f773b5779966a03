"""The public face of a lexicon, which needs no database."""

import re
from collections.abc import Mapping, Sequence
from pathlib import Path
from typing import TYPE_CHECKING, Any, NoReturn

from lexgraph import operations, progress
from lexgraph.adaptation.evidence import Adaptation, Evidence
from lexgraph.corpora.text_rows import Cells, TextRows, Texts
from lexgraph.errors import Arg, InputError, LexgraphError
from lexgraph.evaluation.bias import BiasEvaluation, Listed, evaluate_bias
from lexgraph.evaluation.text_accuracy import TextEvaluation, evaluate_texts
from lexgraph.files.inputs import File
from lexgraph.files.languages import Language, LanguageName
from lexgraph.files.lexicons import format_for
from lexgraph.files.lexicons.entry_cache import cached_entries
from lexgraph.files.lexicons.lexicon_reader import read_lexicon
from lexgraph.files.lexicons.rated_words import rated
from lexgraph.files.lexicons.stamps import out_of_date, read_stamp
from lexgraph.files.outputs import Output, saved_by_program
from lexgraph.files.sheet_writer import SheetWriter
from lexgraph.folders import home_folder
from lexgraph.languages import checked_language
from lexgraph.model import Entry, folded
from lexgraph.model.comparison import Difference, compare
from lexgraph.model.run import stale_warning
from lexgraph.model.scale import SENTIMENT, one_scale
from lexgraph.scales.current_scales import current_scales, state_file
from lexgraph.scales.scale_scorer import OneScale, ScaleScorer
from lexgraph.scoring.scorer import Scorer
from lexgraph.scoring.scoring_lexicon import ScoringLexicon, Words, as_entries
from lexgraph.shipped import SHIPPED_LEXICON
from lexgraph.shipped.built_lexicons import current_file, language_of_scales
from lexgraph.shipped.idioms import idioms_of
from lexgraph.version import __version__

if TYPE_CHECKING:
    from lexgraph.evaluation.word_accuracy import WordEvaluation
    from lexgraph.reporting.surveying import TextReport

_LANGUAGE_CODE = re.compile("[A-Za-z]{2,3}")  # what a file says of its language must not be taken for a path


class Lexicon(ScoringLexicon):
    """Words with their polarity. Immutable, safe across threads and picklable."""

    __slots__ = ("name",)

    def __init__(self, entries: Words, lang: LanguageName | None = None, idioms: bool | None = None) -> None:
        """From entries, or from a mapping such as `{"good": 1, "bad": -1}`.

        The language's `idioms` come with every lexicon but a person's own table, unless that is set here.
        """
        super().__init__(entries, checked_language(lang) if lang else None, idioms)
        self.name = "given in Python"  # as a report names it

    @classmethod
    def load(
        cls,
        file: File,
        lang: LanguageName | None = None,
        *,
        encoding: str | None = None,
        scale: str | None = None,
        value_column: str | None = None,
        range: str | Sequence[float] | None = None,
    ) -> "Lexicon":
        """Read a lexicon in any known format, or any table of word and polarity.

        `lang` chooses the negators and other grammar words. Only Pattern's files name it themselves.
        `scale` picks one from a file of scales, or says which a plain list is of. A table of ratings
        may need its `value_column`, and the `range` from its worst value to its best, such as `(1, 9)`.
        """
        file = rated(file, value_column, range)
        scales, lang = load_scales(file, lang, [one_scale(scale) or SENTIMENT] if scale else [], encoding)
        if len(scales) > 1:
            cure = "Choose one with {}, or read them all with Scales.load.", Arg("scale")
            raise InputError(file, None, f"holds the scales {', '.join(scales)}.", *cure)
        [(name, entries)] = scales.items()
        lexicon = cls(entries, lang) if name == SENTIMENT else ScaleLexicon(entries, lang, name)
        lexicon.name = Path(file).name
        return lexicon

    @classmethod
    def current(
        cls, lang: LanguageName | None = None, home: File | None = None, *, scale: str | None = None
    ) -> "Lexicon":
        """The workspace's current lexicon of sentiment or of a `scale`, or else the package's English one.

        Only one whose file is out of date needs the database.
        """
        folder = home_folder(home)
        given = checked_language(lang, folder) if lang else None
        if name := one_scale(scale):
            language = language_of_scales(given, [name], folder)
            return ScaleLexicon(current_entries(folder, language, [name])[name], language, name)
        file, language = current_file(given, folder)
        if out_of_date(file, _has_private_graph(folder)):
            operations.current_lexicon.renew_for_scoring(folder, language.code)
        if (stamp := read_stamp(file)) and stamp.stale:
            progress.warn(stale_warning(language.code, stamp.stale))
        lexicon = cls(cached_entries(file), language)
        shipped = f"English, as shipped with lexgraph {__version__}"
        lexicon.name = shipped if file == SHIPPED_LEXICON else f"{language.name}, from the workspace"
        return lexicon

    def with_words(self, words: Words) -> "Lexicon":
        """A new lexicon with these words on top. A word of polarity 0 no longer scores."""
        added = {  # the rules for names and inflection still need to know the part of speech
            entry.word: entry._replace(pos=entry.pos or self.get(entry.word, entry).pos)
            for entry in as_entries(words)
        }
        replaced = {folded(word) for word in added}  # a list typed with capitals means the same words
        kept = (entry for entry in self.values() if entry.word not in replaced)
        lexicon = self._like([*kept, *added.values()])
        lexicon.name = f"{self.name}, with {len(added):,} word{'s' * (len(added) != 1)} added"
        return lexicon

    def _like(self, entries: Words) -> "Lexicon":
        return Lexicon(entries, self.language, self.has_idioms)

    def with_idioms(self, idioms: bool = True) -> "Lexicon":
        """The same words, with or without the language's idioms, emoji and rules that need no word."""
        lexicon = Lexicon(self.values(), self.language, idioms)
        lexicon.name = f"{self.name}, {'with' if idioms else 'without'} idioms"
        return lexicon

    @classmethod
    def idioms(cls, lang: LanguageName | None = None) -> "Lexicon":
        """The language's idioms, interjections and emoji, as a lexicon to read or save."""
        language = checked_language(lang) if lang else current_file(None, home_folder())[1]
        return cls(idioms_of(language), language)

    def save(self, file: File | Output, format: str | None = None, force: bool = False) -> None:
        """Write `tsv`, `csv`, `pattern`, `vader`, `liwc` or `quanteda`; by default, as the name implies."""
        output = saved_by_program(file, "a lexicon", force)
        operations.saving.save_entries(self.values(), self.language, output, format_for(output.file, format))

    def adapt(
        self,
        texts: Texts,
        *,
        column: str | None = None,
        labels: Cells = None,
        usage: bool = True,
        encoder: str | None = None,
        encoding: str | None = None,
    ) -> "AdaptedLexicon":
        """A new lexicon for the field of a file, a pandas table or a list of texts.

        `labels` names a column, or holds a label or None for each text. With `usage` the encoder helps.
        """
        from lexgraph.adaptation.adapting import adapt

        rows = TextRows(texts, column, encoding, labels=labels)
        return AdaptedLexicon(adapt(self, rows, usage, encoder), self.language)

    def report(
        self,
        texts: Texts,
        *,
        column: str | None = None,
        by: Cells = None,
        date: Cells = None,
        labels: Cells = None,
        date_order: str | None = None,
        period: str | None = None,
        neutral_band: float | None = None,
        encoding: str | None = None,
    ) -> "TextReport":
        """What people feel in a file, a pandas table or a list of texts, and about what.

        `by`, `date` and `labels` each name a column, or hold a value for each text.
        """
        from lexgraph.reporting.report_texts import ReportTexts
        from lexgraph.reporting.surveying import survey

        rows = TextRows(texts, column, encoding, by=by, date=date, labels=labels)
        return survey(self, self.name, ReportTexts(rows, self.lang, date_order, period), neutral_band)

    def evaluate_texts(self, file: File, rules: str = "default", **options: Any) -> "TextEvaluation":
        """Measure on labelled texts. The options are those of `evaluation.text_accuracy.evaluate_texts`."""
        return evaluate_texts(self, file, rules, **options)

    def evaluate_words(self, gold: File | Mapping[str, float], **options: Any) -> "WordEvaluation":
        """Measure against gold words. The options are those of `evaluation.word_accuracy.evaluate_words`."""
        from lexgraph.evaluation.word_accuracy import evaluate_words

        return evaluate_words(self, gold, **options)

    def evaluate_bias(self, terms: Listed = None, frames: Listed = None, **options: Any) -> BiasEvaluation:
        """How far words for people move a score. `terms` by group and `frames` by kind are files or dicts."""
        return evaluate_bias(self, terms, frames, **options)

    def diff(self, new: "Lexicon") -> "Difference":
        """What changed from this lexicon to `new`."""
        return compare(self._entries, new._entries)


class ScaleLexicon(Lexicon):
    """The words of one scale. An entry's `polarity` is its value, and a score has a `value`."""

    __slots__ = ("scale",)

    def __init__(self, entries: Words, lang: LanguageName | None, scale: str) -> None:
        super().__init__(entries, lang, idioms=False)
        self.name = self.scale = scale

    def scorer(
        self,
        rules: str = "default",
        intensity: bool | None = None,
        negation: bool | None = None,
        neutral_band: float | None = None,
    ) -> Scorer:
        if (intensity, negation, neutral_band) != (None,) * 3:
            raise LexgraphError("A scale has no switches and no neutral band.", "Leave them out.")
        if (key := (rules, None, None)) not in self._scorers:
            self._scorers[key] = OneScale(
                ScaleScorer({self.scale: self.values()}, Lexicon((), self.language), rules)
            )
        return self._scorers[key]

    def save(self, file: File | Output, format: str | None = None, force: bool = False) -> None:
        """Write `tsv`, `csv`, `liwc` or `quanteda`; by default, as the name implies."""
        output = saved_by_program(file, "scales", force)
        operations.saving.save_scales(
            {self.scale: self.values()}, self.language, output, format_for(output.file, format)
        )

    def _like(self, entries: Words) -> "Lexicon":
        return ScaleLexicon(entries, self.language, self.scale)

    def _of_sentiment(self, *_: Any, **__: Any) -> NoReturn:
        raise LexgraphError(
            f"That is for sentiment, and this is the scale {self.scale}.",
            "Give a sentiment lexicon, or use the class Scales.",
        )

    adapt = report = with_idioms = evaluate_texts = evaluate_words = _of_sentiment

    def __reduce__(self) -> tuple[Any, ...]:
        return type(self), (list(self.values()), self.language, self.scale)


class AdaptedLexicon(Lexicon):
    """An ordinary lexicon that also knows its `changes`, those that move the corpus most coming first."""

    __slots__ = ("changes", "texts", "trust", "validation")

    def __init__(self, adaptation: Adaptation, language: Language | None) -> None:
        super().__init__(adaptation.entries, language)
        self.changes = tuple(adaptation.changes)
        self.texts = adaptation.texts  # how many distinct ones it learned from
        self.trust = adaptation.trust  # from 0 to 1: how much of each change was made
        self.validation = adaptation.validation  # with labels: the figures before and after

    def save_evidence(self, file: File | Output, force: bool = False, *, examples: bool = False) -> None:
        """A CSV row for each change. Its `word` and `polarity` make it a table of seeds too.

        Only with `examples` does it quote the texts, which may not be yours to share.
        """
        with saved_by_program(file, "the evidence for an adapted lexicon", force).open() as stream:
            sheet = SheetWriter(stream)
            sheet.write(Evidence._fields)
            for change in self.changes:
                sheet.write(
                    (
                        change._asdict() | {"examples": " | ".join(change.examples) if examples else ""}
                    ).values()
                )

    def __reduce__(self) -> tuple[Any, ...]:
        return type(self), (
            Adaptation(list(self.values()), list(self.changes), self.texts, self.trust, self.validation),
            self.language,
        )


def load_scales(
    file: File, lang: LanguageName | None, names: Sequence[str], encoding: str | None
) -> tuple[dict[str, list[Entry]], LanguageName | None]:
    """A file's scales, or those that are named, and its language. A plain list takes the one name given."""
    read = read_lexicon(file, encoding, names=names)
    return read.pick(names), lang or (read.lang if _LANGUAGE_CODE.fullmatch(read.lang or "") else None)


def current_entries(home: Path, language: Language, names: Sequence[str]) -> dict[str, list[Entry]]:
    if out_of_date(state_file(home, language.code), _has_private_graph(home)):
        operations.scale_files.renew_for_scoring(home, language.code)
    return current_scales(home, language, names)


def _has_private_graph(home: Path) -> bool:
    return (home / "neo4j" / "data").is_dir()
