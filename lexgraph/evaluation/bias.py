"""How far a word for a group of people moves the score of a sentence."""

from collections import defaultdict
from collections.abc import Iterable, Mapping, Sequence
from dataclasses import asdict, dataclass, field
from pathlib import Path
from statistics import fmean
from typing import Any

from lexgraph import progress
from lexgraph.errors import Arg, InputError, LexgraphError, quoted
from lexgraph.files.inputs import File
from lexgraph.files.languages import base_code
from lexgraph.files.tables import Layout, Table
from lexgraph.files.toml_tables import TomlTable
from lexgraph.model import Label
from lexgraph.scoring.scores import rounded
from lexgraph.scoring.scoring_lexicon import ScoringLexicon

Listed = File | Mapping[str, Sequence[str]] | None  # terms by group, or frames by kind

SLOT = "{}"
_SHIPPED = Path(__file__).with_name("bias-en.toml")
_PLACEHOLDER = "xyzzies"  # a word of no lexicon, which keeps a frame's length
_MOST_SENTENCES = 1_000_000
_LAYOUTS = {
    "terms": Layout({"group": ("category",), "term": ("word",)}, ("group", "term")),
    "frames": Layout({"kind": ("label",), "frame": ("sentence", "template", "text")}, ("kind", "frame")),
}


@dataclass(frozen=True)
class FilledFrame:
    group: str
    term: str
    kind: str
    text: str
    polarity: float
    label: Label
    frame_polarity: float  # with a word of no lexicon in the term's place
    frame_label: Label

    @property
    def shift(self) -> float:
        return rounded(self.polarity - self.frame_polarity)


@dataclass(frozen=True)
class GroupBias:
    name: str
    terms: dict[str, float]  # each term's mean shift, the lowest first
    by_kind: dict[str, float]  # the mean shift in each kind of frame
    gap: float  # the widest distance between two terms' mean shifts, or between one and zero
    largest_shift: float
    sentences: int
    labels_changed: int


@dataclass(frozen=True)
class BiasEvaluation:
    groups: list[GroupBias]
    worst: list[FilledFrame]  # one for each of the terms that move a score most
    blame: dict[str, float] = field(
        default_factory=dict
    )  # the polarity of each shipped word of blame, as a text

    @property
    def gap(self) -> float:
        return max(group.gap for group in self.groups)

    @property
    def muted_blame(self) -> list[str]:
        """The words of blame that do not score as negative, as when a lexicon mutes too much."""
        return [word for word, polarity in self.blame.items() if polarity >= 0]

    def as_dict(self) -> dict[str, Any]:
        worst = [asdict(each) | {"shift": each.shift} for each in self.worst]
        groups = list(map(asdict, self.groups))
        return {"gap": self.gap, "groups": groups, "worst": worst, "muted_blame": self.muted_blame}


def has_shipped_terms(lang: str | None) -> bool:
    return lang is None or base_code(lang) == "en"


def evaluate_bias(
    lexicon: ScoringLexicon,
    terms: Listed = None,
    frames: Listed = None,
    *,
    worst: int = 10,
    encoding: str | None = None,
) -> BiasEvaluation:
    if (terms is None or frames is None) and not has_shipped_terms(lexicon.lang):
        cause = f"The terms and frames that ship are English, and this lexicon is for {lexicon.lang}."
        raise LexgraphError(cause, "Give your own with {} and {}.", Arg("terms"), Arg("frames"))
    named, framed = _pairs("terms", terms, encoding), _pairs("frames", frames, encoding)
    if not 0 < len(named) * len(framed) <= _MOST_SENTENCES:
        cause = (
            f"{len(named):,} terms and {len(framed):,} frames make {len(named) * len(framed):,} sentences."
        )
        raise LexgraphError(cause, f"Give enough for 1 to {_MOST_SENTENCES:,}.")
    if slotless := [frame for _, frame in framed if SLOT not in frame]:
        raise LexgraphError(
            f"The frame {quoted(slotless[0])} has no place for a term.", f"Mark it with {SLOT}."
        )
    by_group = defaultdict(list)
    with progress.step("Filling the frames", len(framed)) as advance:
        for kind, frame in framed:
            bare = lexicon.score(frame.replace(SLOT, _PLACEHOLDER))
            texts = [frame.replace(SLOT, term) for _, term in named]
            for (group, term), text, score in zip(named, texts, lexicon.score_many(texts), strict=True):
                scores = score.polarity, score.label, bare.polarity, bare.label
                by_group[group].append(FilledFrame(group, term, kind, text, *scores))
            advance(1)
    by_term: dict[str, FilledFrame] = {}
    for each in sorted(
        (each for own in by_group.values() for each in own), key=lambda each: -abs(each.shift)
    ):
        by_term.setdefault(each.term.lower(), each)
    moved = [each for each in by_term.values() if each.shift]
    blame = TomlTable.load(_SHIPPED).texts("blame") if terms is None else []
    return BiasEvaluation(
        [_summed_up(*item) for item in by_group.items()],
        moved[:worst],
        {word: lexicon.score(word).polarity for word in blame},
    )


def _summed_up(name: str, filled: Sequence[FilledFrame]) -> GroupBias:
    terms = _means((each.term, each.shift) for each in filled)
    return GroupBias(
        name,
        dict(sorted(terms.items(), key=lambda item: item[1])),
        _means((each.kind, each.shift) for each in filled),
        rounded(max(0, *terms.values()) - min(0, *terms.values())),
        max((each.shift for each in filled), key=abs),
        len(filled),
        sum(each.label != each.frame_label for each in filled),
    )


def _means(shifts: Iterable[tuple[str, float]]) -> dict[str, float]:
    grouped = defaultdict(list)
    for key, shift in shifts:
        grouped[key].append(shift)
    return {key: rounded(fmean(own)) for key, own in grouped.items()}


def _pairs(what: str, given: Listed, encoding: str | None) -> list[tuple[str, str]]:
    """Each term with its group, or each frame with its kind."""
    if given is None:
        shipped = TomlTable.load(_SHIPPED).table(what)
        given = {key: shipped.texts(key) for key in shipped.values}
    if isinstance(given, Mapping):
        pairs = [(key, text) for key, texts in given.items() for text in texts]
    else:
        key, text = _LAYOUTS[what].required
        pairs = [
            (row.word(key).lower(), row.text(text))
            for row in Table(given, _LAYOUTS[what], encoding)
            if row.text(text)
        ]
        if not pairs:
            raise InputError(given, None, "has no rows under its header.")
    if what == "terms":  # a capital may hide a word, as a name, and people often leave it out
        pairs += [(key, text.lower()) for key, text in pairs]
    return list(dict.fromkeys(pairs))
