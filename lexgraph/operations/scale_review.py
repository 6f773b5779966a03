"""Pruning a scale: which words to ask about, and in which order."""

from collections import Counter, defaultdict
from collections.abc import Iterator
from itertools import chain, zip_longest

from lexgraph.corpora.text_files import read_texts
from lexgraph.files.inputs import File
from lexgraph.files.languages import Language
from lexgraph.graph.held_scales import require_scale
from lexgraph.model import Entry
from lexgraph.operations import scale_curation
from lexgraph.operations.reviewing import Question, context_of, glosses_of
from lexgraph.operations.session import Session
from lexgraph.scales.scale_scorer import ScaleScorer
from lexgraph.scoring.scoring_lexicon import ScoringLexicon
from lexgraph.text.batching import batches
from lexgraph.text.known_words import KnownWords

KEPT_VALUE = 0.5  # what a word gets at least, when a person keeps it in a category
_OFFER_EVERY = 4  # questions, one is of a word that was left out
_CONTEXTS = 3


class ScaleReview:
    """Iterate for questions, and `answer` them. The entry of a word that was left out has the value 0."""

    def __init__(
        self,
        session: Session,
        language: Language,
        scale: str,
        texts: File | None,
        column: str | None,
        encoding: str | None,
    ) -> None:
        self._session, self.lang, self.scale = session, language.code, scale
        self._run = require_scale(session.graph, self.lang, scale)
        entries = {entry.word: entry for entry in scale_curation.read(session, language, [scale])[scale]}
        offered = {
            word: Entry(word, 0.0, origin="computed") for word in self._run.left_out if word not in entries
        }
        self._entries = entries | offered
        self._counts: Counter[str] = Counter()
        self._contexts: dict[str, list[tuple[str, str, str]]] = defaultdict(list)
        if texts is not None:
            self._read(language, read_texts(texts, column, encoding, "Reading the texts"))
        # Without texts, a word weighs by how common it is in the language.
        uses = self._counts.__getitem__ if texts is not None else KnownWords(self.lang).frequency
        asked = [
            word
            for word, entry in entries.items()
            if entry.origin == "computed" and (texts is None or uses(word))
        ]
        self._asked = sorted(
            asked,
            key=lambda word: (-uses(word) * abs(entries[word].polarity), -abs(entries[word].polarity), word),
        )
        self._offered = sorted(offered, key=lambda word: not self._counts[word])

    def __iter__(self) -> Iterator[Question]:
        graph, sources = self._session.graph, self._session.source_names(self.lang)
        turns = zip_longest(*[iter(self._asked)] * (_OFFER_EVERY - 1), iter(self._offered))
        for word in filter(None, chain.from_iterable(turns)):
            entry = self._entries[word]
            glosses = glosses_of(graph, entry, self.lang, sources)
            yield Question(entry, glosses, self._counts[word], tuple(self._contexts.get(word, ())))

    def answer(self, word: str, keep: bool) -> float:
        """Save an answer at once, as a correction. Returns the value that the word got."""
        value = self._entries[word].polarity if word in self._entries else 0.0
        value = keep * (max(value, KEPT_VALUE) if self._run.is_category else value)
        scale_curation.correct(self._session, self.lang, self.scale, {word: value}, False)
        return value

    def take_back(self, word: str) -> None:
        scale_curation.undo(self._session, self.lang, self.scale, word)

    def _read(self, language: Language, texts: Iterator[str]) -> None:
        every_word = [entry._replace(polarity=1.0, label="positive") for entry in self._entries.values()]
        scorer = ScaleScorer({self.scale: every_word}, ScoringLexicon((), language), "default")
        for batch in batches(texts):
            for text, found in zip(batch, scorer.explain(batch), strict=True):
                for word, match in {each.word: each for each in found[self.scale] if each.value}.items():
                    self._counts[word] += 1
                    if len(self._contexts[word]) < _CONTEXTS:
                        self._contexts[word].append(context_of(text, match))
