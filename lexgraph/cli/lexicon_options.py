"""What the commands that read a lexicon and texts share."""

from collections import deque
from pathlib import Path
from typing import Annotated

from typer import Option

from lexgraph import progress
from lexgraph.errors import InputError, LexgraphError
from lexgraph.files.inputs import read_lines
from lexgraph.files.lexicons import read_entries
from lexgraph.folders import home_folder
from lexgraph.language_data.built_lexicons import built_languages
from lexgraph.lexicon import Lexicon
from lexgraph.scoring.scorer import NEUTRAL_BAND

Column = Annotated[
    str | None, Option("--column", help="The column or JSON key that holds the texts.", show_default="text")
]
Rules = Annotated[
    str,
    Option(
        "--rules",
        metavar="default|count|paper",
        help="count only counts matches, as LIWC does. "
        "paper takes the mean of the words (De Smedt and Daelemans 2012).",
    ),
]
Add = Annotated[
    list[str] | None,
    Option("--add", metavar="FILE", help="Words to put on top of the lexicon: a table of word and polarity."),
]
Idioms = Annotated[
    bool | None,
    Option(
        "--idioms/--no-idioms",
        help="Also score the language's idioms and emoji, and failures and wishes that hold no listed word.",
        show_default="on, except with a table of your own",
    ),
]
NeutralBand = Annotated[
    float | None,
    Option(
        "--neutral-band",
        help="A text whose polarity is this near 0 is neutral.",
        show_default=str(NEUTRAL_BAND),
    ),
]
Intensity = Annotated[
    bool | None,
    Option(
        "--intensity/--no-intensity", help="For --rules paper: an intensifier multiplies.", show_default="on"
    ),
]
Negation = Annotated[
    bool | None,
    Option("--negation/--no-negation", help="For --rules paper: a negator reverses.", show_default="off"),
]


def encoding_of(file: str, encoding: str | None) -> str | None:
    """One --encoding serves two files, and must not garble the one that is UTF-8."""
    if encoding is None or not Path(file).is_file():
        return encoding
    try:
        deque(read_lines(file), maxlen=0)
    except InputError:
        return encoding
    return None


def refuse_shared_input(texts: str | None, lexicon: str | None, add: list[str] | None) -> None:
    if [texts, lexicon, *(add or ())].count("-") > 1:
        raise LexgraphError("The texts and the lexicon cannot both be standard input. Give one as a file.")


def open_lexicon(
    file: str | None,
    lang: str | None,
    encoding: str | None,
    add: list[str] | None = None,
    idioms: bool | None = None,
) -> Lexicon:
    lexicon = _lexicon_in_use(file, lang, encoding)
    for words in add or ():
        lexicon = lexicon.with_words(read_entries(words, encoding_of(words, encoding)))
    return lexicon if idioms is None else lexicon.with_idioms(idioms)


def _lexicon_in_use(file: str | None, lang: str | None, encoding: str | None) -> Lexicon:
    if file is None:
        return Lexicon.current(lang)
    lexicon = Lexicon.load(file, lang, encoding=encoding_of(file, encoding))
    if lexicon.lang is None and len(built := built_languages(home_folder())) == 1:
        progress.note(f"Taking the language to be {built[0]}, the workspace's. --lang chooses another.")
        lexicon = Lexicon(lexicon.values(), built[0])
        lexicon.name = Path(file).name
    return lexicon
