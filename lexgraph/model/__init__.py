"""Plain values that every layer shares."""

from lexgraph.model.entry import NEUTRAL_BELOW, Entry, Label, Origin, is_fit, label_of, settled
from lexgraph.model.forms import folded, near_spellings, normal_form, part_of_speech, required_part_of_speech
from lexgraph.model.rating import RatedWord, Rating
from lexgraph.model.run import Run
from lexgraph.model.source import Source

__all__ = [
    "NEUTRAL_BELOW",
    "Entry",
    "Label",
    "Origin",
    "RatedWord",
    "Rating",
    "Run",
    "Source",
    "folded",
    "is_fit",
    "label_of",
    "near_spellings",
    "normal_form",
    "part_of_speech",
    "required_part_of_speech",
    "settled",
]
