"""Whether a run takes evidence from usage, and the two sources that then join the dictionary."""

import hashlib
from pathlib import Path
from typing import NamedTuple

from lexgraph import progress
from lexgraph.embeddings.encoder import Encoder
from lexgraph.embeddings.encoder_files import DEFAULT_ENCODER, ENCODER_LANGUAGES
from lexgraph.errors import Arg, LexgraphError, Message
from lexgraph.files.languages import Language
from lexgraph.graph.gateway import Graph
from lexgraph.graph.held_sources import held_sources, visible_to
from lexgraph.graph.runs import last_run
from lexgraph.memory import without_cycle_collection
from lexgraph.model import Source
from lexgraph.model.source import COMPANIONS, CONNOTATION, USAGE, WITH_A_DICTIONARY
from lexgraph.propagation.diffuse.tuning import VOCABULARY
from lexgraph.propagation.methods import method_named
from lexgraph.propagation.task import Settings
from lexgraph.sources.connotation import connotation_file, connotation_records
from lexgraph.sources.contents import Contents
from lexgraph.sources.usage import usage_records
from lexgraph.text.common_words import commonest
from lexgraph.text.known_words import KnownWords


class EncoderChoice(NamedTuple):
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


def open_encoder(language: Language, settings: Settings) -> EncoderChoice:
    """Fetch the encoder, unless the language is beyond it. Call this before anything is changed."""
    if not wants_usage(settings):
        return EncoderChoice()
    if language.base_code not in ENCODER_LANGUAGES:
        if settings["encoder"] is None:
            return EncoderChoice(why_not=Message(f"the encoder does not know {language.name}"))
        if not KnownWords(language.code).has_frequencies:
            return EncoderChoice(why_not=Message(f"wordfreq does not list the words of {language.name}"))
    return EncoderChoice(Encoder(settings["encoder"]))


def choose_encoder(graph: Graph, language: Language, settings: Settings) -> EncoderChoice:
    """The same, unless the dictionary is too small to teach it, as a glossary or an example is."""
    asked_for = (held := _held(graph, language, USAGE)) and not held.is_companion
    known = language.base_code in ENCODER_LANGUAGES or settings["encoder"]
    if wants_usage(settings) and known and not asked_for and not _can_teach(graph, language):
        cause = f"the sources hold fewer than {VOCABULARY:,} common words to learn it from."
        return EncoderChoice(why_not=Message(cause + " {} adds it anyway", Arg("sources", USAGE)))
    return open_encoder(language, settings)


def _can_teach(graph: Graph, language: Language) -> bool:
    words = _dictionary_words(graph, language)
    if len(words) < VOCABULARY:
        return False
    known = KnownWords(language.code)
    return len({known.frequency_key(form) for form in words} & set(commonest(known))) >= VOCABULARY


def last_encoder(graph: Graph, language: Language) -> Encoder | None:
    name = (run := last_run(graph, language.code)) and run.settings.get("encoder")
    return Encoder(name or None) if name or language.base_code in ENCODER_LANGUAGES else None


def read_usage(
    graph: Graph, language: Language, encoder: Encoder | None, for_a_run: bool = False
) -> tuple[Source, Contents | None]:
    """The source's record, and its contents unless the graph holds just those already.

    A companion is one that a run added by itself, and only such runs see it. Any other has edges of its own,
    which are made anew for a run with another encoder.
    """
    earlier = _held(graph, language, USAGE)
    companion = for_a_run and (earlier is None or earlier.is_companion)
    recipe = (
        WITH_A_DICTIONARY if companion else encoder.fingerprint if encoder and not encoder.is_default else ""
    )
    if for_a_run and earlier and not companion and (earlier.recipe, earlier.state) == (recipe, "complete"):
        return earlier, None
    with progress.step("Listing the words in use"), without_cycle_collection():
        contents = Contents(language.code, usage_records(language, None if companion else encoder))
    if not contents.words:
        raise LexgraphError(f"No list of the words in use exists for {language.name}.", "Name a dictionary.")
    return _unless_held(graph, language, USAGE, contents, recipe)


def read_connotation(graph: Graph, language: Language) -> tuple[Source, Contents | None] | None:
    """The same for `connotation`, if the language has it and a dictionary holds any of its words."""
    if not connotation_file(language).is_file():
        return None
    contents = Contents(language.code, connotation_records(language, _dictionary_words(graph, language)))
    if not contents.words and not _held(graph, language, CONNOTATION):
        return None
    return _unless_held(graph, language, CONNOTATION, contents, WITH_A_DICTIONARY)


def _dictionary_words(graph: Graph, language: Language) -> set[str]:
    sources = visible_to(language.code, held_sources(graph))
    names = [each.name for each in sources if each.format not in COMPANIONS]
    return {form for form, _ in graph.value("propagate/words", lang=language.code, sources=names)}


def _held(graph: Graph, language: Language, format: str) -> Source | None:
    return next(
        (each for each in held_sources(graph) if (each.format, each.lang) == (format, language.code)), None
    )


def _unless_held(
    graph: Graph, language: Language, format: str, contents: Contents, recipe: str
) -> tuple[Source, Contents | None]:
    lang, earlier = language.code, _held(graph, language, format)
    is_taken = any(each.name == format for each in held_sources(graph))
    name = earlier.name if earlier else f"{format}-{lang}" if is_taken else format
    sha256 = hashlib.sha256(repr([*contents.words, *contents.links]).encode()).hexdigest()
    source = Source(name, lang, [format], [lang], sha256, format, recipe)
    if earlier and (earlier.sha256, earlier.recipe, earlier.state) == (sha256, source.recipe, "complete"):
        return earlier, None
    return source, contents
