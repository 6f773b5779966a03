"""What texts from the web bring along: tags, character entities and hashtags."""

import html
import re
from collections.abc import Callable, Iterable, Iterator, Mapping
from functools import cache
from itertools import pairwise
from math import inf, log

from lexgraph.files.languages import base_code
from lexgraph.text.tokens import Piece

# An entity is often escaped twice. The last form is UTF-8's apostrophe, read as Windows-1252.
_ENTITY = re.compile(r"&(?:amp;){0,2}(#\d{1,7};|#[xX][\da-fA-F]{1,6};|[a-zA-Z]\w{1,30};)|â€™")
_TAG = re.compile(
    r"""</?(?:(p|br|div|li|[uo]l|h[1-6]|t[rdh]|blockquote)|a|b|i|u|em|strong|span|img|font|code|su[bp])
    (?:\s+[\w:-]+=(?:"[^"<>]*"|'[^'<>]*'|[^\s"'<>]+))*+\s*+/?>""",
    re.VERBOSE | re.IGNORECASE,
)
# Mastodon cuts an address into spans, and parts a name or a hashtag from its sign.
_CUT_ADDRESS = re.compile(r"<span[^<>]*+>https?://</span>(?:<span[^<>]*+>[^<>]*+</span>){1,2}")
_PARTED_SIGN = re.compile(r"([@#])(<span>)")
_LONGEST_HASHTAG, _LONGEST_WORD = 60, 20
_SHORT_WORD, _SHORT_WORD_FREQUENCY = 3, 2e-5  # nearly any three letters are some rare word


def without_tags(text: str, line_break: str = " .") -> str:
    """HTML tags become spaces, so that offsets stay. One that breaks the line ends a sentence."""
    if "<" not in text:
        return text
    text = _PARTED_SIGN.sub(r"\2\1", _CUT_ADDRESS.sub(lambda found: " " * len(found[0]), text))
    return _TAG.sub(lambda tag: (line_break if tag[1] else "").ljust(len(tag[0])), text)


def web_pieces(
    run: str, cut: Callable[[str], Iterable[Piece]], is_listed: Callable[[str], bool], lang: str | None
) -> Iterator[Piece]:
    """What `cut` makes of the run once its entities are read. A hashtag is a `hash` and `tagged` words."""
    run, places = _unescaped(run)
    for sort, text, start, end in cut(run):
        if sort != "word" or run[start - 1 : start] != "#" or run[start:end] != text:
            yield Piece(sort, text, places[start], places[end])
            continue
        yield Piece("hash", "#", places[start - 1], places[start])
        for first, last in (
            [(0, len(text))] if text.isdecimal() or is_listed(text) else _hashtag_words(text, lang)
        ):
            for piece in cut(text[first:last]):
                sort = "tagged" if piece.sort == "word" else piece.sort
                yield Piece(sort, piece.text, places[start + first], places[start + last])


def _unescaped(run: str) -> tuple[str, list[int]]:
    """The run with its entities read, and where in `run` each character starts and the last one ends."""
    parts, places, done = [], [], 0
    for found in _ENTITY.finditer(run):
        meant = html.unescape(f"&{found[1]}") if found[1] else "’"
        parts += [run[done : found.start()], meant]
        places += [*range(done, found.start()), *[found.start()] * len(meant)]
        done = found.end()
    return "".join(parts) + run[done:], [*places, *range(done, len(run) + 1)]


def _hashtag_words(tag: str, lang: str | None) -> list[tuple[int, int]]:
    """Where the words of `WorstDayEver` or `worstdayever` start and end."""
    if len(tag) > _LONGEST_HASHTAG:
        return [(0, len(tag))]
    cuts = [0]
    for start, end in pairwise([0, *(at for at in range(1, len(tag)) if _starts_word(tag, at)), len(tag)]):
        cuts += [start + cut for cut in _likeliest_ends(tag[start:end], _frequencies(lang))]
    return list(pairwise(cuts))


def _starts_word(tag: str, at: int) -> bool:
    before, here, after = tag[at - 1], tag[at], tag[at + 1 : at + 2]
    return before.isdigit() != here.isdigit() or (here.isupper() and (before.islower() or after.islower()))


def _likeliest_ends(letters: str, frequencies: Mapping[str, float]) -> list[int]:
    """The cut whose words' frequencies have the greatest product (Viterbi), or none if there is no such."""
    best: list[tuple[float, list[int]]] = [(0.0, [])]
    for end in range(1, len(letters) + 1):
        ways = [(-inf, [end])]
        for start in range(max(0, end - _LONGEST_WORD), end):
            frequency = frequencies.get(letters[start:end].lower(), 0.0)
            if frequency > _SHORT_WORD_FREQUENCY * (end - start <= _SHORT_WORD) and best[start][0] > -inf:
                ways.append((best[start][0] + log(frequency), [*best[start][1], end]))
        best.append(max(ways))
    return best[-1][1]


@cache
def _frequencies(lang: str | None) -> Mapping[str, float]:
    """The short list, which loads quickly. For a language that it lacks, wordfreq would take another."""
    if lang is None:
        return {}
    import wordfreq

    code = base_code(lang)
    return wordfreq.get_frequency_dict(code, "small") if code in wordfreq.available_languages("small") else {}
