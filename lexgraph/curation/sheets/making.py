"""From a corpus, a list of words or a lexicon to a sheet."""

from collections.abc import Iterable, Mapping, Sequence
from dataclasses import dataclass
from functools import cached_property
from typing import TYPE_CHECKING

from lexgraph import progress
from lexgraph.curation.corpus.candidates import MIN_COUNT, Candidates, candidates_of, frequent
from lexgraph.curation.corpus.sentences import Corpus
from lexgraph.curation.corpus.tagging import Tagger, parts_of_speech
from lexgraph.curation.corpus.word_counts import Counts, count_words
from lexgraph.curation.sheets.questions import SheetQuestion, Wanted, questions_on
from lexgraph.curation.sheets.sheet import Choice, Option, Sheet
from lexgraph.errors import Arg, Call, LexgraphError, first_few
from lexgraph.files.languages import Language
from lexgraph.graph.gateway import Graph
from lexgraph.graph.rating_means import RatedSense, by_form, mean_of, rated_senses
from lexgraph.graph.words import find_form
from lexgraph.model import folded

if TYPE_CHECKING:
    from lexgraph.curation.corpus.neighbours import Neighbours, Order

_GLOSSES_SHOWN = 3


@dataclass(frozen=True)
class SheetMaker:
    graph: Graph
    language: Language
    sources: Sequence[str]

    def candidates(
        self, corpus: Corpus, pos: str, min_count: int = MIN_COUNT, top: int | None = None
    ) -> Candidates:
        counts = self._count(corpus, pos)
        words = frequent(counts, min_count, top)
        if not words:
            cause = f"No {pos} occurs {min_count} times in the corpus's {counts.tokens:,} words."
            cure = "Lower {}, or check {}. Plain text needs a source with parts of speech."
            raise LexgraphError(cause, cure, Arg("min_count"), Arg("lang"))
        questions = self._questions([Wanted(word, pos) for word in words])
        return candidates_of(counts, pos, dict(zip(words, questions, strict=True)))

    def senses(self, wanted: Sequence[Wanted], most: int | None) -> Sheet:
        """`most` keeps only so many senses of a word, the commonest first."""
        wanted = [each._replace(word=self._spelling(each.word)) for each in wanted]
        self._warn_of_unknown(dict.fromkeys(each.word for each in wanted if each.word not in self._known))
        by_word = self._questions(wanted)
        questions = {each[:3]: each for own in by_word for each in own[:most]}
        return Sheet(self.language.code, "senses", list(questions.values()))

    def sample(self, wanted: Sequence[Wanted]) -> Sheet:
        return Sheet(self.language.code, "sample", [own[0] for own in self._questions(wanted, True)])

    def with_examples(self, wanted: Sequence[Wanted], corpus: Corpus) -> list[Wanted]:
        examples = self._count(corpus, None).examples
        return [
            each._replace(example=each.example or examples.get(self._spelling(each.word), ""))
            for each in wanted
        ]

    def neighbours(
        self,
        corpus: Corpus,
        nouns: int,
        nearest: int,
        min_count: int,
        order: "Order | None",
        among_rated: bool,
    ) -> tuple[Sheet, "Neighbours"]:
        from lexgraph.curation.corpus.neighbours import Vectors

        # A pick's own neighbours would inherit at second hand, which the paper leaves to `inherit`.
        senses = [each for each in rated_senses(self.graph, self.language.code) if each.kind != "pick"]
        rated = by_form(senses)
        if not rated:
            raise LexgraphError(
                f"No word of {self.language.code} is rated yet.", "Run {} first.", Call("annotate.import_")
            )
        outside = {each.form: (each.pos or "adj",) for each in senses}
        vectors = Vectors(corpus.sentences(Tagger(self.language, outside | self._known)), nouns, order)
        found = vectors.nearest(rated, nearest, min_count, among_rated)
        if not found.by_word:
            cause = f"No rated word shares a noun with any of the corpus's {found.adjectives:,} adjectives."
            raise LexgraphError(cause, "Give more text, or lower {}.", Arg("min_count"))
        return Sheet(self.language.code, "neighbours", choices=self._choices(found, rated)), found

    def _warn_of_unknown(self, words: Iterable[str]) -> None:
        lang = self.language.code
        if unknown := [word for word in words if find_form(self.graph, word, lang, self.sources) is None]:
            named = first_few(unknown)
            progress.warn(
                f"No source has these words, so raters see no definition. Check their spelling: {named}."
            )

    def _choices(self, found: "Neighbours", rated: Mapping[str, Sequence[RatedSense]]) -> list[Choice]:
        words = sorted({*found.by_word, *(each.word for own in found.by_word.values() for each in own)})
        described = self._questions([Wanted(word, "adj") for word in words], whole_words=True)
        glosses = {own[0].word: own[0].glosses for own in described}
        for word in found.by_word:
            glosses[word] = [each.gloss for each in rated[word] if each.gloss] or glosses[word]
        gloss = {word: "; ".join(own[:_GLOSSES_SHOWN]) for word, own in glosses.items()}
        return [
            Choice(
                word,
                mean_of(rated[word]).polarity,
                gloss[word],
                [Option(*each, gloss[each.word]) for each in own],
            )
            for word, own in found.by_word.items()
        ]

    def _questions(self, wanted: Sequence[Wanted], whole_words: bool = False) -> list[list[SheetQuestion]]:
        return questions_on(self.graph, self.language.code, self.sources, wanted, whole_words)

    def _count(self, corpus: Corpus, pos: str | None) -> Counts:
        return count_words(corpus.sentences(Tagger(self.language, self._known)), pos)

    def _spelling(self, word: str) -> str:
        return word if word in self._known else self._by_folded.get(folded(word), word)

    @cached_property
    def _known(self) -> dict[str, tuple[str, ...]]:
        return parts_of_speech(self.graph, self.language.code, self.sources)

    @cached_property
    def _by_folded(self) -> dict[str, str]:
        return {folded(form): form for form in sorted(self._known)}
