"""Changing what people entered. Each change is one transaction, and the caller holds the writer's lock."""

from collections import Counter
from collections.abc import Iterable, Sequence
from dataclasses import dataclass, field, replace
from datetime import UTC, datetime
from pathlib import Path

from lexgraph import progress
from lexgraph.curation.ratings.agreement import none_held_out
from lexgraph.curation.ratings.picks import with_ties
from lexgraph.curation.ratings.table import write_ratings
from lexgraph.files.outputs import replacing
from lexgraph.graph.gateway import BATCH, Graph
from lexgraph.graph.held_ratings import held_ratings
from lexgraph.graph.rating_means import rewrite_means
from lexgraph.model import Rating, folded

_NAMED_AT_MOST = 8


@dataclass(frozen=True)
class Batch:
    """What one rater gave on one sheet."""

    rater: str
    sheet: str
    kind: str
    held_out: bool
    answers: int
    ambiguous: int
    unknown: int


@dataclass(frozen=True)
class RatingChange:
    lang: str
    batches: list[Batch] = field(default_factory=list)  # that came in
    replaced: int = 0  # earlier ratings that were changed or taken out
    backup: Path | None = None  # where those were saved
    affects_scores: bool = False
    withdrawn: int = 0  # of those replaced, the ones that their rater cleared
    kept: int = 0  # earlier answers to the same sheets that the files lack


def batches_of(ratings: Iterable[Rating]) -> list[Batch]:
    marks: dict[tuple[str, str, str, bool], Counter[str | None]] = {}
    for each in ratings:
        key = (each.rater, each.source or each.sheet, each.kind, each.held_out)
        marks.setdefault(key, Counter())[each.mark] += 1
    return [Batch(*key, own.total(), own["ambiguous"], own["unknown"]) for key, own in sorted(marks.items())]


def import_ratings(
    graph: Graph, lang: str, sources: Sequence[str], new: Sequence[Rating], add: bool, backups: Path
) -> RatingChange:
    """A rater's answers replace theirs to the same questions, or without `add` all on the same sheet."""
    held = held_ratings(graph, lang)
    names = {folded(each.rater): each.rater for each in held}
    new = [each._replace(rater=names.get(folded(each.rater), each.rater)) for each in new]
    adopted = {(each.rater, each.sheet) for each in held if each.is_adopted}
    new = [each._replace(held_out=False) if (each.rater, each.sheet) in adopted else each for each in new]
    new = _in_graph_spelling(graph, lang, sources, new, held)
    sheets = {_sheet_of(each) for each in new}
    cleared = {(each.rater, each.question): each.mark == "cleared" for each in new}
    given = [each for each in held if each.source is None]
    old = [each for each in given if (each.rater, each.question) in cleared]
    lacking = [
        each for each in given if _sheet_of(each) in sheets and (each.rater, each.question) not in cleared
    ]
    answers = with_ties(graph, lang, sources, [each for each in new if each.mark != "cleared"], held)
    change = exchange(graph, lang, held, old if add else old + lacking, answers, backups)
    withdrawn = sum(cleared[each.rater, each.question] for each in old)
    return replace(change, withdrawn=withdrawn, kept=len(lacking) * add)


def adopt(
    graph: Graph, lang: str, held: Sequence[Rating], chosen: Sequence[Rating], backups: Path
) -> RatingChange:
    """Put the held-out answers among `chosen` in force, in the place of the same raters' earlier ones."""
    old = [each for each in chosen if each.held_out]
    if not old:
        raise none_held_out()
    new = [each._replace(held_out=False) for each in old]
    questions = {(each.rater, each.question) for each in new}
    old += [each for each in chosen if (each.rater, each.question) in questions]
    return exchange(graph, lang, held, old, new, backups)


def exchange(
    graph: Graph,
    lang: str,
    held: Sequence[Rating],
    old: Sequence[Rating],
    new: Sequence[Rating],
    backups: Path | None,
) -> RatingChange:
    """Put `new` in the place of `old`. What a person gave and would be lost is first saved to a file."""
    gone, added = set(old) - set(new), set(new) - set(old)
    still_held = {each._replace(held_out=False) for each in new}
    lost = [each for each in gone if each.rater and each._replace(held_out=False) not in still_held]
    backup = _back_up(lost, lang, backups) if lost and backups else None
    affects_scores = any(not each.held_out for each in gone | added)
    with graph.transaction() as transaction:
        keys = [(*each.question[1:4], each.kind, each.parent, each.rater, each.sheet) for each in gone]
        transaction.run("ratings/delete", lang=lang, rows=keys)
        rows = [each.properties for each in dict.fromkeys(new) if each in added]
        for start in range(0, len(rows), BATCH):
            transaction.run("ratings/create", rows=rows[start : start + BATCH])
        if affects_scores:
            rewrite_means(transaction, lang, [*(each for each in held if each not in gone), *added])
            transaction.run("propagate/mark_stale", langs=[lang], since="the ratings have changed")
    return RatingChange(lang, batches_of(new), len(lost), backup, affects_scores)


def _sheet_of(rating: Rating) -> tuple[str, str, str, bool]:
    return rating.rater, rating.sheet, "pick" if rating.kind == "rejected" else rating.kind, rating.held_out


def _back_up(ratings: Sequence[Rating], lang: str, folder: Path) -> Path:
    path = folder / f"{lang}-{datetime.now(UTC):%Y%m%d-%H%M%S-%f}.csv"
    with replacing(path) as scratch, scratch.open("w", encoding="utf-8", newline="") as stream:
        write_ratings(ratings, stream)
    return path


def _in_graph_spelling(
    graph: Graph, lang: str, sources: Sequence[str], new: Sequence[Rating], held: Sequence[Rating]
) -> list[Rating]:
    """A word that the graph has only in another letter case stands for that word, as TRUE does for true."""
    forms = sorted({each.form for each in new} - {each.form for each in held})
    listed = graph.value("ratings/parts_of_speech", forms=forms, lang=lang, sources=sources)
    missing = set(forms) - {form for form, by_source in listed if by_source}
    if not missing:
        return list(new)
    known = {
        folded(form): form for form, _ in sorted(graph.value("propagate/words", lang=lang, sources=sources))
    }
    spelled = {form: known[folded(form)] for form in missing if folded(form) in known}
    if outside := sorted(missing - spelled.keys()):
        named = ", ".join(outside[:_NAMED_AT_MOST]) + (", …" if outside[_NAMED_AT_MOST:] else "")
        progress.note(
            f"Words that are in no source, so that nothing inherits from them ({len(outside):,}): {named}"
        )
    respelled = (each._replace(form=spelled.get(each.form, each.form)) for each in new)
    return list({(each.rater, each.question): each for each in respelled}.values())
