"""A corpus as a stream of sentences: CoNLL-U, or any texts that `score` reads."""

import os
import re
from collections.abc import Iterable, Iterator, Sequence
from dataclasses import dataclass
from pathlib import Path
from typing import NamedTuple

from lexgraph import limits, progress
from lexgraph.corpora.text_files import read_texts
from lexgraph.curation.corpus.tagging import Analysis, Tagger
from lexgraph.errors import InputError, quoted
from lexgraph.files.formats import SUFFIXES, has_format
from lexgraph.files.inputs import File, plain_suffix, read_lines
from lexgraph.model import part_of_speech
from lexgraph.text.tokens import tokens_in

_SUFFIXES = [
    suffix
    for format, own in SUFFIXES.items()
    if format not in ("xml", "html", "liwc", "yaml")
    for suffix in own
]
_SENTENCE_END = re.compile(r"(?<=[.!?…])\s+|\n\s*\n")
_UNTAGGED: Analysis = {}
_LONGEST_SENTENCE = 10_000  # tokens; CoNLL-U without empty lines is cut there


class Sentence(NamedTuple):
    text: str
    tokens: list[str]  # punctuation too, since it keeps an adjective from the next noun
    analyses: list[Analysis]


@dataclass(frozen=True)
class Corpus:
    """Files, or folders of them."""

    paths: Sequence[File]
    column: str | None = None
    encoding: str | None = None

    def files(self) -> list[File]:
        files: list[File] = []
        for path in self.paths:
            if str(path) != "-" and not Path(path).exists():
                raise InputError(path, None, "does not exist.", "Check the path.")
            files += _files_in(Path(path)) if Path(path).is_dir() else [path]
        return files

    def sentences(self, tagger: Tagger) -> Iterator[Sentence]:
        files = self.files()
        title = "Reading the corpus"
        if len(files) == 1:
            yield from self._sentences_in(files[0], tagger, title)
            return
        with progress.step(title, len(files)) as advance:
            for file in files:
                yield from self._sentences_in(file, tagger, None)
                advance(1)

    def _sentences_in(self, file: File, tagger: Tagger, title: str | None) -> Iterator[Sentence]:
        if has_format(file, "conllu"):
            return conllu_sentences(read_lines(file, self.encoding, title), file, tagger)
        return text_sentences(read_texts(file, self.column, self.encoding, title), tagger)


def text_sentences(texts: Iterable[str], tagger: Tagger) -> Iterator[Sentence]:
    for text in texts:
        for sentence in _SENTENCE_END.split(text):
            if tokens := tokens_in(sentence):
                yield Sentence(sentence, tokens, list(map(tagger.guess, tokens)))


def conllu_sentences(lines: Iterable[tuple[int, str]], file: File, tagger: Tagger) -> Iterator[Sentence]:
    text = ""
    tokens: list[str] = []
    analyses: list[Analysis] = []
    for number, line in lines:
        if (not line.strip() and tokens) or len(tokens) >= _LONGEST_SENTENCE:
            yield Sentence(text or " ".join(tokens), tokens, analyses)
            text, tokens, analyses = "", [], []
        if line.startswith("#"):
            name, _, value = line[1:].partition("=")
            text = value.strip() if name.strip() == "text" else text
        elif line.strip():
            cells = line.split("\t", 5)
            if len(cells) < 6 or not cells[0][:1].isdigit():
                cause = f"{quoted(line.strip())} is no CoNLL-U row, which has ten columns between tabs."
                raise InputError(file, number, cause, "If it is plain text, name the file .txt.")
            if cells[0].isdigit():  # 3-4 spans two rows that follow, and 3.1 is no word of the text
                analyses.append(_analysis(cells, tagger, starts_sentence=not tokens))
                tokens.append(cells[1])
    if tokens:
        yield Sentence(text or " ".join(tokens), tokens, analyses)


def _analysis(cells: list[str], tagger: Tagger, starts_sentence: bool) -> Analysis:
    _, token, lemma, universal, own, _ = cells
    if len(token) + len(lemma) > limits.WORD_LENGTH:
        return _UNTAGGED
    if universal == own == "_":
        return tagger.guess(token)
    pos = part_of_speech(own if universal == "_" else universal)
    return tagger.tagged(token, lemma, pos, starts_sentence) if pos and universal != "PROPN" else _UNTAGGED


def _files_in(folder: Path) -> list[Path]:
    files = [
        Path(parent, name)
        for parent, _, names in os.walk(folder)
        for name in names
        if plain_suffix(name) in (*_SUFFIXES, "")
        and not any(part.startswith((".", "~$")) for part in Path(parent, name).relative_to(folder).parts)
    ]
    if not files:
        raise InputError(folder, None, f"holds no file that ends in {', '.join(_SUFFIXES)}.")
    return sorted(files)
