"""Bringing a source into the graph and taking it out."""

import hashlib
import json
from collections import Counter
from collections.abc import Collection, Sequence
from dataclasses import asdict, dataclass, field, replace
from pathlib import Path
from typing import Any

from lexgraph import progress
from lexgraph.curation.ratings.translation import followed_by_translations
from lexgraph.embeddings.encoder import Encoder
from lexgraph.errors import Arg, Call, InputError, LexgraphError, Message, quoted
from lexgraph.files.download import fetch
from lexgraph.files.inputs import File
from lexgraph.files.languages import Language, load_language
from lexgraph.files.lexicons.stamps import stamp_file
from lexgraph.files.outputs import sha256_of
from lexgraph.graph.gateway import Graph
from lexgraph.graph.held_sources import held_sources, languages_served, save_source, visible_to
from lexgraph.graph.loading import Loader, unload
from lexgraph.graph.results import write_results
from lexgraph.graph.runs import last_run, leave_out, mark_stale
from lexgraph.memory import without_cycle_collection
from lexgraph.model import Source, near_spellings
from lexgraph.model.source import COMPANIONS, CONNOTATION, USAGE
from lexgraph.operations.current_lexicon import is_of_this_graph
from lexgraph.operations.edits import take_in_edits
from lexgraph.operations.session import Session
from lexgraph.operations.shell import flag
from lexgraph.operations.usage_source import last_encoder, read_connotation, read_usage
from lexgraph.sources.catalogue import CATALOGUE
from lexgraph.sources.choosing import reader_for
from lexgraph.sources.contents import Contents
from lexgraph.sources.reader import Reading

_BRIDGE_LANG = "en"


@dataclass(frozen=True)
class IngestOptions:
    format: str | None = None
    encoding: str | None = None
    columns: str | None = None
    definition_lang: str | None = None
    licence: str | None = None
    cite: str | None = None
    min_reliability: float | None = None

    def completed_from(self, earlier: Source, same_file: bool) -> "IngestOptions":
        """With what is left out as it was before. An edited file may have another format or encoding."""
        names = (each.lstrip("-").replace("-", "_") for each in earlier.options[::2])
        kept: dict[str, Any] = {
            name: float(value) if name == "min_reliability" else value
            for name, value in zip(names, earlier.options[1::2], strict=True)
            if getattr(self, name) is None and (same_file or name not in ("format", "encoding"))
        }
        if kept:
            as_before = [Arg(*item) for item in kept.items()]
            progress.note("Reading {} as before:" + " {}" * len(kept), earlier.name, *as_before)
        return replace(self, **kept)

    def as_arguments(self) -> list[str]:
        return [part for item in asdict(self).items() if item[1] is not None for part in flag(Arg(*item))]


@dataclass(frozen=True)
class Ingested:
    source: Source
    changed: bool  # False where the graph held just this already
    rules_fired: Counter[str] = field(default_factory=Counter)
    unmatched_shapes: Counter[str] = field(default_factory=Counter)


def ingest_all(
    session: Session,
    sources: Sequence[File],
    language: Language,
    options: IngestOptions,
    reread: bool = False,
    are_defaults: bool = False,
    encoder: Encoder | None = None,
) -> list[Ingested]:
    """A language's default sources are the catalogue's, whatever lies in the current folder."""
    sources = sources if are_defaults else [_path_or_name(source) for source in sources]
    for source in sources:
        _check_given(str(source))
    with session.writing() as graph, followed_by_translations(graph):
        results = [ingest(graph, str(source), language, options, reread, encoder) for source in sources]
    session.remember(language)
    return results


def _path_or_name(source: File) -> File:
    """A release unpacks to a folder such as omw-fr, which is a name in the catalogue too."""
    if (name := str(source)) not in CATALOGUE or not Path(name).exists():
        return source
    try:
        reader_for(Path(name))
    except InputError:
        progress.note(f"Taking the catalogue's {name}: lexgraph finds no source in ./{name}.")
        return source
    progress.note(f"Reading ./{name}, and not the catalogue's source of that name.")
    return f"./{name}"


