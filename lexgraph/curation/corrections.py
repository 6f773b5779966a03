"""A person's corrections: a word's polarity, or a link that is cut. They are nodes of their own."""

from collections.abc import Callable, Iterable, Mapping, Sequence
from dataclasses import dataclass, replace
from typing import TextIO

from lexgraph import progress
from lexgraph.curation.language_cells import language_code
from lexgraph.errors import Arg, Call, LexgraphError, Message, first_few, quoted
from lexgraph.files.inputs import File
from lexgraph.files.sheet_writer import SheetWriter
from lexgraph.files.tables import Layout, Table, checked_word
from lexgraph.graph.gateway import Graph
from lexgraph.graph.ledger import was_loaded
from lexgraph.graph.results import WordValue, merged_pos
from lexgraph.graph.words import find_form, require_form
from lexgraph.model import folded, label_of, normal_form, required_part_of_speech

_LAYOUT = Layout(
    {"lang": ("language",), "word": ("form",), "polarity": (), "unlink": (), "pos": ("part of speech",)},
    ("word", "polarity"),
)


@dataclass(frozen=True)
class Correction:
    """Either `polarity` or `unlink` is set."""

    lang: str
    word: str
    polarity: float | None = None
    unlink: str | None = None
    pos: str | None = None  # whose forms follow the polarity; by default the word's commonest

    def __post_init__(self) -> None:
        if (self.polarity is None) == (self.unlink is None):
            raise LexgraphError("A correction needs either a polarity or a word to unlink, and not both.")
        if self.polarity is not None and not -1 <= self.polarity <= 1:
            raise LexgraphError(
                f"The polarity {self.polarity:g} is out of range.", "Give a number from -1 to 1."
            )
        if self.pos and self.unlink:
            raise LexgraphError("A part of speech goes with a polarity, and not with a cut.", "Leave it out.")
        if self.unlink == self.word:
            raise LexgraphError(f"{quoted(self.word)} has no link to itself.", "Name the other word.")


def list_corrections(graph: Graph, lang: str | None = None) -> list[Correction]:
    return [Correction(*record) for record in graph.read("curate/corrections", lang=lang)]


def checked_correction(
    graph: Graph,
    sources: Sequence[str],
    lang: str,
    word: str,
    polarity: float | None,
    unlink: str | None,
    new: bool,
    pos: str | None = None,
) -> Correction:
    """A correction in the graph's own spelling. A slip of the pen is refused rather than stored."""
    pos = pos and required_part_of_speech(pos)
    if new and polarity is not None:
        return Correction(lang, checked_word(word, "the word", None), polarity, unlink, pos)
    cure = Message("To add it as a word of your own, give {}.", Arg("new", True)) if unlink is None else ""
    form = require_form(graph, word, lang, sources, cure)
    if unlink is None:
        listed = parts_of_speech(graph, lang, sources, [form]).get(form)
        if pos and listed and pos not in listed:
            raise LexgraphError(
                f"{quoted(form)} is listed as {', '.join(listed)}.", "Give one of those to {}.", Arg("pos")
            )
        return Correction(lang, form, polarity, pos=pos)
    correction = Correction(lang, form, polarity, require_form(graph, unlink, lang, sources), pos)
    linked = graph.value("curate/are_linked", form=form, other=correction.unlink, lang=lang, sources=sources)
    if not linked and not was_loaded(graph, sources, f"{lang}:{form}", f"{lang}:{correction.unlink}"):
        raise LexgraphError(
            f"{quoted(form)} has no link to {quoted(unlink)}.", "{} lists its neighbours.", Call("inspect")
        )
    return correction


def parts_of_speech(
    graph: Graph, lang: str, sources: Sequence[str], forms: Sequence[str]
) -> dict[str, tuple[str, ...]]:
    rows = graph.value("ratings/parts_of_speech", forms=forms, lang=lang, sources=sources)
    return {form: merged_pos(by_source) for form, by_source in rows}


def meant_parts_of_speech(
    graph: Graph, lang: str, sources: Sequence[str], corrections: Sequence[Correction]
) -> dict[str, str]:
    named = {each.word: each.pos for each in corrections if each.polarity is not None}
    commonest = {
        form: own[0] for form, own in parts_of_speech(graph, lang, sources, list(named)).items() if own
    }
    return commonest | {form: pos for form, pos in named.items() if pos}


def note_replaced(graph: Graph, lang: str, values: Mapping[str, WordValue]) -> None:
    """Tell the corrections what they replace in the newest run, which is what undoing them brings back."""
    rows = [(form, each.polarity, each.reliability, each.label.capitalize()) for form, each in values.items()]
    graph.write("curate/note_replaced", lang=lang, rows=rows)


