"""The one spelling under which a word is stored, and the names of the parts of speech."""

import re
import unicodedata
from collections.abc import Iterable

from lexgraph.errors import LexgraphError, quoted

# Where a wordnet says an adjective may stand, as in `afraid(p)`. It is no part of the word.
POSITION_MARKER = re.compile(r"\((a|p|ip)\)$")

# What most writers leave out: Hebrew and Arabic vowel marks, the Arabic stretch, Cyrillic stress, and
# invisible marks of hyphenation and direction.
_OPTIONAL_MARKS = re.compile(
    r"[\u0591-\u05bd\u05bf\u05c1\u05c2\u05c4\u05c5\u05c7\u0640\u064b-\u0652\u0670"
    r"\u00ad\u200e\u200f\u202a-\u202e]|(?<=[\u0400-\u04ff])\u0301"
)

_ACCENTS, _STROKES = re.compile("[\\u0300-\\u036f]"), str.maketrans("łđøı", "ldoi")

_LONGEST_RUN = 1_000
_RUN = re.compile(rf"\S{{1,{_LONGEST_RUN}}}")

_POS_NAMES = {
    "adj": "a s adjective adjectives jj jjr jjs",
    "noun": "n nouns nn nns nnp nnps propn name",
    "verb": "v verbs vb vbd vbg vbn vbp vbz",
    "adv": "r adverb adverbs rb rbr rbs",
}
_POS = {alias: pos for pos, aliases in _POS_NAMES.items() for alias in (pos, *aliases.split())}


def composed(text: str) -> str:
    """NFC. Sorting a letter's marks takes quadratic time, so a run longer than any word is done in parts."""
    if len(text) <= _LONGEST_RUN:
        return unicodedata.normalize("NFC", text)
    return _RUN.sub(lambda run: unicodedata.normalize("NFC", run[0]), text)


def normal_form(text: str) -> str:
    """NFC, with single spaces for underscores and runs of white space."""
    if any(map(str.isalnum, text)):  # in an emoticon such as ^_^ the underscore is no space
        text = text.replace("_", " ")
    return composed(" ".join(text.split()))


def unmarked(form: str) -> str:
    """As people usually write it: `جَمِيل` is `جميل`."""
    return _OPTIONAL_MARKS.sub("", form)


def folded(form: str) -> str:
    """The form that look-up falls back to, in any language: `SÜSS` and `süß` have the same."""
    if form.isascii():
        return form.lower()
    return (unmarked(form) or form).replace("İ", "i").casefold().replace("’", "'")


def without_accents(key: str) -> str:
    """A folded word as it is typed on a keyboard that lacks its letters: `słaby` is `slaby`."""
    return _ACCENTS.sub("", unicodedata.normalize("NFD", key.translate(_STROKES)))


def part_of_speech(tag: str) -> str | None:
    """`adj`, `noun`, `verb` or `adv` for a WordNet, Penn or Universal tag or an English name."""
    return _POS.get(tag.strip().rstrip(".").lower())


def required_part_of_speech(tag: str) -> str:
    if pos := part_of_speech(tag):
        return pos
    raise LexgraphError(f"{quoted(tag)} is no part of speech.", "Use adj, noun, verb or adv.")


def near_spellings(form: str, known: Iterable[str], most: int = 3) -> list[str]:
    from rapidfuzz import process
    from rapidfuzz.distance import OSA

    slips = 1 if len(form) < 5 else 2
    matches = process.extract(
        form, sorted(known), scorer=OSA.distance, processor=folded, score_cutoff=slips, limit=most
    )
    return [match[0] for match in matches]
