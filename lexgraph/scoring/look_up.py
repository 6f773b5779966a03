"""Stage 1: a batch of texts as one array of tokens, with phrases joined and each word's reading chosen."""

from collections import defaultdict
from collections.abc import Iterable, Sequence
from threading import Lock
from typing import Any, NamedTuple

import numpy as np
from numpy.typing import NDArray

from lexgraph.model import Entry
from lexgraph.scoring import roles
from lexgraph.scoring.grammar import Construction, Grammar
from lexgraph.scoring.index import Index, Keys
from lexgraph.scoring.inflection import Inflection
from lexgraph.scoring.neighbourhood import is_completed, other_reading
from lexgraph.scoring.phrases import Ints, PhraseFinder
from lexgraph.scoring.text_token import Tokens
from lexgraph.scoring.vocabulary import END, Vocabulary
from lexgraph.text.cutting import Cutter
from lexgraph.text.web_text import without_tags

_NO_WORDS = roles.PAUSE | roles.STOP | roles.HASH | roles.CLITIC
# Past either bound the vocabulary starts afresh, which keeps memory constant on an endless input.
_MOST_SPELLINGS, _MOST_CHARACTERS = 150_000, 3_000_000


class TokenBatch(NamedTuple):
    """Texts end to end, each closed by a full stop. A token is a word, a mark or a whole phrase."""

    texts: Sequence[str]
    rows: NDArray[Any]  # the vocabulary's table
    numbers: Ints  # each token's row
    roles: Ints
    tokens: Tokens
    text_numbers: Ints  # which text each token is of
    ends: Ints  # the place of each text's closing stop
    words: Ints  # the rows of the words and marks, before phrases were joined
    first_words: Ints  # where each token starts among those

    def word_counts(self) -> Ints:
        """By text, without punctuation and the 's of "it's"."""
        is_word = (self.rows["role"][self.words] & _NO_WORDS) == 0
        return np.asarray(np.diff(is_word.cumsum()[self.first_words[self.ends]], prepend=0))


class LookUp:
    """Threads may share it."""

    def __init__(
        self,
        entries: Iterable[Entry],
        idioms: Iterable[Entry] | None,
        grammar: Grammar,
        exact: bool = False,
        index_class: type[Index] = Index,
    ) -> None:
        """With `exact`, a word matches only as it is written, and whatever its neighbours are."""
        self.grammar, self._lock = grammar, Lock()
        whole = {word for word in grammar.roles if "'" in word}
        contractions = grammar.contractions | grammar.short_forms
        self.cutter = cutter = Cutter(grammar.lang, grammar.fold, contractions, whole)
        self.index = index = index_class(entries, idioms, grammar, cutter)
        labels = {key: entry.label for key, entry in index.folded.items()}
        self._inflection = (
            None if exact else Inflection(grammar, labels, [key for key, *more in index.stock if not more])
        )
        left_out = {
            *grammar.short_forms,
            *(() if index.has_idioms else grammar.fillers),
        }  # the language's zeros
        listed = [*sorted(grammar.working_verbs), *grammar.multipliers, *grammar.roles]
        phrases = (*index.phrases, *index.stock)
        self._phrases = {keys: (roles.CONTENT, 1.0) for keys in phrases if keys[1:]}  # role and multiplier
        for each in listed:
            if each not in left_out and (keys := cutter.keys(each))[1:]:
                role = grammar.roles.get(each, roles.CONTENT)
                self._phrases[keys] = role, grammar.multipliers.get(each, 1.0)
        self._openings: defaultdict[Keys, list[Construction]] = defaultdict(list)
        for construction in grammar.constructions:
            self._openings[cutter.keys(construction.opening)].append(construction)
        self._finder = PhraseFinder([keys for keys in (*self._phrases, *self._openings) if keys])
        self._vocabulary = self._new_vocabulary()

    def batch(self, texts: Sequence[str]) -> TokenBatch:
        with self._lock:
            if len(self._vocabulary) > _MOST_SPELLINGS or self._vocabulary.characters > _MOST_CHARACTERS:
                self._vocabulary = self._new_vocabulary()
            vocabulary = self._vocabulary
            words = vocabulary.numbers([self._shown(text) if "<" in text else text for text in texts])
            numbers, first_words = self._with_phrases(words)
            if self._inflection:
                self._choose_readings(numbers)
        found, ends = vocabulary.rows["role"][numbers], (numbers == END).nonzero()[0]
        tokens = Tokens(vocabulary.tokens, numbers.data)
        of_text = np.arange(len(ends)).repeat(ends - np.concatenate(([-1], ends[:-1])))
        return TokenBatch(texts, vocabulary.rows, numbers, found, tokens, of_text, ends, words, first_words)

    def spans(self, text: str) -> list[tuple[int, int]]:
        """Where each word and mark stands in the text."""
        with self._lock:
            return self._vocabulary.spans(self._shown(text))

    def _shown(self, text: str) -> str:
        return without_tags(text) if self._inflection else text

    def _new_vocabulary(self) -> Vocabulary:
        return Vocabulary(self.grammar, self.cutter, self.index, self._inflection, self._finder)

    def _with_phrases(self, words: Ints) -> tuple[Ints, Ints]:
        """The earliest phrase takes its words' place, and of those that start together the longest."""
        vocabulary, numbers, stays = self._vocabulary, words.copy(), bytearray(b"\1") * len(words)
        rows, tokens, cells, end = vocabulary.rows, Tokens(vocabulary.tokens, words.data), numbers.data, 0
        found = rows["role"][words]
        may_start, capitals = (found & roles.CONTENT) != 0, (found & roles.CAPITALISED).data
        for start, keys in self._finder.find(rows["key"][words], rows["lemma"][words], may_start):
            if start < end:
                continue
            meaning, stop = self._phrases.get(keys), start + len(keys)
            for construction in self._openings.get(keys, ()):
                if is_completed(construction, tokens, stop, self.grammar):
                    meaning = construction.role, 1.0
            if meaning:
                role = meaning[0] | capitals[start] & capitals[stop - 1]
                cells[start], end = vocabulary.phrase(keys, role, meaning[1]), stop
                stays[start + 1 : end] = bytes(end - start - 1)
        first_words = np.frombuffer(stays, bool).nonzero()[0]
        return numbers[first_words], first_words

    def _choose_readings(self, numbers: Ints) -> None:
        rows, tokens = self._vocabulary.rows, Tokens(self._vocabulary.tokens, numbers.data)
        places = (((found := rows["role"][numbers]) & roles.AMBIGUOUS) != 0).nonzero()[0]
        before, after = (rows[cue][numbers[places]] for cue in ("cue_before", "cue_after"))
        for at in places[(before & found[places - 1] | after & found[places + 1]) != 0].tolist():
            if reading := other_reading(tokens, at, self.grammar):
                numbers[at] = self._vocabulary.read_as(reading, tokens[at]).number
