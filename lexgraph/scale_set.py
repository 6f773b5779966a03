"""The public face of several scales that score a text together. It needs no database."""

from collections.abc import Iterable, Iterator, Mapping, Sequence
from functools import partial
from typing import TYPE_CHECKING, Any

from lexgraph import operations
from lexgraph.corpora.text_rows import Cells, TextRows, Texts
from lexgraph.errors import LexgraphError
from lexgraph.evaluation.scale_accuracy import ScaleFigure, evaluate_texts, evaluate_words
from lexgraph.files.inputs import File
from lexgraph.files.languages import LanguageName
from lexgraph.files.lexicons import format_for
from lexgraph.files.lexicons.rated_words import rated
from lexgraph.files.outputs import Output, saved_by_program
from lexgraph.folders import home_folder
from lexgraph.languages import checked_language
from lexgraph.lexicon import Lexicon, ScaleLexicon, current_entries, load_scales
from lexgraph.model.scale import SENTIMENT, ScaleNames, scale_name, scale_names
from lexgraph.scales.scale_scorer import ScaleScorer, ScaleScores
from lexgraph.scoring.scoring_lexicon import Words, scored_in_batches
from lexgraph.shipped.built_lexicons import language_of_scales
from lexgraph.text.batching import as_text

if TYPE_CHECKING:
    from lexgraph.reporting.scale_report import ScaleReport


class Scales(Mapping[str, Lexicon]):
    """Lexicons by the names of their scales. Immutable, safe across threads and picklable."""

    def __init__(self, scales: Mapping[str, Words], lang: LanguageName | None = None) -> None:
        """From a mapping such as `{"anger": {"furious": 1}, "fear": {"scared": 1}}`."""
        self.language = checked_language(lang) if lang else None
        self._lexicons = {
            name: self._lexicon(name, words)
            for given, words in scales.items()
            for name in [scale_name(given)]
        }
        self._scorers: dict[str, ScaleScorer] = {}

    def _lexicon(self, name: str, words: Words) -> Lexicon:
        if name != SENTIMENT:
            return ScaleLexicon(words, self.language, name)
        return Lexicon(words, self.language, words.has_idioms if isinstance(words, Lexicon) else None)

    @classmethod
    def current(
        cls, lang: LanguageName | None = None, scale: ScaleNames = "emotions", home: File | None = None
    ) -> "Scales":
        """The workspace's scales of these names. English emotions that it lacks are the package's."""
        folder, names = home_folder(home), scale_names(scale)
        language = language_of_scales(checked_language(lang, folder) if lang else None, names, folder)
        found: dict[str, Words] = {
            **current_entries(folder, language, [name for name in names if name != SENTIMENT])
        }
        return cls(
            {name: Lexicon.current(language, folder) if name == SENTIMENT else found[name] for name in names},
            language,
        )

    @classmethod
    def load(
        cls,
        file: File,
        lang: LanguageName | None = None,
        scale: ScaleNames = None,
        *,
        encoding: str | None = None,
        value_column: str | None = None,
        range: str | Sequence[float] | None = None,
    ) -> "Scales":
        """All the scales of a file, or those that `scale` picks. A plain list takes the name given."""
        return cls(*load_scales(rated(file, value_column, range), lang, scale_names(scale), encoding))

    def with_words(self, words: Mapping[str, Words]) -> "Scales":
        """New scales with these words on top, by the name of their scale."""
        if unknown := [name for name in map(scale_name, words) if name not in self]:
            cause = f"Words are added to {unknown[0]}, but the scales in use are {', '.join(self)}."
            raise LexgraphError(cause, "Name each word's scale, which a file does in a column named scale.")
        return Scales(
            {
                **self,
                **{scale_name(name): self[scale_name(name)].with_words(own) for name, own in words.items()},
            },
            self.language,
        )

    def score(self, text: str, rules: str = "default") -> ScaleScores:
        return next(self.score_many([as_text(text)], rules))

    def score_many(
        self, texts: Iterable[str], rules: str = "default", *, jobs: int = 1
    ) -> Iterator[ScaleScores]:
        """Every scale in one pass, for each text in order. `jobs` is the number of processes."""
        return scored_in_batches(partial(self._scorer, rules), texts, jobs)

    def save(self, file: File | Output, format: str | None = None, force: bool = False) -> None:
        """Write `tsv`, `csv`, `liwc` or `quanteda`; by default, as the name implies."""
        output, entries = (
            saved_by_program(file, "scales", force),
            {name: own.values() for name, own in self.items()},
        )
        operations.saving.save_scales(entries, self.language, output, format_for(output.file, format))

    def report(
        self,
        texts: Texts,
        *,
        column: str | None = None,
        by: Cells = None,
        date: Cells = None,
        date_order: str | None = None,
        period: str | None = None,
        encoding: str | None = None,
    ) -> "ScaleReport":
        """How often the texts hold each scale. The arguments are those of `Lexicon.report`."""
        from lexgraph.reporting import report_texts, scale_report

        if SENTIMENT in self:
            raise LexgraphError("Sentiment has a report of its own.", "Leave it out here.")
        rows, lang = (
            TextRows(texts, column, encoding, by=by, date=date),
            self.language.code if self.language else None,
        )
        entries = {name: own.values() for name, own in self.items()}
        return scale_report.report_scales(
            entries, self._scorer("default"), report_texts.ReportTexts(rows, lang, date_order, period)
        )

    def evaluate_texts(self, file: File, rules: str = "default", **options: Any) -> list[ScaleFigure]:
        """Measure on labelled texts. The options are `column`, `label_column` and `encoding`."""
        return evaluate_texts(list(self), partial(self.score_many, rules=rules), file, **options)

    def evaluate_words(self, file: File, **options: Any) -> list[ScaleFigure]:
        """Measure against rated or labelled words. The options are `include_seeds` and `encoding`."""
        return evaluate_words(self, file, **options)

    def _scorer(self, rules: str) -> ScaleScorer:
        if rules not in self._scorers:
            sentiment = self[SENTIMENT] if SENTIMENT in self else Lexicon((), self.language)
            self._scorers[rules] = ScaleScorer(
                {name: own.values() for name, own in self.items()}, sentiment, rules
            )
        return self._scorers[rules]

    def __getitem__(self, name: str) -> Lexicon:
        return self._lexicons[name]

    def __iter__(self) -> Iterator[str]:
        return iter(self._lexicons)

    def __len__(self) -> int:
        return len(self._lexicons)

    def __repr__(self) -> str:
        return f"<Scales: {', '.join(self)}>"

    def __reduce__(self) -> tuple[Any, ...]:
        return type(self), (self._lexicons, self.language)
