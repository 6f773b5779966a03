"""What a rater is asked: a sense, a word with its definitions, or which neighbours to pick."""

import random
from collections import defaultdict
from collections.abc import Iterable, Sequence
from typing import NamedTuple

from lexgraph.errors import Arg, InputError, LexgraphError
from lexgraph.files.formats import named_format
from lexgraph.files.inputs import File, read_lines
from lexgraph.files.tables import Layout, Table, checked_word
from lexgraph.graph.gateway import Graph
from lexgraph.model import Entry, part_of_speech
from lexgraph.model.entry import BY_PEOPLE

_GLOSSES_A_WORD = 6
_LAYOUT = Layout({"word": ("form", "lemma"), "pos": ("part of speech",), "example": ()}, ("word",))


class Wanted(NamedTuple):
    word: str
    pos: str | None = None
    example: str = ""


class SheetQuestion(NamedTuple):
    word: str
    pos: str | None
    sense: str  # a synset's id, or nothing for the word as a whole
    glosses: list[str]
    synonyms: list[str]
    example: str


def questions_on(
    graph: Graph, lang: str, sources: Sequence[str], wanted: Sequence[Wanted], whole_words: bool = False
) -> list[list[SheetQuestion]]:
    """For each word a question a sense, or one for the word where it has none of that part of speech."""
    forms = sorted({each.word for each in wanted})
    found = graph.value("ratings/meanings", forms=forms, lang=lang, sources=sources)
    meanings = {form: (senses, definitions) for form, senses, definitions in found}
    questions = []
    for word, pos, example in wanted:
        all_senses, definitions = meanings.get(word, ([], []))
        senses = [
            SheetQuestion(
                word, own_pos, synset, [gloss] if gloss else [], synonyms, example or own_example or ""
            )
            for synset, own_pos, gloss, synonyms, own_example in all_senses
            if pos is None or own_pos in (pos, None)
        ]
        if whole_words or not senses:
            texts = [text for text, own_pos in definitions if pos is None or own_pos in (pos, None)]
            texts += [", ".join(each.glosses or each.synonyms) for each in senses]
            glosses = list(dict.fromkeys(filter(None, texts)))[:_GLOSSES_A_WORD]
            senses = [SheetQuestion(word, pos, "", glosses, [], example)]
        questions.append(senses)
    return questions


def read_wanted(file: File, encoding: str | None = None) -> list[Wanted]:
    """A table with a word column, as `candidates` writes it, or a word a line."""
    try:
        table = Table(file, _LAYOUT, encoding)
    except InputError:
        if str(file) == "-" or named_format(file) == "workbook":
            raise
        wanted = []
        for number, line in read_lines(file, encoding):
            if any(separator in line.strip() for separator in ",;\t"):
                raise
            if line.strip() and not line.startswith("# "):
                wanted.append(Wanted(checked_word(line, file, number)))
    else:
        wanted = [
            Wanted(row.word("word"), part_of_speech(row.text("pos")), row.text("example")) for row in table
        ]
    if not wanted:
        raise InputError(file, None, "holds no words.", "Give a table with a word column, or a word a line.")
    return wanted


def draw_sample(entries: Iterable[Entry], size: int, by_distance: bool, seed: int) -> list[str]:
    """Random words, sorted so that their order tells nothing. People's own values would prove nothing."""
    strata = defaultdict(list)
    for entry in sorted(entries, key=lambda entry: entry.word):
        if entry.distance != 0 and entry.origin not in BY_PEOPLE:
            strata[entry.distance or 0 if by_distance else 0].append(entry.word)
    available = sum(map(len, strata.values()))
    if not 0 < size <= available:
        raise LexgraphError(
            f"The lexicon has {available:,} computed words.", "Give {} a number up to that.", Arg("sample")
        )
    chance = random.Random(seed)
    # Each distance gives a word in turn, until it runs out.
    turns = [
        (turn, distance, word)
        for distance, words in sorted(strata.items())
        for turn, word in enumerate(chance.sample(words, min(size, len(words))))
    ]
    return sorted(word for _, _, word in sorted(turns)[:size])
