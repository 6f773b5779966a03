"""The key under which a language's spellings of one word meet."""

from collections.abc import Callable

from lexgraph.files.languages import Language
from lexgraph.model import folded
from lexgraph.text.segmenters import simplifier


def folding(language: Language | None) -> Callable[[str], str]:
    """`folded`, with the language's own `[letters]`. Traditional Chinese meets simplified."""
    if language and language.base_code == "zh":
        simplified = simplifier()
        return lambda word: folded(word if word.isascii() else simplified(word))
    if not language or not language.letters:
        return folded
    letters = {ord(letter): other for letter, other in language.letters.items()}
    # Once before the case goes, for a capital such as Turkish I, and once after, for letters in either case.
    return lambda word: folded(word.translate(letters)).translate(letters) or word
