"""`review`."""

import sys
from collections.abc import Collection
from typing import Annotated, NamedTuple

import typer
from rich.text import Text
from typer import Option

from lexgraph.cli import options
from lexgraph.cli.app import CURATE, app
from lexgraph.cli.options import open_workspace
from lexgraph.cli.output import out, plain, say, signed
from lexgraph.errors import LexgraphError, quoted
from lexgraph.operations.reviewing import Question, Review
from lexgraph.operations.scale_review import ScaleReview

_ANSWERS = {"p": 0.5, "+": 0.5, "P": 0.9, "n": -0.5, "-": -0.5, "N": -0.9, "0": 0.0}


class _Keys(NamedTuple):
    by_word: dict[str, str]  # what may be piped in
    others: Collection[str]
    legend: str


_MOVES = {"skip": "s", "undo": "u", "quit": "q"}
_OF_SENTIMENT = _Keys(
    {"positive": "p", "negative": "n", "neutral": "0", "yes": "y", **_MOVES},
    _ANSWERS,
    "p +0.5 · n -0.5 · P, N ±0.9 · 0 neutral · y as it is · s skip · u undo · q quit",
)
_OF_A_SCALE = _Keys({"keep": "k", "drop": "d", **_MOVES}, (), "k keep · d drop · s skip · u undo · q quit")


@app.command(rich_help_panel=CURATE)
def review(
    lang: options.Lang = None,
    texts: Annotated[
        str | None, Option(metavar="FILE", help="Your own texts: ask about the words that matter in them.")
    ] = None,
    column: Annotated[str | None, Option(help="The column that holds the texts.")] = None,
    scale: options.Scale = None,
    encoding: options.Encoding = None,
    uri: options.Uri = None,
) -> None:
    """Check doubtful words, with one key for each. Every answer is saved at once as a correction."""
    answered: list[Question] = []
    with open_workspace(uri) as workspace:
        session: Review | ScaleReview = workspace.review(
            lang, texts=texts, column=column, encoding=encoding, scale=scale
        )
        try:
            _ask(session, answered)
        finally:
            say(f"\nSaved {len(answered)} {'answer' if len(answered) == 1 else 'answers'} as corrections.")
            if answered:
                of_scale = f" --scale {session.scale}" if isinstance(session, ScaleReview) else ""
                say(f"To let the neighbours follow: lexgraph propagate --lang {session.lang}{of_scale}")


def _ask(session: Review | ScaleReview, answered: list[Question]) -> None:
    questions, keys = iter(session), _OF_A_SCALE if isinstance(session, ScaleReview) else _OF_SENTIMENT
    again: list[Question] = []
    while question := again.pop() if again else next(questions, None):
        _show(question, len(answered) + 1, keys)
        key, entry = _next_key(keys), question.entry
        if key == "q":
            return
        if key == "u":
            again.append(question)
            if answered:
                session.take_back(answered[-1].entry.word)
                say(f"taken back: {answered[-1].entry.word}")
                again.append(answered.pop())
        elif key != "s":
            if isinstance(session, ScaleReview):
                polarity = session.answer(entry.word, keep=key == "k")
            else:
                polarity = _ANSWERS.get(key, 0.0 if entry.label == "neutral" else entry.polarity)
                session.answer(entry.word, polarity)
            answered.append(question)
            done = {"k": "kept: ", "d": "dropped: "}.get(key, "saved: ")
            out.print(Text.assemble(done, plain(entry.word), " ", signed(polarity)))
    say("There is nothing more to ask.")


def _show(question: Question, number: int, keys: _Keys) -> None:
    entry = question.entry
    met = f", in {question.texts:,} of your texts" if question.texts else ""
    facts = f" {entry.label}, reliability {entry.reliability or 0:.2f}{met}"
    if keys is _OF_A_SCALE:
        facts = f"{'' if entry.polarity else ' left out so far'}{met}"
    heading = (f"\n{number}. ", plain(entry.word, "bold"), plain(f"  {', '.join(entry.pos)}  ", "dim"))
    out.print(Text.assemble(*heading, signed(entry.polarity, entry.label), facts))
    for gloss in question.glosses:
        out.print(plain(f"   {gloss}"))
    for before, word, after in question.contexts:
        before, after = (side.replace("\n", " ") for side in (before, after))
        out.print(
            Text.assemble(plain(f"   …{before}", "dim"), plain(word, "bold"), plain(f"{after}…", "dim"))
        )
    out.print(keys.legend, style="dim")


def _next_key(keys: _Keys) -> str:
    """A key from the keyboard, or a line from a pipe. The end of input quits."""
    meaningful = {*keys.others, *keys.by_word.values()}
    while sys.stdin.isatty():
        try:
            if (key := typer.getchar()) in meaningful:
                return key
        except EOFError:
            return "q"
    line = next(filter(None, map(str.strip, sys.stdin)), "q")
    if (key := keys.by_word.get(line.lower(), line)) not in meaningful:
        raise LexgraphError(
            f"{quoted(line)} is no answer.", f"Give one a line: a key, or {', '.join(keys.by_word)}."
        )
    return key
