"""Asking a person about the words whose answer would help most."""

from collections import Counter, defaultdict
from collections.abc import Iterable, Iterator, Sequence
from contextlib import closing
from dataclasses import dataclass

from lexgraph import progress
from lexgraph.adaptation.suspects import suspected_errors
from lexgraph.corpora.text_files import read_texts
from lexgraph.corpora.text_spool import TextSpool
from lexgraph.curation.corrections import list_corrections
from lexgraph.files.inputs import File
from lexgraph.files.languages import Language
from lexgraph.graph import words
from lexgraph.graph.gateway import Graph
from lexgraph.graph.runs import last_run
from lexgraph.model import Entry, Run, label_of
from lexgraph.operations import correcting
from lexgraph.operations.exporting import Selection, selected_entries
from lexgraph.operations.session import Session
from lexgraph.scoring.scores import ScoredWord
from lexgraph.scoring.scoring_lexicon import ScoringLexicon

_GLOSSES = 3
_CONTEXTS = 3
_CONTEXT_WIDTH = 60  # characters on either side
_LIKELY_GAP = 1 / 3  # a neutral word that goes with one side is more often a topic than a missed opinion
_UNSEEN_ERROR = 0.02  # of the value of a word that the texts say nothing against


@dataclass(frozen=True)
class Question:
    entry: Entry
    glosses: list[str]
    texts: int = 0  # how many of the user's texts hold the word
    contexts: tuple[tuple[str, str, str], ...] = ()  # the text before the word, the word, the text after


def glosses_of(graph: Graph, entry: Entry, lang: str, sources: Sequence[str]) -> list[str]:
    senses = words.read_senses(graph, entry.word, lang, sources, entry.pos)
    glosses = [sense.gloss or ", ".join(sense.synonyms) for sense in senses]
    glosses += [each.text for each in words.read_definitions(graph, entry.word, lang, sources)]
    return list(filter(None, glosses))[:_GLOSSES]


def context_of(text: str, found: ScoredWord) -> tuple[str, str, str]:
    before = text[max(found.start - _CONTEXT_WIDTH, 0) : found.start]
    return before, found.text, text[found.end : found.end + _CONTEXT_WIDTH]


class Review:
    """Iterate for questions, the most useful first, and `answer` them. Each answer is a correction."""

    def __init__(
        self,
        session: Session,
        language: Language,
        texts: File | None,
        column: str | None,
        encoding: str | None,
    ) -> None:
        self._session, self.lang = session, language.code
        entries = selected_entries(session, self.lang, Selection(all=True))
        corrected = {each.word for each in list_corrections(session.graph, self.lang) if each.unlink is None}
        self._open = {
            each.word: each for each in entries if each.distance != 0 and each.word not in corrected
        }
        self._counts: Counter[str] = Counter()
        self._contexts: dict[str, list[tuple[str, str, str]]] = defaultdict(list)
        if texts is None:
            self._order = self._by_influence(last_run(session.graph, self.lang))
        else:
            with closing(TextSpool()) as spool:
                for text in read_texts(texts, column, encoding, "Reading the texts"):
                    spool.append(text)
                self._order = self._by_likely_error(entries, language, spool)

    def __iter__(self) -> Iterator[Question]:
        graph, sources = self._session.graph, self._session.source_names(self.lang)
        for word in self._order:
            entry = self._open[word]
            glosses = glosses_of(graph, entry, self.lang, sources)
            yield Question(entry, glosses, self._counts[word], tuple(self._contexts.get(word, ())))

    def answer(self, word: str, polarity: float) -> None:
        """Save an answer at once."""
        correcting.correct(self._session, word, self.lang, polarity)

    def take_back(self, word: str) -> None:
        correcting.undo(self._session, word, self.lang, None, only_polarity=True)

    def _by_influence(self, run: Run | None) -> list[str]:
        def doubt_and_reach(word: str) -> float:
            entry = self._open[word]
            return (1 - (entry.reliability or 0)) * ((entry.positive or 0) + (entry.negative or 0))

        # A method may know how far an answer would travel. For the rest, the counters stand in.
        known = (
            self._session.graph.value("read/review_order", lang=run.lang, number=run.number) if run else []
        )
        first = [word for word in known if word in self._open]
        return list(dict.fromkeys([*first, *sorted(self._open, key=doubt_and_reach, reverse=True)]))

    def _read(self, lexicon: ScoringLexicon, texts: Iterator[str]) -> None:
        scorer = lexicon.scorer()
        for reading in scorer.readings(texts):
            matches = reading.matches()
            for text, hits in zip(reading.batch.texts, reading.by_text(), strict=True):
                met = self._open.keys() & {matches[hit].term for hit in hits if matches[hit].entry}
                self._counts.update(met)
                if lacking := {word for word in met if len(self._contexts[word]) < _CONTEXTS}:
                    self._keep_contexts(text, lexicon.score(text).words, lacking)

    def _keep_contexts(self, text: str, scored: Iterable[ScoredWord], lacking: set[str]) -> None:
        for found in scored:
            if found.word in lacking:
                lacking.remove(found.word)
                self._contexts[found.word].append(context_of(text, found))

    def _by_likely_error(self, entries: list[Entry], language: Language, texts: TextSpool) -> list[str]:
        """First the words with most score, over all the texts, that is likely to be wrong or missing."""
        with progress.step("Looking for errors"):
            errors = suspected_errors(ScoringLexicon(entries, language), texts) if len(texts) else {}
            # Neutral words are looked for too: a field's own opinion words are among them.
            signed = (
                each._replace(polarity=polarity, label=label_of(polarity))
                for each in entries
                if (polarity := each.polarity or errors.get(each.word))
            )
            self._read(ScoringLexicon(signed, language), iter(texts))

        def likely_error(word: str) -> float:
            entry = self._open[word]
            error = errors.get(word, 0) * (_LIKELY_GAP if entry.label == "neutral" else 1)
            return self._counts[word] * (error + _UNSEEN_ERROR * abs(entry.polarity))

        return sorted(self._counts, key=lambda word: (-likely_error(word), word))
