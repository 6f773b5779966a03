"""The graph's words as a lexicon file, and its edges as a relation table."""

from collections.abc import Sequence
from dataclasses import dataclass, replace

from lexgraph import progress
from lexgraph.curation.ratings.pattern_export import write_senses
from lexgraph.errors import Arg, Call, LexgraphError, Message, quoted
from lexgraph.files.inputs import File
from lexgraph.files.languages import Language, LanguageName
from lexgraph.files.lexicons import FORMATS, format_for
from lexgraph.files.lexicons.lexicon_reader import read_lexicon
from lexgraph.files.outputs import Output
from lexgraph.graph.gateway import Graph
from lexgraph.graph.kept_runs import kept_entries
from lexgraph.graph.rating_means import rated_words
from lexgraph.graph.results import read_entries
from lexgraph.model import Entry, is_fit, required_part_of_speech
from lexgraph.model.scale import SENTIMENT
from lexgraph.operations import scale_curation
from lexgraph.operations.saving import (
    lexicon_kind,
    require_format_for_scales,
    save_entries,
    save_scales,
    scales_kind,
)
from lexgraph.operations.session import Session
from lexgraph.shipped import SHIPPED_EMOTIONS, SHIPPED_LEXICON
from lexgraph.sources.relations import write_relations


@dataclass(frozen=True)
class Selection:
    all: bool = False
    min_reliability: float | None = None
    pos: str | None = None  # one part of speech, or several with commas between

    def __post_init__(self) -> None:
        if not 0 <= self.least <= 1:
            raise LexgraphError(
                f"A reliability of {self.least:g} is out of range.", "Give a number from 0 to 1."
            )

    @property
    def least(self) -> float:
        return self.min_reliability or 0.0

    @property
    def parts_of_speech(self) -> set[str] | None:
        return {required_part_of_speech(tag) for tag in self.pos.split(",")} if self.pos else None

    def read(self, graph: Graph, lang: str, sources: list[str]) -> list[Entry]:
        return self.among(read_entries(graph, lang, sources, with_neutral=self.all))

    def among(self, entries: list[Entry]) -> list[Entry]:
        wanted = self.parts_of_speech
        return [
            entry
            for entry in entries
            if (self.all or is_fit(entry))
            and round(entry.reliability or 0, 6) >= self.least
            and (wanted is None or wanted.intersection(entry.pos))
        ]


def shipped_entries(session: Session, lang: LanguageName | None, selection: Selection) -> list[Entry] | None:
    """The package's English lexicon, if that is what `score` would use. No server is started to see that."""
    held = session.languages() or session.counted_by_hand()
    if "en" in held or (held if lang is None else session.code(lang) != "en"):
        return None
    lacking = " It holds no neutral words." * selection.all
    progress.note(f"No English lexicon is built here, so this is the one in the package.{lacking}")
    return selection.among(read_lexicon(SHIPPED_LEXICON).scales[SENTIMENT])


def selected_entries(
    session: Session, lang: str, selection: Selection, kept: str | None = None
) -> list[Entry]:
    if kept is not None:
        return selection.among(kept_entries(session.graph, lang, kept))
    with session.reading(lang) as (sources, run):
        entries = selection.read(session.graph, lang, sources)
        if run is None or (run.stale and not entries):  # the scores went with their source
            raise _no_scores(lang)
    return entries


def _no_scores(lang: str) -> LexgraphError:
    return LexgraphError(f"No word of {lang} has a score yet.", "Run {}.", Call("propagate", lang=lang))


def export(
    session: Session,
    given: LanguageName | None,
    output: File,
    format: str | None,
    selection: Selection,
    force: bool,
) -> int:
    format = format.lower() if format else format_for(output)
    if format not in (*FORMATS, "relations"):
        raise LexgraphError(
            f"{quoted(format)} is no export format.", f"Use {', '.join(FORMATS)} or relations."
        )
    kind = "relations" if format == "relations" else lexicon_kind(format)
    may_be_shipped = format != "relations" and not selection.all
    if may_be_shipped and (shipped := shipped_entries(session, given, selection)) is not None:
        return save_entries(
            shipped, session.language("en"), Output(output, kind, force, [SHIPPED_LEXICON]), format
        )
    lang = session.code(given)
    (target := session.output(output, kind, force, lang)).check()
    if format == "relations":
        return _export_relations(session, lang, target, selection)
    if format == "pattern":
        return _export_senses(session, lang, target, selection)
    entries = selected_entries(session, lang, selection)
    return save_entries(entries, session.language(lang), target, format)


def _export_senses(session: Session, lang: str, target: Output, selection: Selection) -> int:
    with target.open() as stream, session.reading(lang) as (sources, run):
        graph = session.graph
        if run is None and not rated_words(graph, lang):  # rated senses need no run
            raise _no_scores(lang)
        entries = selection.read(graph, lang, sources)
        return write_senses(graph, lang, sources, entries, stream, selection.least, selection.parts_of_speech)


def _export_relations(session: Session, lang: str, target: Output, selection: Selection) -> int:
    if selection.pos or selection.min_reliability:
        cause = Message("{} and {} choose words of a lexicon.", Arg("pos"), Arg("min_reliability"))
        raise LexgraphError(cause, "Leave them out for relations.")
    with session.reading(lang) as (sources, _):
        edges = session.graph.value("read/relations", lang=lang, sources=sources)
    rows: dict[tuple[str, str, str], None] = {}
    for *_, head, relation, other, symmetric in sorted(edges):
        rows[head, relation, other] = None
        if symmetric:
            rows[other, relation, head] = None
    with target.open() as stream:
        write_relations(rows, stream)
    return len(rows)


def selected_scales(
    session: Session, language: Language, names: Sequence[str], selection: Selection
) -> dict[str, list[Entry]]:
    """A word that a person dropped stays, with the value 0, so that its lemma does not speak for it."""
    scales = scale_curation.read(session, language, [name for name in names if name != SENTIMENT])
    if SENTIMENT in names:
        shipped = shipped_entries(session, language, selection)
        scales[SENTIMENT] = (
            selected_entries(session, language.code, selection) if shipped is None else shipped
        )
    return {name: replace(selection, all=True).among(scales[name]) for name in names}


def export_scales(
    session: Session,
    language: Language,
    names: Sequence[str],
    output: File,
    format: str | None,
    selection: Selection,
    force: bool,
) -> int:
    require_format_for_scales(format := format.lower() if format else format_for(output))
    target = Output(output, scales_kind(format), force, [SHIPPED_EMOTIONS])
    if scale_curation.listed(session, language):
        target = session.output(output, target.kind, force, language.code)
    target.check()
    return save_scales(selected_scales(session, language, names, selection), language, target, format)
