"""A small English wordnet of our own, written as WNDB files or as WN-LMF."""

from collections import defaultdict
from xml.sax.saxutils import escape, quoteattr

# name: (part of speech, words, gloss). `s` is a satellite adjective.
SYNSETS = {
    "good": ("a", "good", 'having qualities that please; "a good meal"'),
    "bad": ("a", "bad", 'having qualities that displease; "a bad smell"'),
    "superb": ("s", "superb excellent splendid", "extremely good"),
    "decent": ("s", "decent nice good", "good enough to please"),
    "awful": ("s", "awful terrible dreadful", "extremely bad"),
    "shoddy": ("s", "shoddy cheap", "of bad quality"),
    "thrifty": ("s", "cheap affordable", "good for its low price"),
    "afraid": ("a", "afraid(p) fearful", "feeling fear of something bad"),
    "brave": ("a", "brave fearless", "not feeling fear"),
    "fair": ("a", "fair just", "good to all alike"),
    "unfair": ("a", "unfair unjust", "not fair"),
    "right": ("a", "right correct", "true and good"),
    "wrong": ("a", "wrong incorrect", "not correct"),
    "positive": ("a", "positive", "hopeful and good"),
    "negative": ("a", "negative", "gloomy and bad"),
    "predictable": ("a", "predictable", "easy to foresee"),
    "unpredictable": ("a", "unpredictable", "not easy to foresee"),
    "erratic": ("s", "erratic fickle unpredictable", "apt to change in a bad way"),
    "joy": ("n", "joy delight high_spirits", "a good feeling"),
    "sadness": ("n", "sadness sorrow", "a bad feeling"),
    "feeling": ("n", "feeling", "what one feels"),
    "goodness": ("n", "goodness good", "the quality of being good"),
    "table": ("n", "table", "furniture with a flat top"),
    "furniture": ("n", "furniture", "things that fill a room"),
    "country": ("n", "Turkey", "a country"),
    "bird": ("n", "turkey", "a large bird"),
    "please": ("v", "please delight", "give joy to"),
    "gladden": ("v", "gladden", "make glad"),
    "well": ("r", "well", "in a good way"),
}
_PAIRS = {
    "!": "good-bad afraid-brave fair-unfair right-wrong positive-negative joy-sadness "
    "predictable-unpredictable",
    "&": "good-superb good-decent bad-awful bad-shoddy good-thrifty unpredictable-erratic bad-erratic",
    "^": "good-right bad-afraid good-fair",
    "+": "good-goodness joy-please",
    "$": "please-gladden",
}
_ONE_WAY = {"@": "joy-feeling sadness-feeling table-furniture", "\\": "well-good"}
_FILES = {"a": "adj", "s": "adj", "n": "noun", "v": "verb", "r": "adv"}
_LMF = {"!": "antonym", "&": "similar", "^": "also", "+": "derivation", "$": "similar", "@": "hypernym"}


def offset(name):
    return f"{(list(SYNSETS).index(name) + 1) * 100:08}"


def synset_key(name):
    """As OMW files and Pattern's XML name a synset: `00000100-a`."""
    return f"{offset(name)}-{SYNSETS[name][0].replace('s', 'a')}"


def _pointers(name):
    for symbol, pairs in (_PAIRS | _ONE_WAY).items():
        for first, second in (pair.split("-") for pair in pairs.split()):
            if first == name:
                yield symbol, second
            elif second == name and symbol in _PAIRS:
                yield symbol, first


def write_wndb(folder):
    files = defaultdict(lambda: ["  1 WordNet 3.0 Copyright: none, as this is a test's own\n"])
    senses = defaultdict(list)
    for name, (pos, words, gloss) in SYNSETS.items():
        pointers = [
            f"{symbol} {offset(to)} {SYNSETS[to][0]} {'0101' if symbol in '!+' else '0000'}"
            for symbol, to in _pointers(name)
        ]
        members = " ".join(f"{word} 0" for word in words.split())
        head = f"{offset(name)} 00 {pos} {len(words.split()):02x} {members} {len(pointers):03}"
        files[f"data.{_FILES[pos]}"].append(f"{' '.join([head, *pointers])} | {gloss}\n")
        for word in words.split():
            senses[word.removesuffix("(p)").lower(), pos.replace("s", "a")].append(offset(name))
    for (word, pos), offsets in senses.items():
        files[f"index.{_FILES[pos]}"].append(f"{word} {pos} {len(offsets)} 0 0 0 {' '.join(offsets)}\n")
    folder.mkdir(parents=True, exist_ok=True)
    for file, lines in files.items():
        (folder / file).write_text("".join(lines))
    return folder


def lmf_text(resource="small"):
    entries, synsets = defaultdict(list), []
    for number, (name, (pos, words, gloss)) in enumerate(SYNSETS.items()):
        relations = {"Sense": "", "Synset": ""}
        for symbol, to in _pointers(name):
            level, target = ("Sense", f"{to}-0") if symbol in "!+\\" else ("Synset", to)
            relations[level] += (
                f'<{level}Relation relType="{_LMF.get(symbol, "pertainym")}" target="{target}"/>'
            )
        for place, word in enumerate(words.split()):
            inside = relations["Sense"] if place == 0 else ""
            sense = f'<Sense id="{name}-{place}" synset="{name}">{inside}</Sense>\n'
            entries[word.removesuffix("(p)").replace("_", " "), pos.replace("s", "a")].append(sense)
        definition = f"<Definition>{escape(gloss.partition(';')[0])}</Definition>"
        ili = "in" if name == "table" else f"i{number + 1}"
        inside = definition + relations["Synset"]
        synsets.append(f'<Synset id="{name}" ili="{ili}" partOfSpeech="{pos}">{inside}</Synset>\n')
    body = "".join(
        f'<LexicalEntry id="e{number}"><Lemma writtenForm={quoteattr(word)} partOfSpeech="{pos}"/>\n'
        f"{''.join(senses)}</LexicalEntry>\n"
        for number, ((word, pos), senses) in enumerate(entries.items())
    )
    return (
        '<?xml version="1.0" encoding="UTF-8"?>\n<LexicalResource>\n'
        f'<Lexicon id="{resource}" label="Small" language="en" version="1" license="CC0">\n'
        f"{body}{''.join(synsets)}</Lexicon>\n</LexicalResource>\n"
    )
