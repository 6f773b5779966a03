"""The words that people write most, as wordfreq counts them, without names, fragments and misspellings."""

from itertools import islice

from lexgraph.files.languages import Language
from lexgraph.text.known_words import KnownWords
from lexgraph.text.word_choice import chosen_words

MOST_COMMON = 60_000  # of wordfreq's list; the encoder knows little of rarer words
_JOINING = 30_000  # of them, in other languages, where a word takes twice as long to encode
_SHORTEST = 3  # letters
_FAR_APART = ("fi", "hu", "id", "it")
_AS_COMMON = 0.25


def commonest(known: KnownWords) -> list[str]:
    """The head of wordfreq's list as it stands, the commonest first."""
    return list(islice(known.words_in_use(), MOST_COMMON))


def words_of(language: Language) -> dict[str, str]:
    """The words of the source `usage`, each with its lemma. The language's own seeds are among them."""
    known = KnownWords(language.code)
    if known.code == "en":
        return common_words(known)
    words = chosen_words(language, known, commonest(known)[:_JOINING])
    return words | {seed: seed for seed in language.seeds if words and seed not in words}


def common_words(known: KnownWords) -> dict[str, str]:
    """Each word with its lemma, the commonest first. A word is what simplemma lists in lower case."""

    def is_word(word: str) -> bool:
        return len(word) >= _SHORTEST and word.isalpha() and word.islower() and known.is_known(word)

    words = {
        word: known.lemma(word) for word in commonest(known) if is_word(word) and is_word(known.lemma(word))
    }
    inflected = {each for word, lemma in words.items() if word != lemma for each in (word, lemma)}
    abroad = [KnownWords(lang, "small") for lang in _FAR_APART if lang != known.code]

    def is_name(word: str) -> bool:
        """simplemma lists some names and fragments in lower case. Those are as common in other languages."""
        elsewhere = sum(other.frequency(word) for other in abroad) / len(abroad)
        return known.is_known(word.title()) or elsewhere > _AS_COMMON * known.frequency(word)

    return {word: lemma for word, lemma in words.items() if word in inflected or not is_name(word)}
