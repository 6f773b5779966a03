"""A run's results on words and senses: writing them, and reading them back as a lexicon."""

from collections import Counter
from collections.abc import Mapping, Sequence
from typing import Any, NamedTuple

from lexgraph import progress
from lexgraph.graph.gateway import Graph, Job
from lexgraph.graph.runs import seed_origins
from lexgraph.model import Entry, Label, label_of

REVERSED, ROUTE = "not ", " < "  # before a name that an antonym leads to, and between the names of a route


class WordValue(NamedTuple):
    polarity: float
    reliability: float
    distance: int | None
    positive: float
    negative: float
    neutral: float
    subjectivity: float | None
    intensity: float | None
    label: Label


class SenseValue(NamedTuple):
    polarity: float
    subjectivity: float | None = None
    intensity: float | None = None
    reliability: float | None = None


class Reasons(NamedTuple):
    """Why a word has its value. A neighbour is named as by `node_name`."""

    because: list[str] | None = None  # the neighbours that it came from
    pulls: list[float] | None = None  # how much each of them gave
    via: str | None = None  # the next node on the way back to a seed
    stages: list[float] | None = None  # its value after each of the method's stages
    muted: str | None = None  # why the method kept it near neutral
    dictionary_polarity: float | None = None
    usage_polarity: float | None = None
    used_like: list[str] | None = None
    connotation_polarity: float | None = None


class Relay(NamedTuple):
    """What passed through a synset or a bridge word."""

    via: str | None
    value: float | None


def node_name(lang: str | None, name: str, across_antonym: bool) -> str:
    """A word as `en:good` and a synset by its id, after `not ` if an antonym leads to it."""
    return f"{REVERSED * across_antonym}{f'{lang}:' if lang else ''}{name}"


def word_row(
    node: int, value: WordValue, reasons: Reasons | None, seed: float | None, *marks: str
) -> tuple[Any, ...]:
    """A row of cypher/propagate/write_words.cypher. `marks` are further labels, such as Seed."""
    return (node, *value[:-1], [value.label.capitalize(), *marks], seed, *(reasons or ()))


def blank_row(node: int) -> tuple[Any, ...]:
    return (node, *[None] * (len(WordValue._fields) - 1), [])


def write_results(
    graph: Graph,
    lang: str,
    words: list[tuple[Any, ...]],
    senses: Mapping[int, SenseValue],
    relays: Mapping[int, Relay],
) -> None:
    """Replace the language's results whole: what the last run reached and this one did not is cleared."""
    old_words, old_senses = graph.read("propagate/scored_before", lang=lang)[0]
    reached = len(words)
    words = sorted([*words, *map(blank_row, set(old_words) - {row[0] for row in words})])
    blank = [None] * len(SenseValue._fields)
    sense_rows: list[tuple[Any, ...]] = [(edge, *value) for edge, value in senses.items()]
    sense_rows = sorted([*sense_rows, *((edge, *blank) for edge in old_senses if edge not in senses)])
    blank_relays = dict.fromkeys(graph.value("propagate/relays", lang=lang), Relay(None, None))
    relay_rows = sorted((node, *relay) for node, relay in {**blank_relays, **relays}.items())
    graph.write("propagate/delete_stored_ratings", lang=lang)
    title = "Writing the results" if len(old_words) < 2 * reached else "Preparing the words"
    with progress.step(title, len(words) + len(relay_rows) + len(sense_rows)) as advance:
        for statement, rows in (("write_words", words), ("write_relays", relay_rows)):
            graph.write_in_halves(Job(f"propagate/{statement}", rows, {"lang": lang}), advance)
        graph.write_batches(Job("propagate/write_senses", sense_rows), advance)  # an edge locks both its ends
    graph.write("propagate/delete_unheld_words", lang=lang)


def close_spread(graph: Graph) -> None:
    """Remove what a propagation keeps in the graph only while it works."""
    while graph.write("propagate/close_spread")[0][0]:
        pass


def read_counts(
    graph: Graph, lang: str, sources: Sequence[str]
) -> tuple[Counter[tuple[int | None, str]], int]:
    """How many words the last run reached, by distance and label, and how many it did not."""
    rows = graph.value("propagate/counts", lang=lang, sources=sources)
    reached = Counter({(distance, label): count for distance, label, count in rows if label})
    return reached, sum(count for _, label, count in rows if not label)


def read_entries(
    graph: Graph, lang: str, sources: Sequence[str], with_neutral: bool, forms: Sequence[str] | None = None
) -> list[Entry]:
    """The words with a score, corrections in force. Neutral ones that a person set always come along."""
    entries = {
        row[0]: Entry._make((*row[:-2], merged_pos(row[-2]), row[-1]))
        for row in graph.value(
            "read/entries", lang=lang, sources=sources, with_neutral=with_neutral, forms=forms
        )
    }
    for form, origin in seed_origins(graph, lang, forms).items():
        if form in entries and entries[form].origin == "seed":
            entries[form] = entries[form]._replace(origin=origin)
    # A correction outlives its word's node, as after `forget`.
    for form, polarity, meant in graph.value("read/corrected_polarities", lang=lang):
        entry = entries.get(form) or Entry(form, polarity)
        # Scoring gives the value to the forms of the first part of speech.
        pos = tuple(dict.fromkeys([meant, *entry.pos])) if meant else entry.pos
        entries[form] = entry._replace(
            polarity=polarity, reliability=1.0, label=label_of(polarity), pos=pos, origin="correction"
        )
    return sorted(entries.values())


def read_values(graph: Graph, lang: str, sources: Sequence[str]) -> dict[str, WordValue]:
    rows = graph.value("read/entries", lang=lang, sources=sources, with_neutral=True, forms=None)
    return {row[0]: WordValue(*row[1:-2]) for row in rows}


def merged_pos(by_source: Sequence[str]) -> tuple[str, ...]:
    """One order for the parts of speech that several sources list, whichever was loaded first."""
    if len(by_source) == 1:
        return tuple(by_source[0].split(",")) if by_source[0] else ()
    points: dict[str, int] = {}
    for listed in filter(None, by_source):
        for place, pos in enumerate(listed.split(",")):
            points[pos] = points.get(pos, 0) + 60 // (1 + place)
    return tuple(sorted(points, key=lambda pos: (-points[pos], pos)))
