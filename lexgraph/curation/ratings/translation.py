"""Rated senses carried to another language through shared synsets (the paper's section 4.2)."""

from collections import defaultdict
from collections.abc import Iterator, Sequence
from contextlib import contextmanager

from lexgraph.curation.ratings.importing import exchange
from lexgraph.graph.gateway import Graph
from lexgraph.graph.held_ratings import held_ratings
from lexgraph.graph.held_sources import held_sources, visible_to
from lexgraph.graph.rated_synsets import RatedForm, synsets_spoken_for
from lexgraph.graph.rating_means import RatedSense, mean_of, senses_of
from lexgraph.model import Rating

# Nobody rated the word itself. Pattern's English lexicon gives its translated senses 0.9 too.
_RELIABILITY = 0.9


def sheet_of(lang: str) -> str:
    return f"translation-{lang}"


def translatable(graph: Graph, lang: str) -> list[RatedSense]:
    """Translating a translation would send a language's ratings back to it."""
    return [each for each in senses_of(held_ratings(graph, lang)) if each.kind != "translation"]


def translations(
    graph: Graph,
    senses: Sequence[RatedSense],
    source: tuple[str, Sequence[str]],
    target: tuple[str, Sequence[str]],
    all: bool,
) -> tuple[list[Rating], int]:
    """The target's ratings, and how many senses gave one. A language comes with the names of its sources."""
    rated_forms = [RatedForm(each.form, each.synset, each.pos) for each in senses]
    places = defaultdict(list)
    for at, node, _ in synsets_spoken_for(graph, *source, rated_forms):
        places[node].append(at)
    members = graph.value("ratings/synonyms_in", synsets=list(places), lang=target[0], sources=target[1])
    parents: dict[tuple[str, str, str | None, str], set[int]] = defaultdict(set)
    for node, words in members:
        for form, synset, pos in words if all else words[:1]:
            for at in places[node]:
                parents[form, synset, pos, senses[at].form].add(at)
    ratings = []
    for (form, synset, pos, parent), own in parents.items():
        value = mean_of([senses[at] for at in own])
        value = value._replace(reliability=round(value.reliability * _RELIABILITY, 6))
        about = Rating(target[0], form, synset, "translation", sheet=sheet_of(source[0]), parent=parent)
        ratings.append(about._replace(**value._asdict(), pos=pos, synset=synset))
    return ratings, len(set().union(*parents.values()))


@contextmanager
def followed_by_translations(graph: Graph) -> Iterator[None]:
    """For a block that changes ratings. A translation changes with its rating, and goes with it."""
    pairs = [
        (sheet.removeprefix(sheet_of("")), target) for target, sheet in graph.value("ratings/translated")
    ]
    before = {source: set(translatable(graph, source)) for source, _ in pairs}
    yield
    for source, target in pairs:
        senses, held, sources = translatable(graph, source), held_ratings(graph, target), held_sources(graph)
        changed = {(sheet_of(source), each.form) for each in before[source] ^ set(senses)}
        if old := [each for each in held if (each.sheet, each.parent) in changed]:
            first, second = (
                (lang, [each.name for each in visible_to(lang, sources)]) for lang in (source, target)
            )
            questions = {each.question for each in old}
            new = [
                each
                for each in translations(graph, senses, first, second, all=True)[0]
                if each.question in questions
            ]
            exchange(graph, target, held, old, new, None)
