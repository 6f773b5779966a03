"""What the commands that read a lexicon and texts share."""

from collections import deque
from pathlib import Path
from typing import Annotated

from typer import Option

from lexgraph import progress
from lexgraph.errors import InputError, LexgraphError
from lexgraph.files.inputs import File, read_lines
from lexgraph.files.lexicons import read_entries
from lexgraph.folders import home_folder
from lexgraph.lexicon import Lexicon, load_scales
from lexgraph.model.scale import SENTIMENT, other_scales, scale_names
from lexgraph.scale_set import Scales
from lexgraph.scoring.scorer import NEUTRAL_BAND
from lexgraph.shipped.built_lexicons import built_languages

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


def encoding_of(file: File, encoding: str | None) -> str | None:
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
    file: File | None,
    lang: str | None,
    encoding: str | None,
    add: list[str] | None = None,
    idioms: bool | None = None,
) -> Lexicon:
    """For a command that knows only sentiment."""
    words = open_words(file, lang, encoding, [SENTIMENT], add, idioms)
    assert isinstance(words, Lexicon)
    return words


def open_words(
    file: File | None,
    lang: str | None,
    encoding: str | None,
    scale: list[str] | None,
    add: list[str] | None = None,
    idioms: bool | None = None,
) -> Lexicon | Scales:
    """A lexicon where only sentiment is meant."""
    if file is None:
        words = Scales.current(lang, scale) if other_scales(scale) else Lexicon.current(lang)
    else:
        scales, language = load_scales(file, lang, scale_names(scale), encoding_of(file, encoding))
        if language is None and len(built := built_languages(home_folder())) == 1:
            progress.note(f"Taking the language to be {built[0]}, the workspace's. --lang chooses another.")
            language = built[0]
        words = (
            Lexicon(scales[SENTIMENT], language) if list(scales) == [SENTIMENT] else Scales(scales, language)
        )
        if isinstance(words, Lexicon):
            words.name = Path(file).name
    for more in add or ():
        own = encoding_of(more, encoding)
        if isinstance(words, Lexicon):
            words = words.with_words(read_entries(more, own))
        else:  # a plain list is of the one scale in use
            words = words.with_words(load_scales(more, None, list(words) * (len(words) == 1), own)[0])
    if idioms is None:
        return words
    if isinstance(words, Scales):
        raise LexgraphError("Idioms belong to sentiment.", "Leave out --idioms and --no-idioms.")
    return words.with_idioms(idioms)