def _check_given(given: str) -> None:
    """Refuse a source that is neither a catalogue name nor a file, before any work is done."""
    if given == "-":
        raise LexgraphError(
            "A source is recorded by its hash and read more than once.", "Save it to a file first."
        )
    if given not in (*CATALOGUE, *COMPANIONS) and not Path(given).exists():
        near = near_spellings(given, CATALOGUE, 1)
        hint = f"Did you mean {near[0]}?" if near else Message("Check the path, or see {}.", Call("sources"))
        raise LexgraphError(f"{quoted(given, 200)} is neither a file nor in the catalogue.", hint)


def ingest(
    graph: Graph,
    given: str,
    language: Language,
    options: IngestOptions,
    reread: bool = False,
    encoder: Encoder | None = None,
) -> Ingested:
    """With `reread`, a source that is held already is read again for the sake of its rule counts."""
    if given == USAGE:
        return ingest_usage(graph, language, encoder)
    if given == CONNOTATION:
        if found := read_connotation(graph, language):
            return _stored(graph, *found)
        raise LexgraphError(f"{CONNOTATION} links the words of an English dictionary.", "Load one first.")
    if given in CATALOGUE:
        return _ingest_named(graph, given, language, options, [language.code], reread)
    path, held = Path(given).resolve(), held_sources(graph)
    same = (
        each for each in held if str(path) in each.given and each.lang == language.code and not each.same_as
    )
    earlier = next(same, None)
    name = earlier.name if earlier else _free_name(path.name, held)
    if not earlier and name != path.name and path.name not in CATALOGUE:
        progress.note(
            "The graph holds another {}, so this is {}. {} drops either.", path.name, name, Call("forget")
        )
    source = Source(name, language.code, [str(path)], [language.code], _hash(path), format="")
    return _ingest_file(graph, Path(given), source, language, options, reread)


def ingest_usage(graph: Graph, language: Language, encoder: Encoder | None) -> Ingested:
    """As a source that a person asked for, whose words are linked by `encoder` or else the last run's."""
    return _stored(graph, *read_usage(graph, language, encoder or last_encoder(graph, language)))


def forgotten_companions(graph: Graph, lang: str) -> tuple[str, ...]:
    """The companions that a person forgot, and has not brought back or switched on again since."""
    earlier = last_run(graph, lang)
    if not (earlier and earlier.encoder):
        return ()
    lacked_usage = all(each["format"] != USAGE for each in earlier.sources)  # a stored run may not say why
    held = {each.format for each in held_sources(graph) if each.lang == lang}
    return tuple(sorted({*earlier.left_out, *[USAGE] * lacked_usage} - held))


def add_companions(
    graph: Graph, language: Language, encoder: Encoder, left_out: Collection[str] = ()
) -> None:
    if USAGE not in left_out:
        _stored(graph, *read_usage(graph, language, encoder, for_a_run=True), for_a_run=True)
    if CONNOTATION not in left_out and (found := read_connotation(graph, language)):
        _stored(graph, *found, for_a_run=True)


def _stored(graph: Graph, source: Source, contents: Contents | None, for_a_run: bool = False) -> Ingested:
    return store(graph, contents, source, for_a_run) if contents else Ingested(source, changed=False)


def _ingest_named(
    graph: Graph,
    name: str,
    language: Language,
    options: IngestOptions,
    given_for: list[str],
    reread: bool = False,
) -> Ingested:
    entry = CATALOGUE[name]
    if entry.lang != language.base_code:
        if entry.lang != _BRIDGE_LANG:
            cause = f"{name} is a source for {entry.lang}, not {language.code}."
            raise LexgraphError(cause, "Give {}.", Arg("lang", entry.lang))
        if given_for:
            progress.note(
                f"The English words of {name} serve {language.code} as bridges, and are not exported."
            )
        language = load_language(entry.lang)
    if copy := _true_copy(graph, name):
        return _share(graph, copy, [name], given_for)
    source = Source(
        name, language.code, [name], given_for, entry.file.sha256, entry.format, title=entry.title
    )
    source = replace(source, licence=entry.licence, citation=entry.citation)
    [path] = fetch([entry.file], f"Fetching {name}")
    return _ingest_file(graph, path, source, language, options, reread)


