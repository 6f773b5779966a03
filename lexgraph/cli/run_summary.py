"""The summary that a run prints."""

import shlex
from collections import Counter, defaultdict

from rich.console import Console
from rich.text import Text

from lexgraph.cli.output import STYLES, err, out, plain, signed, table
from lexgraph.model.comparison import VISIBLE_MOVE, Difference
from lexgraph.operations.shell import as_typed
from lexgraph.propagation.task import LevelReached
from lexgraph.summary import Summary

_FURTHEST_ROW = 8
_MOVES, _OVERRULED = 10, 5


def print_level(level: LevelReached) -> None:
    signs = f"{level.positive:,} positive, {level.negative:,} negative"
    examples = ", ".join(level.examples) + ", …" * (level.reached > len(level.examples))
    words = f"{level.reached:,} {'word' if level.reached == 1 else 'words'}"
    out.print(
        Text.assemble((f"Level {level.number}: ", "bold"), f"{words} ({signs}) ", plain(examples, "dim"))
    )


def print_summary(summary: Summary, name_language: bool) -> None:
    console = err if str(summary.output) == "-" else out
    run, totals = summary.run, summary.by_label
    sources = ", ".join(run.source_names)
    console.print(
        plain(f"\nScored {totals.total():,} words of {run.lang} by {run.method}, from {sources}.", "bold")
    )
    if run.encoder:
        console.print(plain(f"Usage is from {run.encoder.partition('@')[0]}.", "dim"))
    elif summary.without_usage:
        console.print(plain(f"Built without usage: {summary.without_usage.worded(as_typed)}."))
    _print_counts(console, summary)
    for label in ("positive", "negative"):
        if surest := summary.surest(label):
            words = plain(", ".join(entry.word for entry in surest), STYLES[label])
            console.print(Text.assemble(f"Surest {label}: ", words))
    if count := len(summary.overruled):
        console.print(
            plain(
                f"{count:,} common {'word lacks' if count == 1 else 'words lack'} the sign that one kind of "
                f"evidence is sure of, such as {', '.join(summary.overruled[:_OVERRULED])}.",
                "dim",
            )
        )
    if summary.moved:
        _print_moved(console, summary.moved)
    if name := summary.only_kept:
        console.print(
            plain(f"\nKept {len(summary.lexicon):,} words as {name}. The lexicon in use is as it was.")
        )
    elif summary.output is None:
        console.print(f"\nThe lexicon has {len(summary.lexicon):,} words; `lexgraph export` writes it.")
    elif console is out:
        console.print(
            plain(f"\nWrote {len(summary.lexicon):,} words to {summary.output}", "bold"), soft_wrap=True
        )
        _print_next_steps(summary, f" --lang {run.lang}" if name_language else "")


def _print_counts(console: Console, summary: Summary) -> None:
    rows: dict[int | None, Counter[str]] = defaultdict(Counter)
    for (distance, label), count in summary.counts.items():
        rows[distance if distance is None else min(distance, _FURTHEST_ROW)][label] += count
    names = {
        0: "0 (given)" if summary.run.method == "inherit" else "0 (seeds)",
        _FURTHEST_ROW: f"{_FURTHEST_ROW} or more",
        None: "no path",
    }
    counts = table("distance", *(f">{label}" for label in STYLES))
    for distance in sorted(rows, key=lambda distance: (distance is None, distance)):
        cells = (Text(f"{rows[distance][label]:,}", style) for label, style in STYLES.items())
        counts.add_row(names.get(distance, str(distance)), *cells)
    totals = summary.by_label
    counts.add_row(
        "all", *(Text(f"{totals[label]:,}", style) for label, style in STYLES.items()), style="bold"
    )
    console.print(counts)
    if summary.unreached:
        console.print(f"{summary.unreached:,} more words have no score.", style="dim")
    console.print()


def _print_moved(console: Console, moved: Difference) -> None:
    visible = {
        kind: [each for each in found if each.size >= VISIBLE_MOVE] for kind, found in moved.changes.items()
    }
    largest = sorted((each for found in visible.values() for each in found), key=lambda each: -each.size)
    if not largest:
        console.print(f"\nNo word moved by {VISIBLE_MOVE} or more.")
        return
    counts = ", ".join(f"{len(found):,} {kind}" for kind, found in visible.items())
    console.print(f"\nSince the last run, by {VISIBLE_MOVE} or more: {counts}.")
    rows = table("moved most", ">was", ">is")
    for change in largest[:_MOVES]:
        rows.add_row(plain(change.word), signed(change.old), signed(change.new))
    console.print(rows)


def _print_next_steps(summary: Summary, lang: str) -> None:
    examples = [*summary.surest("positive"), *summary.lexicon.values()]
    if not examples:
        return
    word = shlex.quote(examples[0].word)
    steps = table("Try next", "")
    steps.add_row(plain(f"lexgraph inspect {word}{lang}"), "why a word got its score")
    steps.add_row(plain(f'lexgraph score "your text" --explain{lang}'), "score text")
    steps.add_row(plain(f"lexgraph browse {word}{lang}"), "see the graph")
    out.print()
    out.print(steps)
