"""Open Multilingual Wordnet tab files: one language's words on the synsets of WordNet 3.0."""

import re
from collections import Counter
from collections.abc import Iterator
from pathlib import Path

from lexgraph.errors import Arg, InputError, quoted
from lexgraph.files.inputs import read_lines
from lexgraph.files.languages import base_code
from lexgraph.files.tables import checked_word
from lexgraph.model import part_of_speech
from lexgraph.model.forms import unmarked
from lexgraph.model.records import About, ImpliedLinks, Needs, Record, Sense
from lexgraph.sources.reader import Reader, Reading

_SYNSET = re.compile(r"(\d{8})-([nvars])", re.ASCII)
_ROW = re.compile(rb"^\d{8}-[nvars]\t(\w+:)?lemma\t", re.MULTILINE | re.IGNORECASE)
_DISTANCE_OF_KIN = 25  # on the scale of langcodes; `no` and `nob` are within it
_GAPS = {"GAP!", "PSEUDOGAP!"}  # MultiWordNet's marks for a meaning that has no word
_LEMMA_ROWS = ("lemma", "lemma:brokenplural")  # an Arabic broken plural follows from no rule
_PARTICLE = re.compile(r"(?<=[\u3400-\u9fff])\+(的|地)?")  # 开心+的 is 开心, which may take 的
_COMMA = re.compile(r"\s*[,，、،]\s*")


def _read(reading: Reading) -> Iterator[Record]:
    yield Needs("wordnet-3.0")
    yield ImpliedLinks(antonyms=True)
    seen: set[tuple[str, str]] = set()
    ranks: Counter[tuple[str, str | None]] = Counter()
    places: Counter[str] = Counter()
    stated, from_wiktionary = "", False
    for number, line in read_lines(reading.path, reading.encoding, reading.title):
        cells = [cell.strip() for cell in line.split("\t")]
        if cells[0].startswith("#") or not any(cells):
            if number == 1 and len(cells) >= 4:
                stated, from_wiktionary = cells[1], "wiktionary" in cells[0].lower()
                yield About(title=cells[0].lstrip("# "), licence=cells[3])
            continue
        synset = _SYNSET.fullmatch(cells[0].lower())
        if not synset or len(cells) < 2:
            cause = f"{quoted(line.strip())} is no row of an OMW tab file"
            raise InputError(reading.path, number, f"{cause}: 01123148-a, lemma and a word, between tabs.")
        if not cells[1].lower().endswith(_LEMMA_ROWS) or not any(cells[2:]) or cells[2] in _GAPS:
            continue
        if stated:
            _check_language(stated, cells[1].partition(":")[0], reading)
            stated = ""
        synset_id = f"wordnet:3.0:{synset[1]}-{synset[2].replace('s', 'a')}"
        for written in _words(cells[2], from_wiktionary):
            if (form := checked_word(written, reading.path, number), synset_id) not in seen:
                seen.add((form, synset_id))
                word = form, part_of_speech(synset[2])
                yield Sense(form, synset_id, ranks[word], place=places[synset_id])
                ranks[word] += 1
                places[synset_id] += 1
    if not seen:
        raise InputError(reading.path, None, "holds no lemma rows.", "Check that it is an OMW tab file.")


def _words(cell: str, from_wiktionary: bool) -> list[str]:
    """The cell's words as texts write them, without the marks of the file's makers."""
    cell = _PARTICLE.sub("", unmarked(cell)).removeprefix("!")  # the Hebrew wordnet starts some words so
    parts = _COMMA.split(cell)
    # Wiktionary's editors put several translations in one place. A name or a saying keeps its comma.
    is_list = from_wiktionary and not any(" " in part or part.istitle() for part in parts)
    return [word for word in (parts if is_list else [cell]) if any(map(str.isalnum, word))]


def _check_language(stated: str, of_rows: str, reading: Reading) -> None:
    """The rows' own code may overrule the header's: Arabic Wiktionary's header has `arn` for `arb`."""
    from langcodes import standardize_tag, tag_distance, tag_is_valid

    given = reading.language.base_code
    are_standard = all(tag_is_valid(code) and not re.fullmatch("q[a-t].", code) for code in (stated, given))
    if are_standard and base_code(of_rows) != given and tag_distance(given, stated) > _DISTANCE_OF_KIN:
        code = standardize_tag(stated)
        raise InputError(
            reading.path, 1, f"holds words of {code}, not {given}.", "Give {}.", Arg("lang", code)
        )


def _recognises(path: Path, start: bytes) -> bool:
    return bool(_ROW.search(start.removeprefix(b"\xef\xbb\xbf").replace(b"\r", b"\n")))


READER = Reader("omw", _recognises, _read)