def _ingest_file(
    graph: Graph, path: Path, source: Source, language: Language, options: IngestOptions, reread: bool
) -> Ingested:
    earlier = next((each for each in held_sources(graph) if each.name == source.name), None)
    if earlier:
        options = options.completed_from(earlier, same_file=earlier.sha256 == source.sha256)
    # A sheet with no header cannot be told from other tables.
    reader = reader_for(path, options.format or source.format or ("spreadsheet" if options.columns else None))
    if options.min_reliability is not None and reader.format != "pattern":
        cause = Message("{} is for Pattern lexicons, and {} is none.", Arg("min_reliability"), source.name)
        raise LexgraphError(cause, "Leave it out.")
    shaping = (options.encoding, options.columns, options.definition_lang, options.min_reliability)
    rules = [language.settings.values.get(key) for key in ("extraction", "spelling") if reader.uses_rules]
    recipe = hashlib.sha256(json.dumps([reader.format, shaping, rules], default=str).encode()).hexdigest()[
        :16
    ]
    source = replace(source, format=reader.format, recipe=recipe, options=options.as_arguments())
    stated = {"licence": options.licence, "citation": options.cite}
    credit: dict[str, Any] = {name: value for name, value in stated.items() if value}

    unchanged = earlier and (earlier.sha256, earlier.recipe, earlier.state) == (
        source.sha256,
        recipe,
        "complete",
    )
    reading = Reading(path, source.name, language, *shaping)
    if earlier and unchanged:
        if reread:
            Contents(language.code, reader.read(reading))
        kept = replace(earlier, **credit, options=source.options) if credit else earlier
        result = _share(graph, kept, source.given, source.given_for)
    else:
        with without_cycle_collection():
            contents = Contents(language.code, reader.read(reading))
            if not contents.words and not contents.synsets:
                lacking = f"holds no words of {language.code}."
                raise InputError(path, None, lacking, "Check {} and {}.", Arg("lang"), Arg("format"))
            result = store(graph, contents, replace(source, **credit))
    return replace(result, rules_fired=reading.rules_fired, unmatched_shapes=reading.unmatched_shapes)


def store(graph: Graph, contents: Contents, source: Source, for_a_run: bool = False) -> Ingested:
    """Make `contents` what the graph holds under the source's name, with the sources that it needs."""
    about = contents.about
    if about.same_as and (copy := _true_copy(graph, about.same_as)):
        return _share(graph, copy, source.given, source.given_for)
    earlier = next((each for each in held_sources(graph) if each.name == source.name), source)
    source = replace(
        source,
        lang=about.lang or source.lang,
        given_for=sorted({*source.given_for, *earlier.given_for}),
        needs=[_bring(graph, name) for name in contents.needs],
        same_as=about.same_as,
        title=source.title or about.title,
        licence=source.licence or earlier.licence or about.licence,
        citation=source.citation or earlier.citation or about.citation,
        state="loading" if earlier.state == "loading" else "replacing",
    )
    loader = Loader(graph, contents, source)
    held = held_sources(graph)
    served = languages_served(source, held)
    if earlier in held:
        take_in_edits(graph, *served)
        save_source(graph, replace(earlier, state=source.state))
        unload(graph, source.name, returning=contents.words)
    loader.load([each for each in held if each.name != source.name])
    if earlier in held or not for_a_run:  # what one run adds for itself outdates no other
        mark_stale(graph, served, f"{source.name} was ingested")
    save_source(graph, done := replace(loader.source, state="complete"))
    return Ingested(done, changed=True)


def _bring(graph: Graph, name: str) -> str:
    return _ingest_named(graph, name, load_language(CATALOGUE[name].lang), IngestOptions(), []).source.name


