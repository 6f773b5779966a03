"""The table in which answers travel: a filled-in sheet, a saved page, or anybody's own ratings."""

import re
from collections import defaultdict
from collections.abc import Iterable, Sequence
from pathlib import Path
from typing import TextIO, get_args

from lexgraph import progress
from lexgraph.curation.language_cells import language_code
from lexgraph.errors import Arg, Call, InputError, LexgraphError, quoted
from lexgraph.files.formats import named_format
from lexgraph.files.inputs import File
from lexgraph.files.lexicons.ranges import RANGES
from lexgraph.files.sheet_writer import SheetWriter
from lexgraph.files.tables import Layout, Row, Table, parse_number
from lexgraph.model import Rating, folded, part_of_speech
from lexgraph.model.rating import SAMPLE_SHEET, Kind, Mark, Tie, in_order

_LONGEST_NAME = 100
_LONGEST_ID = 600
_CONTROL = re.compile("[\x00-\x1f\x7f-\x9f\ud800-\udfff]")
_SIGNS = {"+": 1.0, "pos": 1.0, "positive": 1.0, "neu": 0.0, "neutral": 0.0}
_SIGNS |= dict.fromkeys(("-", "−", "–", "neg", "negative"), -1.0)
_MARKS: dict[str, Mark] = {"ambiguous": "ambiguous", "a": "ambiguous", "unknown": "unknown"}
_MARKS |= {"u": "unknown", "?": "unknown", "cleared": "cleared"}
_YES, _NO = ("x", "1", "1.0", "y", "yes", "true", "✓", "✔"), ("", "0", "0.0", "n", "no", "false", "-")
_PICKS = {"pick": "x", "rejected": "no"}
_LAYOUT = Layout(
    {
        "rater": ("annotator", "judge"),
        "lang": ("language",),
        "sheet": (),
        "kind": (),
        "held_out": (),
        "word": ("form", "neighbour", "neighbor"),
        "pos": ("part of speech",),
        "sense": ("sense id", "synset"),
        "polarity": ("rating", "answer"),
        "subjectivity": (),
        "intensity": (),
        "reliability": (),
        "parent": ("rated word",),
        "pick": ("picked",),
        "tie": (),
        "gloss": ("meaning",),
    },
    required=("word",),
    headerless=("word", "polarity"),
    is_data=lambda cells: parse_number(cells[1]) is not None or cells[1].strip().lower() in _SIGNS,
)


def checked_name(name: str) -> str:
    name = " ".join(name.split())
    if not name or len(name) > _LONGEST_NAME or _CONTROL.search(name):
        raise LexgraphError(f"{quoted(name)} is no rater's name.", f"Give 1 to {_LONGEST_NAME} letters.")
    return name


def names_raters(file: File, encoding: str | None = None) -> bool:
    """Whether a file is a table of raters' answers, and not a plain list of words and values."""
    try:
        return str(file) != "-" and "rater" in Table(file, _LAYOUT, encoding).places
    except InputError:
        return False


def read_ratings(
    files: Sequence[File],
    rater: str | None = None,
    held_out: bool = False,
    encoding: str | None = None,
    with_cleared: bool = False,
) -> list[Rating]:
    """The answers in the files. `lang` is empty where a row names none. Unanswered rows are passed over."""
    seen: dict[tuple[object, ...], tuple[Rating, File, int]] = {}
    spellings: dict[str, str] = {}
    for file in files:
        for line, rating in _named(_answers(file, held_out, encoding), file, rater):
            rating = rating._replace(rater=spellings.setdefault(folded(rating.rater), rating.rater))
            key = (rating.rater, rating.question, rating.sheet if rating.kind == "translation" else "")
            earlier, earlier_file, earlier_line = seen.setdefault(key, (rating, file, line))
            if earlier._replace(sheet=rating.sheet, gloss=rating.gloss) != rating:
                where = f"line {earlier_line}" + (f" of {earlier_file}" if earlier_file != file else "")
                cause = f"{quoted(rating.rater)} rated {quoted(rating.form)} otherwise in {where}."
                raise InputError(file, line, cause, "Keep one answer, or put the right name under rater.")
    return [rating for rating, _, _ in seen.values() if with_cleared or rating.mark != "cleared"]


def write_ratings(ratings: Iterable[Rating], stream: TextIO) -> None:
    """Everything that `read_ratings` needs to give the same ratings back."""
    sheet = SheetWriter(stream)
    sheet.write(_LAYOUT.columns)
    for each in sorted(in_order(ratings), key=lambda each: each.rater):
        is_pick = each.kind == "pick"
        sheet.write(
            (
                *(each.rater, each.lang, each.sheet, each.kind, "yes" if each.held_out else "no"),
                *(each.form, each.pos, each.synset if is_pick else each.sense),
                *(each.mark or each.polarity, each.subjectivity, each.intensity, each.reliability),
                *(each.parent, _PICKS.get(each.kind), each.tie, each.gloss),
            )
        )


def anonymous(ratings: Iterable[Rating]) -> list[Rating]:
    """Raters are numbered by what they answered, since the order of their names would tell who is who."""
    by_rater = defaultdict(list)
    for each in in_order(ratings):
        by_rater[each.rater].append(each._replace(rater=""))
    nobodys = by_rater.pop("", [])
    numbered = enumerate(sorted(by_rater.values(), key=repr), 1)
    return [*nobodys, *(each._replace(rater=f"rater-{number}") for number, own in numbered for each in own)]