def in_graph_spelling(
    graph: Graph, sources: Mapping[str, Sequence[str]], corrections: Sequence[Correction]
) -> list[Correction]:
    """A file may come before its sources or add words, so one that the graph lacks is named, not refused."""
    lacking = []

    def spelled(word: str, lang: str) -> str:
        if (found := find_form(graph, word, lang, sources[lang])) is None:
            lacking.append(f"{word} ({lang})")
        return found or word

    checked = [
        replace(
            each, word=spelled(each.word, each.lang), unlink=each.unlink and spelled(each.unlink, each.lang)
        )
        for each in corrections
    ]
    values: dict[tuple[str, str], Correction] = {}
    for given, each in zip(corrections, checked, strict=True):
        if (
            each.unlink is None
            and (first := values.setdefault((each.lang, each.word), given)).polarity != each.polarity
        ):
            cause = f"{quoted(first.word)} and {quoted(given.word)} are one word, with two polarities."
            raise LexgraphError(cause, "Keep one of the two.")
    if lacking:
        progress.warn("The graph lacks {}. If that is a slip, {} it.", first_few(lacking), Call("undo"))
    return checked


def store_corrections(graph: Graph, corrections: Sequence[Correction]) -> None:
    """Keep corrections, all or none. A polarity shows on its word at once."""
    with graph.transaction() as transaction:
        for each in corrections:
            if each.polarity is None:
                transaction.run("curate/cut_link", lang=each.lang, form=each.word, other=each.unlink)
            else:
                label = label_of(each.polarity).capitalize()
                values = {"lang": each.lang, "form": each.word, "polarity": float(each.polarity)}
                transaction.run("curate/set_polarity", **values, label=label, pos=each.pos)
        langs = sorted({each.lang for each in corrections})
        transaction.run("propagate/mark_stale", langs=langs, since="a correction has not spread yet")
        cut_in = sorted({each.lang for each in corrections if each.unlink})
        transaction.run("scales/mark_stale", langs=cut_in, since="a link was cut")


def undo_corrections(
    graph: Graph, lang: str, form: str, other: str | None, only_polarity: bool
) -> list[Correction]:
    held, named = list_corrections(graph, lang), {normal_form(word) for word in (form, other) if word}
    held = [each for each in held if not (only_polarity and each.unlink)]
    undone = [each for each in held if named <= {each.word, each.unlink}] or [
        each for each in held if set(map(folded, named)) <= {folded(each.word), folded(each.unlink or "")}
    ]
    if not undone:
        what = (
            f"link from {quoted(form)} to {quoted(other)} was cut"
            if other
            else f"correction names {quoted(form)}"
        )
        raise LexgraphError(f"No {what}.", "See {}.", Call("corrections"))
    with graph.transaction() as transaction:
        for each in undone:
            transaction.run("curate/undo", lang=lang, form=each.word, other=each.unlink)
        transaction.run("propagate/mark_stale", langs=[lang], since="a correction was undone")
        if any(each.unlink for each in undone):
            transaction.run("scales/mark_stale", langs=[lang], since="a cut link was put back")
    return undone


def write_corrections(corrections: Iterable[Correction], stream: TextIO) -> None:
    sheet = SheetWriter(stream)
    rows = [(each.lang, each.word, each.polarity, each.unlink, each.pos) for each in corrections]
    width = None if any(row[-1] for row in rows) else -1
    for row in (tuple(_LAYOUT.columns), *rows):
        sheet.write(row[:width])


def read_corrections(file: File, lang: Callable[[], str], encoding: str | None = None) -> list[Correction]:
    """`lang` is asked for rows that name no language."""
    corrections = []
    first: dict[tuple[str, str], tuple[float, int]] = {}
    for row in Table(file, _LAYOUT, encoding):
        own_lang, word = language_code(row) or lang(), row.word("word")
        polarity, unlink = row.optional_number("polarity"), row.word("unlink") if row.text("unlink") else None
        try:
            pos = required_part_of_speech(row.text("pos")) if row.text("pos") else None
            corrections.append(Correction(own_lang, word, polarity, unlink, pos))
        except LexgraphError as error:
            raise row.error(str(error)) from None
        if polarity is not None:
            earlier, line = first.setdefault((own_lang, word), (polarity, row.line))
            if earlier != polarity:
                raise row.error(
                    f"{quoted(word)} has the polarity {earlier:g} on line {line}. Keep one of the two."
                )
    return corrections
