"""Whether a run hears usage, and the source of common words that then joins the dictionary."""

import hashlib
from pathlib import Path
from typing import NamedTuple

from lexgraph import progress
from lexgraph.errors import Arg, LexgraphError, Message
from lexgraph.graph.gateway import Graph
from lexgraph.graph.held_sources import held_sources, visible_to
from lexgraph.language_data import Language
from lexgraph.memory import without_cycle_collection
from lexgraph.model import Source
from lexgraph.model.source import USAGE, WITH_A_DICTIONARY
from lexgraph.propagation.diffuse.tuning import FEWEST_TEACHERS
from lexgraph.propagation.methods import method_named
from lexgraph.propagation.task import Settings
from lexgraph.sources.contents import Contents
from lexgraph.sources.usage import usage_records
from lexgraph.text.common_words import commonest
from lexgraph.text.encoder import Encoder
from lexgraph.text.encoder_files import DEFAULT_ENCODER, ENCODER_LANGUAGES
from lexgraph.text.known_words import KnownWords


class Hearing(NamedTuple):
    encoder: Encoder | None = None
    why_not: Message | None = None  # where usage was asked for and cannot be had


def wants_usage(settings: Settings) -> bool:
    return bool("usage" in method_named(settings["method"]).defaults and settings["usage"])


def with_full_path(settings: Settings) -> Settings:
    """So that a later run finds the encoder's folder from anywhere."""
    name = settings["encoder"] and str(settings["encoder"])
    if name and name != DEFAULT_ENCODER and (folder := Path(name).expanduser()).is_dir():
        name = str(folder.resolve())
    return {**settings, "encoder": name}


def open_encoder(language: Language, settings: Settings) -> Hearing:
    """Fetch the encoder, unless the language is beyond it. Call this before anything is changed."""
    if not wants_usage(settings):
        return Hearing()
    if language.base_code not in ENCODER_LANGUAGES:
        if settings["encoder"] is None:
            return Hearing(why_not=Message(f"the encoder does not know {language.name}"))
        if not KnownWords(language.code).has_frequencies:
            return Hearing(why_not=Message(f"wordfreq does not list the words of {language.name}"))
    return Hearing(Encoder(settings["encoder"]))


def hear(graph: Graph, language: Language, settings: Settings) -> Hearing:
    """The same, unless the dictionary is too small to teach it, as a glossary or an example is."""
    sources = visible_to(language.code, held_sources(graph))
    asked_for = any(each.format == USAGE and not each.is_companion for each in sources)
    dictionaries = [each.name for each in sources if each.format != USAGE]
    known = language.base_code in ENCODER_LANGUAGES or settings["encoder"]
    if wants_usage(settings) and known and not asked_for and not _can_teach(graph, language, dictionaries):
        cause = f"the sources hold fewer than {FEWEST_TEACHERS:,} common words to learn it from."
        return Hearing(why_not=Message(cause + " {} adds it anyway", Arg("sources", USAGE)))
    return open_encoder(language, settings)


def _can_teach(graph: Graph, language: Language, sources: list[str]) -> bool:
    words = graph.value("propagate/words", lang=language.code, sources=sources)
    if len(words) < FEWEST_TEACHERS:
        return False
    known = KnownWords(language.code)
    return len({known.frequency_key(form) for form, _ in words} & set(commonest(known))) >= FEWEST_TEACHERS


def read_usage(graph: Graph, language: Language, companion: bool) -> tuple[Source, Contents | None]:
    """The source's record, and its contents unless the graph holds just those already.

    A companion is one that a run added by itself, and only such runs see it. Any other has edges of its own.
    """
    lang, held = language.code, held_sources(graph)
    earlier = next((each for each in held if each.format == USAGE and each.lang == lang), None)
    if earlier and companion and not earlier.is_companion and earlier.state == "complete":
        return earlier, None
    encoder = Encoder() if not companion and language.base_code in ENCODER_LANGUAGES else None
    with progress.step("Listing the words in use"), without_cycle_collection():
        contents = Contents(lang, usage_records(language, encoder))
    if not contents.words:
        raise LexgraphError(f"No list of the words in use exists for {language.name}.", "Name a dictionary.")
    name = (
        earlier.name if earlier else USAGE if all(each.name != USAGE for each in held) else f"{USAGE}-{lang}"
    )
    sha256 = hashlib.sha256(repr([*contents.words, *contents.links]).encode()).hexdigest()
    source = Source(name, lang, [USAGE], [lang], sha256, USAGE, WITH_A_DICTIONARY * companion)
    if earlier and (earlier.sha256, earlier.recipe, earlier.state) == (sha256, source.recipe, "complete"):
        return earlier, None
    return source, contents
