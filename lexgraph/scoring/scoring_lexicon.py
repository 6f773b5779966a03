"""The part of a lexicon that needs no file: a mapping from words to entries, which scores text."""

from collections.abc import Callable, Iterable, Iterator, Mapping
from functools import partial
from itertools import chain, starmap
from operator import attrgetter
from typing import Any

from lexgraph.errors import LexgraphError, quoted
from lexgraph.files.languages import Language
from lexgraph.model import Entry, folded, label_of, normal_form, settled
from lexgraph.scoring.rule_choice import RuleChoice, with_band
from lexgraph.scoring.scorer import Judge, Result, Scorer
from lexgraph.scoring.scores import Score, ScoredSentence
from lexgraph.shipped.idioms import idioms_of
from lexgraph.text.batching import as_text, batches
from lexgraph.text.sentence_spans import sentence_spans

Words = Iterable[Entry] | Mapping[str, float | Entry]


class ScoringLexicon(Mapping[str, Entry]):
    __slots__ = ("_entries", "_has_idioms", "_language", "_scorers")

    def __init__(self, entries: Words, language: Language | None, idioms: bool | None = None) -> None:
        self._entries = {entry.word: entry for entry in sorted(as_entries(entries), key=attrgetter("word"))}
        self._language = language
        is_own_table = all(entry.origin == "given" for entry in self._entries.values())
        self._has_idioms = not is_own_table if idioms is None else idioms
        self._scorers: dict[tuple[str, bool | None, bool | None], Scorer] = {}

    @property
    def has_idioms(self) -> bool:
        """Whether the language's idioms and emoji score too, and the rules that need no word."""
        return self._has_idioms

    @property
    def language(self) -> Language | None:
        return self._language

    @property
    def lang(self) -> str | None:
        return self._language.code if self._language else None

    def score(
        self,
        text: str,
        rules: str = "default",
        *,
        intensity: bool | None = None,
        negation: bool | None = None,
        neutral_band: float | None = None,
    ) -> Score:
        """A text is neutral where its polarity lies within `neutral_band` of zero.

        `intensity` (on) and `negation` (off) are the switches of `rules="paper"`.
        """
        scorer, texts = self.scorer(rules, intensity, negation, neutral_band), [as_text(text)]
        return next(scorer.scores(texts, scorer.judge(texts)))

    def score_sentences(self, text: str, rules: str = "default", **options: Any) -> list[ScoredSentence]:
        """Each sentence, scored as a text of its own. The options are those of `score`."""
        spans = list(sentence_spans(text := as_text(text), self.lang))
        scores = self.score_many((text[start:end] for start, end in spans), rules, **options)
        return [ScoredSentence(text[a:b], a, b, score) for (a, b), score in zip(spans, scores, strict=True)]

    def score_many(
        self,
        texts: Iterable[str],
        rules: str = "default",
        *,
        intensity: bool | None = None,
        negation: bool | None = None,
        neutral_band: float | None = None,
        jobs: int = 1,
    ) -> Iterator[Score]:
        """A score for each text, in order. It reads a batch ahead. `jobs` is the number of processes."""
        return scored_in_batches(partial(self.scorer, rules, intensity, negation, neutral_band), texts, jobs)

    def scorer(
        self,
        rules: str = "default",
        intensity: bool | None = None,
        negation: bool | None = None,
        neutral_band: float | None = None,
    ) -> Scorer:
        """The rules bound to this lexicon, made once."""
        if (rules, intensity, negation) not in self._scorers:
            chosen = RuleChoice(rules, intensity, negation)
            idioms = idioms_of(self._language) if self._has_idioms else None
            self._scorers[chosen] = chosen.scorer(self._entries.values(), idioms, self._language)
        scorer = self._scorers[rules, intensity, negation]
        return scorer if neutral_band is None else with_band(scorer, neutral_band)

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
        return type(self), (list(self._entries.values()), self._language, self._has_idioms)


def scored_in_batches(
    make_scorer: Callable[[], Judge[Result]], texts: Iterable[str], jobs: int
) -> Iterator[Result]:
    if isinstance(texts, str | bytes):
        raise LexgraphError("score_many takes several texts.", "Use score for one.")
    scorer, work = make_scorer(), batches(texts)
    if jobs <= 1:
        return chain.from_iterable(scorer.scores(batch, scorer.judge(batch)) for batch in work)
    from lexgraph.scoring.parallel import judged

    return chain.from_iterable(starmap(scorer.scores, judged(make_scorer, work, jobs)))


def as_entries(words: Words) -> Iterator[Entry]:
    return map(settled, starmap(_as_entry, words.items()) if isinstance(words, Mapping) else words)


def _as_entry(word: str, value: float | Entry) -> Entry:
    if isinstance(value, Entry):
        return value
    if not -1 <= value <= 1:
        raise LexgraphError(f"The polarity of {quoted(word)} is {value}.", "Give one from -1 to 1.")
    return Entry(normal_form(word), float(value), label=label_of(value))