def _true_copy(graph: Graph, name: str) -> Source | None:
    """WordNet 3.0 is one source, whether it came from the catalogue or from a user's own copy."""
    return next(
        (each for each in held_sources(graph) if each.same_as == name and each.state == "complete"), None
    )


def _share(graph: Graph, source: Source, given: list[str], given_for: list[str]) -> Ingested:
    """Let more names and languages refer to a source that is held already."""
    new_langs = sorted(set(given_for) - set(source.given_for))
    source = replace(
        source, given=sorted({*source.given, *given}), given_for=sorted({*source.given_for, *given_for})
    )
    mark_stale(graph, new_langs, f"{source.name} was ingested")
    save_source(graph, source)
    return Ingested(source, changed=bool(new_langs))


def forget(session: Session, given: str, lang: str | None) -> list[Source]:
    """Take a source out, for one language or for all. Returns the sources that were removed."""
    with session.writing() as graph, followed_by_translations(graph):
        take_in_edits(graph, *session.languages())
        before = session.languages()
        removed = _forget(session, given, lang)
        for code in set(before) - set(session.languages()):
            if is_of_this_graph(session, code):
                session.current_file(code).unlink()
                stamp_file(session.current_file(code)).unlink(missing_ok=True)
    return removed


def _forget(session: Session, given: str, lang: str | None) -> list[Source]:
    held = held_sources(graph := session.graph)
    named = [each for each in held if {given, str(Path(given).resolve())} & set(each.given)]
    named = named or [each for each in held if given == each.name]
    named = [each for each in named if lang is None or lang in each.given_for]
    if not named:
        names = ", ".join(each.name for each in held) or "none"
        raise LexgraphError(f"The graph holds no source {quoted(given, 200)}.", f"It holds: {names}.")
    langs = {lang} if lang else {each for source in named for each in source.given_for}
    after = [
        replace(each, given_for=sorted(set(each.given_for) - langs)) if each in named else each
        for each in held
    ]
    served = {lang for each in after if not each.is_companion for lang in each.given_for}
    after = [  # the companions leave with the last dictionary
        replace(each, given_for=[]) if each.is_companion and each.lang not in served else each
        for each in after
    ]
    wanted = {name for each in after if each.given_for for name in (each.name, *each.needs)}
    for source in named:
        if users := [each.name for each in after if source.name in each.needs and each.given_for]:
            if not source.given_for:
                raise LexgraphError(
                    f"{source.name} is only held for {', '.join(users)}.", "Forget that instead."
                )
            progress.note(f"{source.name} stays in the graph as a bridge for {', '.join(users)}.")
    mark_stale(graph, langs, f"{named[0].name} was forgotten")
    session.stamp_stale()  # now, since a command that got to its end cannot be run again
    for source in named:
        if source.format in COMPANIONS:
            leave_out(graph, source.lang, source.format)
    # The records of those to go stay as they were until the end, so that the command can be run again.
    dropped = [each for each in held if each.name not in wanted]
    dropped.sort(key=lambda each: not each.needs)  # a source goes before the one that it stands on
    for source in dropped:
        save_source(graph, replace(source, state="removing"))
    for source in dropped:
        unload(graph, source.name)
    kept = [each for each in after if each.name in wanted]
    for each_lang in langs:
        if not visible_to(each_lang, kept):
            write_results(graph, each_lang, [], {}, {})
    for source in kept:
        save_source(graph, source)
    graph.write("load/delete_sources", sources=[each.name for each in dropped])
    return dropped


def _free_name(name: str, held: Sequence[Source]) -> str:
    taken = {each.name for each in held} | {*CATALOGUE, *COMPANIONS}
    return next(
        each for n in range(1, len(taken) + 2) if (each := name if n == 1 else f"{name}~{n}") not in taken
    )


def _hash(path: Path) -> str:
    if not path.is_dir():
        return sha256_of(path)
    files = sorted(file for file in [*path.glob("*"), *path.glob("*/*")] if file.is_file())
    listing = "".join(f"{sha256_of(file)} {file.relative_to(path).as_posix()}\n" for file in files)
    return hashlib.sha256(listing.encode(errors="replace")).hexdigest()
