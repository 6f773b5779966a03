"""Sentences that show how a corpus uses each changed term."""

from collections import defaultdict
from collections.abc import Iterable, Mapping

import numpy as np

from lexgraph.adaptation.term_counts import Term, TermCounts, Vector
from lexgraph.scoring.look_up import LookUp
from lexgraph.text.sentence_spans import sentence_spans

_EXAMPLES, _LONGEST = 2, 200


def find_examples(
    texts: Iterable[str], look_up: LookUp, counts: TermCounts, sides: Vector, signs: Mapping[int, float]
) -> dict[int, list[str]]:
    """By column, for the columns in `signs`. They come from the texts that agree best with the sign."""
    by_term = counts.affirmed.tocsc()
    wanted: defaultdict[int, list[Term]] = defaultdict(list)
    for column, sign in signs.items():
        rows = by_term.indices[by_term.indptr[column] : by_term.indptr[column + 1]]
        if not len(rows):
            rows = counts.negated[:, [column]].nonzero()[0]
        agreement = sign * (sides[rows] + counts.polarities[rows])
        for row in rows[np.argsort(-agreement, kind="stable")[:_EXAMPLES]]:
            wanted[int(row)].append(counts.terms[column])
    found: defaultdict[int, list[str]] = defaultdict(list)
    for row, text in enumerate(texts):
        if row in wanted:
            for column, sentence in _sentences_with(wanted[row], text, look_up).items():
                found[column].append(sentence)
    return found


def _sentences_with(terms: list[Term], text: str, look_up: LookUp) -> dict[int, str]:
    missing = {term.entry.word: term for term in terms}
    phrases = [term.entry.word for term in terms if term.parts]
    found = {}
    batch = look_up.batch([text[start:end] for start, end in sentence_spans(text, look_up.grammar.lang)])
    for sentence, rows in zip(batch.texts, np.split(batch.numbers, batch.ends[:-1]), strict=False):
        tokens = [batch.tokens.table[row] for row in rows.tolist()]
        met = {token.match.term: token.key for token in tokens if token.match.term in missing}
        if phrases:
            keys = f" {' '.join(token.key for token in tokens)} "
            met |= {phrase: phrase for phrase in phrases if phrase in missing and f" {phrase} " in keys}
        for word, written in met.items():
            found[missing.pop(word).column] = _around(written, " ".join(sentence.split()))
        if not missing:
            break
    return found


def _around(word: str, sentence: str) -> str:
    start = max(0, min(sentence.lower().find(word) - _LONGEST // 2, len(sentence) - _LONGEST))
    end = start + _LONGEST
    excerpt = "…" * bool(start) + sentence[start:end] + "…" * (end < len(sentence))
    return excerpt.encode(errors="replace").decode()  # JSON input may hold half an emoji
