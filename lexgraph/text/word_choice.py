"""Which entries of wordfreq's list are words of a language other than English, and how they are spelled."""

import re
from collections.abc import Callable, Iterable, Iterator

import regex

from lexgraph.files.languages import Language
from lexgraph.files.languages.rewriting import rewrites
from lexgraph.text.known_words import KnownWords
from lexgraph.text.segmenters import Segmenter, is_chinese_name, segmenter_of

_LETTERS = regex.compile(r"\p{L}(?:[\p{L}\p{M}]|[\u200c·](?=\p{L}))*+")
_LATIN = regex.compile(r"\p{Latin}")
_SCRAP = regex.compile(r"[\p{Hiragana}\p{Katakana}\p{Hangul}ー]")  # one syllable is too many words at once
_OTHER_ALPHABETS = frozenset(("ar", "bg", "el", "fa", "he", "hi", "ja", "ko", "mk", "ru", "uk", "ur", "zh"))
_WELL_LISTED = 0.65  # of the entries
_COMMON, _NATIVE = 3e-6, 3  # a share of running text, and how many times its share in English
# wordfreq folds case, and so loses ß, which follows a long vowel, and the final sigma.
_UNFOLDING = {
    "de": (re.compile("(ei|ie|[aäe]u|gr[oöuü]|s[oü]|sp[aä]|[fb][uü]|[kb]l[oö]|st[oö]|stra|m[aä])ss"), r"\1ß"),
    "el": (re.compile("σ$"), "ς"),
}


def chosen_words(language: Language, known: KnownWords, entries: Iterable[str]) -> dict[str, str]:
    """Each word with its lemma. A negated form is its own lemma, since it means the opposite."""
    code = language.base_code
    spellings = [
        entry
        for entry in entries
        if _LETTERS.fullmatch(entry) and not (code in _OTHER_ALPHABETS and _LATIN.search(entry))
    ]
    if segmenter := segmenter_of(code):
        words = [entry for entry in spellings if not is_chinese_name(entry)] if code == "zh" else None
        return {word: word for word in words or _dictionary_forms(segmenter, spellings)}
    is_negated = _negation_test(language)
    lemmas = {word: known.lemma(word) for word in _vouched_for(language, known, spellings)}
    return {word: word if is_negated(word) > is_negated(lemma) else lemma for word, lemma in lemmas.items()}


def _dictionary_forms(segmenter: Segmenter, entries: list[str]) -> Iterator[str]:
    """wordfreq counts stems and endings of Japanese and Korean."""
    for entry in entries:
        first, *more = segmenter(entry)
        if first.is_content and not more and not _SCRAP.fullmatch(first.word):
            yield first.word
            # Alone, the Japanese adjective 嫌い reads as a form of the verb 嫌う.
            if first.word != entry and [each.word for each in segmenter(f"{entry}です")] == [entry, "です"]:
                yield entry


def _vouched_for(language: Language, known: KnownWords, entries: list[str]) -> list[str]:
    """What simplemma lists as no name. Where it lists too little to tell, what is common and not English."""
    if language.base_code in _UNFOLDING:
        pattern, letter = _UNFOLDING[language.base_code]
        entries = [_first_known(known, pattern.sub(letter, entry), entry) for entry in entries]
    if language.extraction.flag("capital_nouns"):
        return [
            word for word in _with_capital_nouns(known, entries) if len(word) > 1 and known.is_known(word)
        ]
    is_thin, english = sum(map(known.is_known, entries)) < _WELL_LISTED * len(entries), KnownWords("en")

    def is_word(entry: str) -> bool:
        if known.is_known(entry):
            return known.lemma(entry) == known.lemma(entry).lower()
        return is_thin and known.frequency(entry) > max(_COMMON, _NATIVE * english.frequency(entry))

    return [entry for entry in entries if len(entry) > 1 and is_word(entry)]


def _first_known(known: KnownWords, spelling: str, otherwise: str) -> str:
    return spelling if known.is_known(spelling) or known.is_known(spelling.title()) else otherwise


def _with_capital_nouns(known: KnownWords, entries: Iterable[str]) -> Iterator[str]:
    """`freude` is `Freude`. What English writes with a capital, and about as often, is a name."""
    english = KnownWords("en")
    for entry in entries:
        noun, lemma = entry.title(), known.lemma(entry)
        # `glück` is also a form of the verb `glücken`, but `gute` is rather the adjective than `das Gute`.
        is_rare_form = lemma != entry and (lemma.istitle() or (lemma.endswith("n") and known.is_lemma(noun)))
        if known.is_known(entry) and not (is_rare_form and known.is_known(noun)):
            yield entry
        elif not english.is_lemma(noun) or known.frequency(entry) > _NATIVE * english.frequency(entry):
            yield noun


def _negation_test(language: Language) -> Callable[[str], bool]:
    scoring = language.settings.table("scoring")
    prefixes, forms = tuple(scoring.words("negating_prefixes")), rewrites(scoring, "negated_forms")
    late = frozenset(scoring.words("negators_after"))
    return lambda word: word in late or word.startswith(prefixes) or any(rule.matches(word) for rule in forms)
