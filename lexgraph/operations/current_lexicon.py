"""The workspace's current lexicon file, which lets `score` work without the database."""

import csv
import io
from collections.abc import Collection, Iterable, Iterator, Sequence
from contextlib import closing, contextmanager, suppress
from pathlib import Path

from lexgraph.errors import Arg, Call, LexgraphError
from lexgraph.files.lexicons import write_entries
from lexgraph.files.lexicons.lexicon_reader import read_lexicon
from lexgraph.files.lexicons.lexicon_tables import HEADER
from lexgraph.files.lexicons.stamps import Stamp, read_stamp, write_stamp
from lexgraph.files.outputs import replacing
from lexgraph.graph.lock import require_lock
from lexgraph.graph.results import read_entries
from lexgraph.graph.runs import last_run
from lexgraph.model import Entry, Run, is_fit
from lexgraph.model.scale import SENTIMENT
from lexgraph.operations.session import Session


def read_current(file: Path) -> dict[str, Entry] | None:
    """Its words that are fit for use, if it is there and readable."""
    try:
        return {entry.word: entry for entry in read_lexicon(file).scales[SENTIMENT] if is_fit(entry)}
    except LexgraphError:
        return None


def is_of_this_graph(session: Session, lang: str) -> bool:
    file = session.current_file(lang)
    stamp = read_stamp(file) or Stamp()
    return file.is_file() and stamp.graph in (None, session.identity())


def write_current(session: Session, run: Run, entries: Iterable[Entry]) -> None:
    """The caller holds the writer's lock."""
    file = session.current_file(run.lang)
    if file.is_file() and not is_of_this_graph(session, run.lang):
        _mark_pending(session, run.lang)
    with replacing(file) as scratch, scratch.open("w", encoding="utf-8", newline="") as stream:
        write_entries(entries, stream)
        require_lock()
    write_stamp(file, Stamp(session.address, session.identity(), run.number, _corrected(session, run.lang)))


@contextmanager
def followed_by_current(session: Session, langs: Sequence[str], *, any_word: bool = False) -> Iterator[None]:
    """For a block that changes corrections, or `any_word`. Nothing scores with a file until it follows."""
    with session.writing() as graph:
        langs = [lang for lang in langs if session.source_names(lang) and last_run(graph, lang)]
        for lang in langs:
            _mark_pending(session, lang, any_word)
        try:
            yield
        except LexgraphError:  # a refusal must not leave the files pending
            with suppress(LexgraphError):
                _renew_all(session, langs)
            raise
        _renew_all(session, langs)


def renew_for_scoring(home: Path, lang: str) -> None:
    """From the graph that the environment names, or else the private one."""
    with closing(Session(home, None, None, None, None)) as session:
        if session.source_names(lang):
            with session.writing():
                if renew(session, lang):
                    return
    stamp = read_stamp(session.current_file(lang)) or Stamp()
    cause = (
        f"The workspace's lexicon for {lang} is from {stamp.address}, and {session.address} has none whole."
    )
    cure = "Name the graph that you mean in LEXGRAPH_URI, run {}, or give {}."
    raise LexgraphError(cause, cure, Call("build", lang=lang), Arg("lexicon"))


def renew(session: Session, lang: str) -> bool:
    """Bring the file up to date, unless the graph has no whole run. The caller holds the writer's lock."""
    graph, file, sources = session.graph, session.current_file(lang), session.source_names(lang)
    run, stamp = last_run(graph, lang), read_stamp(file) or Stamp()
    if run is None or not sources:
        return False
    if is_of_this_graph(session, lang) and (stamp.run == run.number or not run.complete):
        corrected = _corrected(session, lang)
        forms = sorted({*stamp.corrected, *corrected})
        _patch(file, set(forms), read_entries(graph, lang, sources, False, forms))
        write_stamp(file, Stamp(session.address, session.identity(), stamp.run, corrected))
    elif run.complete:
        write_current(session, run, read_entries(graph, lang, sources, with_neutral=False))
    else:
        return False
    return True


def _renew_all(session: Session, langs: Sequence[str]) -> None:
    for lang in langs:
        renew(session, lang)


def _mark_pending(session: Session, lang: str, any_word: bool = False) -> None:
    file = session.current_file(lang)
    if file.is_file():
        stamp = read_stamp(file) or Stamp(session.address)
        corrected = sorted({*stamp.corrected, *_corrected(session, lang)})
        write_stamp(
            file, stamp._replace(run=None if any_word else stamp.run, corrected=corrected, pending=True)
        )


def _corrected(session: Session, lang: str) -> list[str]:
    return sorted(form for form, *_ in session.graph.value("read/corrected_polarities", lang=lang))


def _patch(file: Path, forms: Collection[str], entries: Iterable[Entry]) -> None:
    """Replace the rows of a few words, which is quick enough to do at every key of a review."""
    write_entries(entries, new := io.StringIO())
    rows = {word: row for word, row in _rows(file.read_text(encoding="utf-8")).items() if word not in forms}
    rows |= _rows(new.getvalue())
    with replacing(file) as scratch:
        scratch.write_bytes("\n".join([HEADER, *(rows[word] for word in sorted(rows)), ""]).encode())
        require_lock()


def _rows(text: str) -> dict[str, str]:
    lines = text.split("\n")[1:-1]  # a normal form holds no line break
    return {cells[0]: line for cells, line in zip(csv.reader(lines, delimiter="\t"), lines, strict=True)}
