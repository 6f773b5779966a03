"""How far a corpus without labels can be trusted to teach anything."""

import zlib

import numpy as np
from scipy import sparse

from lexgraph.adaptation.term_counts import CLEAR_OPINION, TermCounts, Vector

NO_TRUST, FULL_TRUST = 0.7, 2.5  # coherence, in standard errors of one halving
ENOUGH_OPINIONS = 0.3  # the share of texts that hold a clear opinion word
ENOUGH_WORDS, AMPLE = 15_000, 10.0  # uses of content words, and the coherence that makes up for fewer

_HALVINGS = 16


def trust_in(counts: TermCounts) -> tuple[float, str]:
    """How much of each change to make, from 0 to 1, and why not all of it."""
    evidence, before = counts.evidence, counts.values
    coherence = _coherence(counts, evidence, before)
    coherent = (coherence - NO_TRUST) / (FULL_TRUST - NO_TRUST)
    is_adjective = np.array([term.entry.pos[:1] in ((), ("adj",)) for term in counts.terms], dtype=bool)
    judging = float((abs(evidence) @ (is_adjective & (abs(before) >= CLEAR_OPINION)) > 0).mean())
    words = int(counts.each("uses").sum())
    doubts = {
        f"only {judging:.0%} of the texts hold a clear opinion word of the lexicon": (
            judging / ENOUGH_OPINIONS
        )
        ** 2,
        f"in these {len(counts.totals):,} texts, words of the same sign seldom occur together": coherent,
        f"the texts hold only {words:,} content words": max(words / ENOUGH_WORDS, coherence / AMPLE),
    }
    shares = np.clip(list(doubts.values()), 0, 1)
    return float(shares.prod()), list(doubts)[shares.argmin()] if shares.min() < 1 else ""


def _coherence(counts: TermCounts, evidence: sparse.csr_array, before: Vector) -> float:
    """A word can be judged by its company only where one half of the lexicon predicts the other."""
    size = len(counts.totals)
    hashes = np.array([zlib.crc32(term.entry.word.encode()) for term in counts.terms], dtype=np.int64)
    mass = np.sqrt(1 + abs(evidence) @ abs(before))
    whole = evidence @ before / mass
    # A lexicon with more positive words lifts both halves of a long text, which is no agreement.
    length = np.column_stack([np.ones(size), np.sqrt(abs(evidence) @ (before != 0))])
    correlations = []
    for bit in range(_HALVINGS):
        one = evidence @ (before * (hashes >> bit & 1)) / mass
        halves = np.column_stack([one, whole - one])
        halves -= length @ np.linalg.lstsq(length, halves)[0]
        spread = halves.std(axis=0).prod()
        correlations.append(halves.prod(axis=1).mean() / spread if spread > 1e-9 else 0.0)
    return float(np.mean(correlations) * np.sqrt(size))
