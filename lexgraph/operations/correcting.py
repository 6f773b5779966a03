"""Corrections, kept in the graph and shown in the current lexicon at once."""

from lexgraph import progress
from lexgraph.curation import corrections
from lexgraph.curation.corrections import Correction
from lexgraph.curation.language_cells import check_held_codes
from lexgraph.errors import Arg, Message
from lexgraph.files.inputs import File
from lexgraph.files.languages import LanguageName
from lexgraph.operations.current_lexicon import followed_by_current
from lexgraph.operations.session import Session


def correct(
    session: Session,
    word: str,
    lang: str,
    polarity: float | None,
    unlink: str | None = None,
    new: bool = False,
    pos: str | None = None,
) -> Correction:
    with session.writing() as graph:
        made = corrections.checked_correction(
            graph, session.source_names(lang), lang, word, polarity, unlink, new, pos
        )
        with followed_by_current(session, [lang]):
            corrections.store_corrections(graph, [made])
        listed = corrections.parts_of_speech(graph, lang, session.source_names(lang), [made.word]).get(
            made.word, ()
        )
        if polarity and not pos and listed[1:] and session.language(lang).form_endings:
            cure = Message("{} names another.", Arg("pos"))
            progress.note(
                f"Only its forms as {listed[0]} follow, and not those as {' or '.join(listed[1:])}. {{}}",
                cure,
            )
    return made


def undo(session: Session, word: str, lang: str, unlink: str | None, only_polarity: bool) -> list[Correction]:
    with followed_by_current(session, [lang]):
        return corrections.undo_corrections(session.graph, lang, word, unlink, only_polarity)


def listed(session: Session, lang: LanguageName | None) -> list[Correction]:
    return corrections.list_corrections(session.graph, session.code(lang) if lang else None)


def save(session: Session, output: File, lang: LanguageName | None, force: bool) -> int:
    held = listed(session, lang)
    with session.output(output, "corrections", force, session.code(lang) if lang else None).open() as stream:
        corrections.write_corrections(held, stream)
    return len(held)


def apply(session: Session, file: File, lang: LanguageName | None, encoding: str | None) -> list[Correction]:
    read = corrections.read_corrections(file, lambda: session.code(lang), encoding)
    with session.writing() as graph:
        check_held_codes(sorted({each.lang for each in read}), session.languages())
        sources = {code: session.source_names(code) for code in sorted({each.lang for each in read})}
        spelled = corrections.in_graph_spelling(graph, sources, read)
        with followed_by_current(session, list(sources)):
            corrections.store_corrections(graph, spelled)
    return spelled
