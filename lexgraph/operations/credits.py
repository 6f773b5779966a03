"""Whom a published lexicon must credit, and on what terms."""

import json
from collections.abc import Sequence
from itertools import filterfalse

from lexgraph.curation.hand_edges import is_hand_made
from lexgraph.embeddings.encoder_files import DEFAULT_ENCODER
from lexgraph.model import Source
from lexgraph.shipped import SHIPPED

_PRINCETON = "wordnet-3.0"
_FREQUENCIES = (
    "wordfreq (Robyn Speer), whose word lists are under CC BY-SA 4.0. They hold data from the freely "
    "available SUBTLEX lists of Marc Brysbaert and colleagues"
)
_LEMMAS = "simplemma (Adrien Barbaresi), whose word lists are under several open licences, which it names"


def notices(encoder: str | None, sources: Sequence[Source]) -> str:
    parts = ["This lexicon is derived from the works below, under their licences. Keep this file with it."]
    for each in filterfalse(is_hand_made, sources):
        parts.append(
            f"{each.title or each.name}\nLicence: {each.licence or 'not stated'}\n{each.citation}".strip()
        )
    parts.append(f"Word frequencies are from {_FREQUENCIES}.")
    parts.append(f"Lemmas were looked up in {_LEMMAS}.")
    if encoder:
        licence = "Apache License 2.0" if encoder.startswith(f"{DEFAULT_ENCODER}@") else "see its model card"
        parts.append(f"Values draw on the encoder {encoder} ({licence}). No part of it is in the lexicon.")
    # Other wordnets, such as Open English WordNet, are derived from Princeton's and pass its notice on.
    if any(
        each.format == "wndb" or _PRINCETON in (each.name, each.same_as) or each.name.startswith("oewn")
        for each in sources
    ):
        shipped = (SHIPPED / "en-lexicon-NOTICE.txt").read_text(encoding="utf-8")
        parts += ["WordNet's notice:", shipped[shipped.index("This software and database") :].strip()]
    return "\n\n".join(parts) + "\n"


def citation(title: str, version: str, sources: Sequence[Source]) -> str:
    """In the Citation File Format. A JSON string is a YAML string too."""

    def reference(kind: str, title: str, notes: str) -> str:
        title, notes = (
            json.dumps(text, ensure_ascii=False) for text in (title, notes or "No citation was given.")
        )
        authors = '    authors:\n      - name: "See the notes"\n'
        return f"  - type: {kind}\n    title: {title}\n{authors}    notes: {notes}\n"

    return (
        "cff-version: 1.2.0\ntype: dataset\n"
        'message: "If you use this lexicon, please cite it and its sources."\n'
        f"title: {json.dumps(title, ensure_ascii=False)}\n"
        'authors:\n  - name: "Put the authors here"\nreferences:\n'
        + reference("software", "lexgraph", f"Version {version}")
        + "".join(
            reference("data", each.title or each.name, each.citation)
            for each in filterfalse(is_hand_made, sources)
        )
    )
