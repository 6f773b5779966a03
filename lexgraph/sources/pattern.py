"""A Pattern lexicon as rated senses, tied to WordNet 3.0 where a sense has a `wordnet_id`."""

import re
from collections import Counter
from collections.abc import Iterator
from pathlib import Path

from lexgraph import progress
from lexgraph.errors import InputError, quoted
from lexgraph.forms import part_of_speech
from lexgraph.sources.reader import Reader, Reading
from lexgraph.sources.records import About, ImpliedLinks, Needs, Rated, Record, Sense

# Published files have ids without their leading zeros, and one with a stray quote.
_WORDNET_ID = re.compile(r"""['"\s]*([nvars])-(\d{1,8})['"\s]*""", re.ASCII | re.IGNORECASE)
_ROOT = re.compile(rb"<sentiment[\s>/]")


def _read(reading: Reading) -> Iterator[Record]:
    from lexgraph.lexicon.formats.pattern import read_pattern

    file = read_pattern(reading.path, reading.encoding)
    stated = file.attributes.get("language", "").strip().lower().partition("-")[0]
    if len(stated) == 2 and stated != reading.language.base_code:
        cause = f"is a lexicon of {quoted(stated)}, not {reading.language.code}."
        raise InputError(reading.path, None, f"{cause} Give that as --lang; `translate` carries it over.")
    yield About(licence=file.attributes.get("license", ""), citation=file.attributes.get("author", ""))
    least = reading.min_reliability or 0
    ids: Counter[tuple[str, str]] = Counter()
    ranks: Counter[tuple[str, str | None]] = Counter()
    for sense in file.senses:
        entry, attributes = sense.entry, sense.attributes
        reliability = 1.0 if entry.reliability is None else entry.reliability
        if reliability < least:
            continue
        synset, pos = None, entry.pos[0] if entry.pos else None
        if found := _WORDNET_ID.fullmatch(attributes.get("wordnet_id", "")):
            letter = found[1].lower().replace("s", "a")
            synset, pos = f"wordnet:3.0:{found[2]:0>8}-{letter}", pos or part_of_speech(letter)
            yield Sense(entry.word, synset, ranks[entry.word, pos])
            ranks[entry.word, pos] += 1
        own_id = attributes.get("cornetto_id", "").strip() or synset or pos or ""
        ids[entry.word, own_id] += 1
        yield Rated(
            entry.word,
            own_id if ids[entry.word, own_id] == 1 else f"{own_id}#{ids[entry.word, own_id]}",
            *(entry.polarity, entry.subjectivity, entry.intensity, reliability),
            pos,
            attributes.get("sense") or None,
            synset or attributes.get("synset") or None,  # `export` names other wordnets' synsets so
            tuple(attributes.items()),
        )
    if file.senses and not ids:
        raise InputError(reading.path, None, f"has no sense as reliable as {least:g}. Give a lower bound.")
    if ranks:
        yield Needs("wordnet-3.0")
        yield ImpliedLinks(antonyms=True)
    progress.note(f"{reading.name} rates {ids.total():,} senses, {ranks.total():,} with a WordNet id.")


def _recognises(path: Path, start: bytes) -> bool:
    text = start.replace(b"\x00", b"").lstrip(b"\xef\xbb\xbf\xff\xfe \t\r\n")  # UTF-16 too
    return text.startswith(b"<") and bool(_ROOT.search(text))


READER = Reader("pattern", _recognises, _read)
