"""Dicionário Aberto's plain text: the zip, its folder, or one file of it."""

import re
import zipfile
import zlib
from collections.abc import Iterable, Iterator
from itertools import groupby
from pathlib import Path, PurePosixPath

from lexgraph.errors import InputError
from lexgraph.files.reading import File, check_unpacked, decoded_lines, first_bytes, read_lines
from lexgraph.files.tables import checked_word
from lexgraph.sources.extraction import Article, dictionary_records
from lexgraph.sources.reader import Reader, Reading
from lexgraph.sources.records import Record

_HEADWORD = re.compile(r"(?:[*}] ){0,3}\*([^*]*\w[^*]*)\*,")
_LABEL = re.compile(r"_[^_]+\._(?:,? (?:e |ou )?_[^_]+\._)*(?: \*| \(e der\.\))?")
_PARTS_OF_SPEECH = {"adj": "adj", "m": "noun", "f": "noun", "v": "verb", "adv": "adv"}
_OTHER_PARTS = {"interj", "prep", "conj", "pron", "art", "loc", "pref", "suf"}
_TRAILER = re.compile(r":| C[fp]\. ")  # examples and citations
_SEE = re.compile(r"\(V\. _([^_]+)_")


def articles_of(form: str, lines: Iterable[str]) -> Iterator[Article]:
    """An entry's lines after the headword, one article for each stretch in one part of speech."""
    meanings: list[tuple[str | None, str]] = []
    pos, origin = None, ""
    for line in lines:
        line = re.sub(r"\^\d+", "", line).strip().lstrip("*} ")
        if _LABEL.fullmatch(line):
            first = line[1:].split(".")[0].lower()
            pos = _PARTS_OF_SPEECH.get(first, None if first in _OTHER_PARTS else pos)
        elif see := _SEE.match(line):
            meanings.append((pos, see[1] + "."))
        elif line.startswith("(") and line.endswith(")"):
            origin = line[1:-1].replace("_", "").replace("...", "-").replace(" +", "")
        elif line and not line.startswith("_"):  # a line that opens in italics defines an idiom
            meanings.append((pos, _TRAILER.split(line)[0].replace("_", "").strip()))
    stretches = [(pos, tuple(text for _, text in group if text)) for pos, group in groupby(meanings, _pos)]
    for pos_here, definitions in stretches or [(pos, ())]:
        yield Article(form, pos_here, definitions, origin=origin)
        origin = ""


def headword_form(written: str) -> str | None:
    """The capital is the dictionary's typography. An affix is no word."""
    return None if "..." in written else written.lower().rstrip("! ") or None


def _pos(meaning: tuple[str | None, str]) -> str | None:
    return meaning[0]


def _articles(lines: Iterable[tuple[int, str]], file: File) -> Iterator[Article]:
    form: str | None = None
    body: list[str] = []
    seen = False
    for number, line in lines:
        if headword := _HEADWORD.match(line.strip()):
            if form:
                yield from articles_of(form, body)
            form, body, seen = headword_form(checked_word(headword[1], file, number)), [], True
        else:
            body.append(line)
    if form:
        yield from articles_of(form, body)
    if not seen:
        raise InputError(file, None, "holds no entry that starts as Dicionário Aberto's do, with *Word*,")


def _wanted(names: Iterable[str]) -> list[str]:
    """The files of the letters, which are named A.txt to Z.txt."""
    return sorted(name for name in names if re.fullmatch(r"[a-z]\.txt", PurePosixPath(name.lower()).name))


def _folder_files(path: Path) -> list[str]:
    return _wanted(file.as_posix() for pattern in ("*", "*/*") for file in path.glob(pattern))


def _all_articles(reading: Reading) -> Iterator[Article]:
    path = reading.path
    if not path.is_dir() and not first_bytes(path).startswith(b"PK\x03\x04"):
        yield from _articles(read_lines(path, reading.encoding, reading.title), path)
        return
    if path.is_dir():
        for name in (names := _folder_files(path)):
            yield from _articles(read_lines(name, reading.encoding), name)
    else:
        try:
            with zipfile.ZipFile(path) as archive:
                check_unpacked(path, path.stat().st_size, sum(item.file_size for item in archive.infolist()))
                for name in (names := _wanted(archive.namelist())):
                    with archive.open(name) as stream:
                        file = f"{path}:{name}"
                        yield from _articles(decoded_lines(stream, file, reading.encoding), file)
        except (zipfile.BadZipFile, zlib.error, EOFError, RuntimeError) as error:
            raise InputError(path, None, f"is damaged or cut short ({error}). Fetch it again.") from None
    if not names:
        raise InputError(path, None, "holds none of Dicionário Aberto's files A.txt to Z.txt.")


def _recognises(path: Path, start: bytes) -> bool:
    if path.is_dir():
        return bool(_folder_files(path))
    if start.startswith(b"PK\x03\x04"):
        try:
            with zipfile.ZipFile(path) as archive:
                return bool(_wanted(archive.namelist()))
        except zipfile.BadZipFile:
            return False
    lines = start.decode("utf-8-sig", "replace").strip().splitlines()
    return any(_HEADWORD.match(line.strip()) for line in lines[:10])


def _read(reading: Reading) -> Iterator[Record]:
    return dictionary_records(reading, _all_articles(reading))


READER = Reader("dicionario-aberto", _recognises, _read, uses_rules=True)
