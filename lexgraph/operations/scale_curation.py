"""Listing, reading, correcting and dropping scales."""

from collections.abc import Mapping, Sequence

from lexgraph import progress
from lexgraph.curation.corrections import Correction
from lexgraph.errors import Arg, Call, LexgraphError, Message, quoted
from lexgraph.files.inputs import File
from lexgraph.files.languages import Language, LanguageName
from lexgraph.files.lexicons.lexicon_reader import read_lexicon
from lexgraph.files.sheet_writer import SheetWriter
from lexgraph.files.tables import checked_word
from lexgraph.graph import held_scales as stored
from lexgraph.graph.words import find_form, require_form
from lexgraph.model import Entry, normal_form
from lexgraph.model.scale import ScaleRun, with_values
from lexgraph.operations.scale_files import followed_by_files
from lexgraph.operations.session import Session
from lexgraph.scales.current_scales import shipped_scales, stale_scale


def listed(session: Session, lang: LanguageName | None) -> list[ScaleRun]:
    return (
        stored.held_scales(session.graph, session.code(lang) if lang else None) if session.has_graph else []
    )


def language_of(session: Session, lang: LanguageName | None, names: Sequence[str]) -> Language:
    """If none is named, the one language that has these scales."""
    having = sorted({run.lang for run in listed(session, None) if run.name in names})
    return session.language(
        lang or (having[0] if len(having) == 1 else None if session.languages() else "en")
    )


def read(session: Session, language: Language, names: Sequence[str]) -> dict[str, list[Entry]]:
    """With corrections in force. An English emotion that is not built is the package's."""
    held = {run.name: run for run in listed(session, language)}
    scales = shipped_scales(language, [name for name in names if name not in held], list(held))
    for run in (held[name] for name in names if name in held):
        corrections = stored.scale_corrections(session.graph, run.lang).get(run.name, {})
        scales[run.name] = with_values(stored.scale_entries(session.graph, run), corrections)
        if run.stale:
            progress.warn(stale_scale(run.lang, run.name, run.stale))
    return {name: scales[name] for name in names}


def drop(session: Session, names: list[str], lang: LanguageName | None) -> list[str]:
    code = language_of(session, lang, names).code
    held = [run.name for run in listed(session, code)]
    if not (names := [name for name in names if name in held] or names[:1]) or names[0] not in held:
        raise LexgraphError(f"No scale of {code} is named {names[0]}.", "{} lists them.", Call("scales"))
    with followed_by_files(session, code):
        for name in names:
            stored.delete_scale(session.graph, code, name)
    return names


def corrections(session: Session, lang: LanguageName | None, name: str) -> list[Correction]:
    code = language_of(session, lang, [name]).code
    stored.require_scale(session.graph, code, name)
    own = stored.scale_corrections(session.graph, code).get(name, {})
    return [Correction(code, *each) for each in own.items()]


def correct(
    session: Session, lang: LanguageName | None, name: str, values: Mapping[str, float], new: bool
) -> list[Correction]:
    """`new` admits words that no source has."""
    code = language_of(session, lang, [name]).code
    with session.writing() as graph:
        run, sources, rows = stored.require_scale(graph, code, name), session.source_names(code), {}
        for word, value in values.items():
            if not (least := 0 if run.is_category else -1) <= value <= 1:
                raise LexgraphError(f"{value:g} is no value of {name}.", f"Give one from {least} to 1.")
            if new or normal_form(word) in run.own_seeds:
                rows[find_form(graph, word, code, sources) or checked_word(word, "The word", None)] = value
            else:
                rows[
                    require_form(
                        graph, word, code, sources, Message("{} adds it all the same.", Arg("new", True))
                    )
                ] = value
        with followed_by_files(session, code):
            graph.write("scales/correct", lang=code, name=name, rows=list(rows.items()))
    return [Correction(code, *each) for each in rows.items()]


def undo(session: Session, lang: LanguageName | None, name: str, word: str) -> list[Correction]:
    with session.writing() as graph:
        held, code = corrections(session, lang, name), language_of(session, lang, [name]).code
        forms = normal_form(word), find_form(graph, word, code, session.source_names(code))
        if not (undone := [each for each in held if each.word in forms]):
            raise LexgraphError(
                f"{quoted(word)} has no correction on {name}.",
                "{} lists them.",
                Call("corrections", scale=name),
            )
        with followed_by_files(session, code):
            graph.write("scales/correct", lang=code, name=name, rows=[(each.word, None) for each in undone])
    return undone


def save(session: Session, output: File, lang: LanguageName | None, name: str, force: bool) -> int:
    held = corrections(session, lang, name)
    with session.output(
        output, f"the corrections of {name}", force, language_of(session, lang, [name]).code
    ).open() as stream:
        sheet = SheetWriter(stream)
        for row in [("scale", "word", "value"), *((name, each.word, each.polarity) for each in held)]:
            sheet.write(row)
    return len(held)


def apply(
    session: Session, file: File, lang: LanguageName | None, name: str, encoding: str | None
) -> list[Correction]:
    entries = read_lexicon(file, encoding, True, [name]).pick([name])[name]
    return correct(session, lang, name, {entry.word: entry.polarity for entry in entries}, new=True)