def _answers(file: File, held_out: bool, encoding: str | None) -> list[tuple[int, Rating]]:
    if named_format(file) == "html":
        raise InputError(file, None, "is the page, which holds no answers.", "Give the file that Save wrote.")
    if named_format(file) == "xml":
        raise InputError(file, None, "is no table.", "A Pattern lexicon is read by {}.", Call("ingest"))
    table = Table(file, _LAYOUT, encoding)
    if "polarity" not in table.places and not {"parent", "pick"} <= table.places.keys():
        raise InputError(
            file, None, "has no column named polarity, nor parent and pick.", "Check the header."
        )
    answers = [(row.line, rating) for row in table if (rating := _rating(row, held_out))]
    if not answers:
        raise InputError(file, None, "holds no answers.", "Fill in the polarity or pick column, and save it.")
    return answers


def _named(answers: list[tuple[int, Rating]], file: File, given: str | None) -> list[tuple[int, Rating]]:
    """Rows without a rater take the name that was given, the file's only name, or the file's own."""
    names = {folded(rating.rater): rating.rater for _, rating in answers if rating.rater}
    unnamed = [line for line, rating in answers if not rating.rater and rating.kind != "translation"]
    if unnamed and not given and len({getattr(line, "sheet", "") for line, _ in answers}) > 1:
        cure = "Add a column named rater, or give {} if the sheets are all one person's."
        raise InputError(
            file, unnamed[0], "names no rater, and each sheet may be another's.", cure, Arg("rater")
        )
    if len(names) > 1:
        if given:
            raise InputError(
                file, None, "holds the answers of several raters.", "Leave out {}.", Arg("rater")
            )
        if unnamed:
            raise InputError(file, unnamed[0], "the rater is missing.", "Fill it in.")
        return answers
    name = given or next(iter(names.values()), None)
    if name is None and unnamed:
        if str(file) == "-":
            raise InputError(file, None, "names no rater.", "Give {}.", Arg("rater"))
        name = Path(file).name.removesuffix(".gz").rsplit(".", 1)[0]
        progress.note(
            "{} names no rater, so its answers go under {}; see {}.", file, quoted(name), Arg("rater")
        )
    name = checked_name(name) if name is not None else ""
    return [
        (line, each if each.kind == "translation" else each._replace(rater=name)) for line, each in answers
    ]


def _rating(row: Row, held_out: bool) -> Rating | None:
    is_cleared = row.text("pick").lower() == "cleared"
    is_pick, answer = not is_cleared and _is_yes(row, "pick"), row.text("polarity").lower()
    is_verdict = is_pick or bool(
        row.text("pick") and row.text("parent") and row.text("kind") != "translation"
    )
    if not is_verdict and not answer:
        if row.text("subjectivity") or _number(row, "intensity") not in (None, 1):
            raise row.error("the polarity is missing. Give it too; 0 is neutral.")
        return None
    if not is_verdict and "pick" in row.table.places and row.text("parent") and not row.text("kind"):
        return None  # a neighbour left open, beside its parent's polarity
    sense, sheet, lang = row.text("sense"), row.text("sheet").lower(), language_code(row)
    if max(len(sense), len(sheet), len(lang)) > _LONGEST_ID:
        raise row.error(f"an id is over the limit of {_LONGEST_ID} characters.")
    try:
        rater = checked_name(row.text("rater")) if row.text("rater") else ""
    except LexgraphError as error:
        raise row.error(str(error)) from None
    pos = part_of_speech(row.text("pos"))
    synset = sense if sense.count(":") >= 2 else None
    rating = Rating(
        lang, row.word("word"), sense or pos or "", rater=rater, sheet=sheet, pos=pos, synset=synset
    )
    if is_pick:
        ties: dict[str, Tie] = {tie: tie for tie in get_args(Tie)}
        return rating._replace(
            kind="pick", sense="", parent=row.word("parent"), tie=ties.get(row.text("tie"))
        )
    if is_verdict:
        rating = rating._replace(kind="rejected", sense="", synset=None, parent=row.word("parent"))
        return rating._replace(mark="cleared") if is_cleared else rating
    kind: Kind = "translation" if row.text("kind").lower() == "translation" else "answer"
    if not held_out:
        held_out = _is_yes(row, "held_out") if row.text("held_out") else sheet.startswith(SAMPLE_SHEET)
    rating = rating._replace(kind=kind, held_out=held_out, gloss=row.text("gloss") or None)
    if kind == "translation":
        rating = rating._replace(rater="", parent=row.word("parent"))
    if answer in _MARKS:
        return rating._replace(mark=_MARKS[answer])
    if answer not in _SIGNS and parse_number(answer) is None:
        raise row.error(f"the polarity {quoted(answer)} is no number from -1 to 1, ambiguous or unknown.")
    reliability = _number(row, "reliability")
    return rating._replace(
        polarity=_SIGNS[answer] if answer in _SIGNS else _number(row, "polarity"),
        subjectivity=_number(row, "subjectivity"),
        intensity=_number(row, "intensity"),
        reliability=1.0 if reliability is None else reliability,
    )


def _number(row: Row, column: str) -> float | None:
    value, (low, high) = row.optional_number(column), RANGES[column]
    if value is not None and not low <= value <= high:
        raise row.error(
            f"the {column} {value:g} is outside {low:g} to {high:g}. Give a number in that range."
        )
    return None if value is None else value + 0.0


def _is_yes(row: Row, column: str) -> bool:
    text = row.text(column).lower()
    if text not in _YES + _NO:
        raise row.error(f"{quoted(text)} under {column} is not clear. Put x for yes, or no.")
    return text in _YES
