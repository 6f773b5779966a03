"""What a person changed in Cypher either counts, or is named with the command that would make it count."""

from collections.abc import Iterator, Sequence
from contextlib import contextmanager
from typing import TYPE_CHECKING

from lexgraph import progress
from lexgraph.curation.hand_edges import PREFIX, EdgeEdits, open_deletions, take_in_edges
from lexgraph.curation.hand_seeds import take_in_seeds
from lexgraph.errors import Call, LexgraphError, Message, first_few
from lexgraph.graph.gateway import Graph
from lexgraph.graph.held_sources import held_sources, visible_to
from lexgraph.graph.ledger import NamedEdge
from lexgraph.graph.runs import last_run, mark_stale

if TYPE_CHECKING:
    from lexgraph.propagation.task import Task

_NAMED = 5
_COMMANDS = 30


def take_in_edits(graph: Graph, *langs: str) -> EdgeEdits:
    """Make hand-made edges and seeds a part of the languages' input. The caller holds the lock."""
    edits = take_in_edges(graph)
    for lang in langs:
        take_in_seeds(graph, lang)
    return edits


@contextmanager
def noticing_edits(graph: Graph) -> Iterator[None]:
    """Mark as stale each language whose input or results the block changes."""
    held = held_sources(graph)
    runs = (last_run(graph, lang) for lang in sorted({lang for each in held for lang in each.given_for}))
    fresh = [run.lang for run in runs if run and run.complete and not run.stale]
    before = _fingerprints(graph) if fresh else set()
    try:
        yield
    finally:  # a query that commits in batches may fail after some
        changed = {owner for owner, _ in before ^ _fingerprints(graph)} if fresh and not graph.lost else set()
        stale = [lang for lang in fresh if changed & {lang, *(each.name for each in visible_to(lang, held))}]
        if stale:
            mark_stale(graph, stale, "the graph was changed by hand", scales=False)
    take_in_edges(graph)
    for lang in fresh:
        if (run := last_run(graph, lang)) and run.stale and run.complete:
            progress.note("The scores of {} are stale now. Run {}.", lang, Call("propagate", lang=lang))


def _fingerprints(graph: Graph) -> set[tuple[str | None, int]]:
    return set(map(tuple, graph.value("edits/fingerprints")))


def tell_of_edits(task: "Task", edits: EdgeEdits) -> None:
    """Name each edit that this run will not follow, or that a later one might not."""
    graph, lang, method = task.graph, task.language.code, task.settings["method"]
    if edits.unusable:
        progress.warn(
            "No run uses {}. An edge made by hand must be a SYNONYM, ANTONYM or NEAR_SYNONYM"
            " between two words with the same `lang`.",
            _edges(edits.unusable),
        )
    if PREFIX + lang in task.sources:
        made = {
            frozenset((row[1], row[3])) for row in graph.value("edits/hand_made_edges", source=PREFIX + lang)
        }
        if cut := [Call("undo", word, unlink=other) for word, other in task.cuts if {word, other} in made]:
            progress.warn("A correction cuts an edge that was made by hand. To use the edge:{}", _lines(cut))
    deleted = open_deletions(graph, lang, task.sources, edits.deleted)
    in_vain = deleted.derived if method != "votes" else []
    if in_vain:
        cause = "Word edges were deleted by hand, but {} goes through synsets, which still join those words."
        progress.warn(cause + " To cut them:{}", method, _unlinks(in_vain, lang))
    if passing := sorted({*deleted.derived, *deleted.stated} - {*in_vain}):
        cause = "Edges that were deleted by hand are left out, until their source is loaded again."
        progress.warn(cause + " To cut them for good:{}", _unlinks(passing, lang))
    if deleted.others:
        effect = (
            "votes follows only the edges between words, and their source"
            if method == "votes"
            else "This run does without, but their source"
        )
        progress.warn(
            "Deleted by hand: {}. {} would bring them back if loaded again. {} cuts a link for good.",
            _edges(deleted.others),
            effect,
            Call("correct", "WORD", unlink="OTHER"),
        )
    run = last_run(graph, lang)
    if run and run.complete and (values := graph.value("edits/changed_values", lang=lang)):
        calls = [Call("correct", form, polarity=polarity, lang=lang) for form, polarity in values]
        progress.warn("This run replaces polarities that were set by hand. To keep them:{}", _lines(calls))


def require_reproducible(graph: Graph, lang: str) -> None:
    """Refuse a graph that its sources, hand-made edges and corrections would not give again."""
    edits = take_in_edits(graph, lang)
    sources = [each.name for each in visible_to(lang, held_sources(graph))]
    deleted = open_deletions(graph, lang, sources, edits.deleted)
    if deleted.others:
        cause = f"A rebuild would bring back what was deleted by hand: {_edges(deleted.others)}."
        source = deleted.others[0].kind.source
        raise LexgraphError(
            cause, "Run {} and ingest it again, then correct the words.", Call("forget", source)
        )
    if deleted:
        cause = "A rebuild would bring back the edges that were deleted by hand."
        raise LexgraphError(
            cause, "Cut them, then propagate:{}", _unlinks(deleted.derived + deleted.stated, lang)
        )


def _edges(edges: Sequence[NamedEdge]) -> str:
    return first_few([f"({start})-[:{kind.type}]->({end})" for start, end, kind in edges], _NAMED)


def _unlinks(pairs: Sequence[tuple[str, str]], lang: str) -> Message:
    return _lines([Call("correct", word, unlink=other, lang=lang) for word, other in pairs])


def _lines(calls: Sequence[Call]) -> Message:
    more = f"\n  and {len(calls) - _COMMANDS:,} more" * (len(calls) > _COMMANDS)
    return Message("\n  {}" * len(calls[:_COMMANDS]) + more, *calls[:_COMMANDS])
