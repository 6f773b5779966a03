"""Which synsets a rating is about."""

from collections.abc import Sequence
from typing import NamedTuple

from lexgraph.graph.gateway import Graph
from lexgraph.graph.results import merged_pos


class RatedForm(NamedTuple):
    form: str
    synset: str | None
    pos: str | None


def synsets_spoken_for(
    graph: Graph, lang: str, sources: Sequence[str], rated_forms: Sequence[RatedForm]
) -> list[tuple[int, int, str]]:
    """Each rated form's place in the list, with a synset's node and id.

    One that names no synset speaks for its word's synsets of its part of speech, or else of the commonest.
    """
    vague = sorted({each.form for each in rated_forms if each.pos is None})
    listed = graph.value("ratings/parts_of_speech", forms=vague, lang=lang, sources=sources)
    commonest = {form: next(iter(merged_pos(by_source)), None) for form, by_source in listed}
    rows = [
        (at, form, synset, pos or commonest.get(form)) for at, (form, synset, pos) in enumerate(rated_forms)
    ]
    found = graph.value("ratings/synsets_spoken_for", rows=rows, lang=lang, sources=sources)
    return [(at, node, id) for at, node, id in found]
