"""A dictionary kept in a spreadsheet: a row a word or meaning, with several synonyms to a cell."""

import re
import unicodedata
from collections.abc import Iterator, Mapping, Sequence
from dataclasses import dataclass, field
from pathlib import Path

from lexgraph.errors import Arg, InputError, LexgraphError, Message, quoted
from lexgraph.files.formats import named_format
from lexgraph.files.languages import Language
from lexgraph.files.tables import Layout, Row, Table, checked_word
from lexgraph.model.forms import composed
from lexgraph.model.records import Record, Relation
from lexgraph.sources.dictionary import dictionary_records, labelled_part_of_speech
from lexgraph.sources.extraction import Article
from lexgraph.sources.reader import Reader, Reading
from lexgraph.text.known_words import KnownWords

_HEADERS = {
    "word": "headword,lemma,term,entry,words,palavra,verbete,woord,mot,wort,stichwort,palabra,parola",
    "pos": "part of speech,word class,class,category,classe,woordsoort,nature,wortart,categoría,categoria",
    "definition": "definitions,meaning,meanings,gloss,translation,definição,significado,definitie,betekenis,"
    "définition,bedeutung,definición,definizione,significato",
    "synonyms": "synonym,synonym(s),sinónimos,sinônimos,synoniemen,synonymes,synonyme,sinonimi",
    "antonyms": "antonym,antonym(s),opposites,antónimos,antônimos,antoniemen,antonymes,antonyme,contrari",
}
_COLUMNS = {
    column: [unicodedata.normalize(form, name) for name in names.split(",") for form in ("NFC", "NFD")]
    for column, names in _HEADERS.items()
}
_LAYOUT = Layout(_COLUMNS, ["word"])
_LISTS: dict[str, Relation] = {"synonyms": "SYNONYM", "antonyms": "ANTONYM"}
_CONTENT = ("definition", *_LISTS)
_NOTHING = {"", "-", "–", "—", "n/a", "#n/a"}


def _read(reading: Reading) -> Iterator[Record]:
    table = Table(reading.path, _layout(reading.columns), reading.encoding, reading.title)
    if not any(column in table.places for column in _CONTENT):
        cure = Message(
            "Rename one, or say which is which: {}", Arg("columns", "word=Lemma,definition=Meaning")
        )
        raise InputError(reading.path, None, "has no column named definition, synonyms or antonyms.", cure)
    articles = [_article(row) for row in table if not _is_rule(row)]
    if not articles:
        raise InputError(reading.path, None, "has no rows under its header.")
    if _capitals_are_typography(articles):
        articles = _in_lower_case(articles, reading.language)
    return dictionary_records(reading, articles)


def _layout(columns: str | None) -> Layout:
    """`word,pos,definition` gives the order of the columns; `word=Lemma,…` gives their headers."""
    if not columns:
        return _LAYOUT
    names = {name: column for column, aliases in _COLUMNS.items() for name in (column, *aliases)}
    order, headers = [], {}
    for place, part in enumerate(columns.split(",")):
        name, _, header = (piece.strip() for piece in part.partition("="))
        if name not in ("", "-") and name.lower() not in names:
            cure = f"Use {', '.join(_COLUMNS)}, or - for a column to pass over."
            cause = Message("{} names {}, which is no column of a dictionary.", Arg("columns"), quoted(name))
            raise LexgraphError(cause, cure)
        order.append(column := names.get(name.lower(), f"unused {place}"))
        if header:
            headers[column] = header
    if len(set(order)) < len(order) or not (headers or "word" in order):
        example = Arg("columns", "word,pos,definition,synonyms")
        raise LexgraphError("The columns must name word, and no column twice.", "Try {}.", example)
    if headers:
        return _Renamed(_COLUMNS, sorted({"word", *headers}), headers=headers)
    named = [column for column in order if column in _COLUMNS]
    return Layout({column: _COLUMNS[column] for column in named}, named, headerless=order)


@dataclass(frozen=True)
class _Renamed(Layout):
    """A header that the user named wins over one that has the column's usual name."""

    headers: Mapping[str, str] = field(default_factory=dict)

    def locate(self, header: Sequence[str]) -> dict[str, int]:
        found = Layout(dict.fromkeys(self.headers.values(), ()), ()).locate(header)
        chosen = {column: found[name] for column, name in self.headers.items() if name in found}
        usual = super().locate(header).items()
        free = {key: at for key, at in usual if key not in self.headers and at not in chosen.values()}
        return free | chosen


def _is_rule(row: Row) -> bool:
    """A line such as `---`, which only sets rows apart."""
    return not any(map(str.isalnum, "".join(row.cells)))


def _article(row: Row) -> Article:
    lines = (" ".join(line.split()) for line in re.split(r"[\n|]", row.text("definition")))
    listed = tuple(
        (relation, checked_word(term, row.table.file, row.line))
        for column, relation in _LISTS.items()
        if row.text(column).lower() not in _NOTHING
        for piece in re.split(r"[,;|/\n]", re.sub(r"(?<!\w)\([^()]*\)", "", row.text(column)))
        if (term := piece.strip().removesuffix(".").strip())
    )
    definitions = tuple(composed(line) for line in lines if line.lower() not in _NOTHING)
    return Article(row.word("word"), labelled_part_of_speech(row.text("pos")), definitions, listed)


def _capitals_are_typography(articles: list[Article]) -> bool:
    return sum(article.form[0].islower() for article in articles) <= len(articles) // 10


def _in_lower_case(articles: list[Article], language: Language) -> list[Article]:
    capital_nouns, vocabulary = language.extraction.flag("capital_nouns"), KnownWords(language.code)

    def lowered(form: str, pos: str | None) -> str:
        lower = form.lower()
        is_noun = capital_nouns and (pos == "noun" if pos else not vocabulary.is_lemma(lower))
        return (form.capitalize() if form.isupper() else form) if is_noun else lower

    return [
        article._replace(
            form=lowered(article.form, article.pos),
            listed=tuple(
                (relation, term if term.islower() else lowered(term, article.pos))
                for relation, term in article.listed
            ),
        )
        for article in articles
    ]


def _recognises(path: Path, start: bytes) -> bool:
    if named_format(path) == "workbook":
        try:
            return not Table(path, _LAYOUT).places.keys().isdisjoint(_CONTENT)
        except InputError:
            return False
    # The encoding is not known yet, and the other bytes of UTF-16 are zero.
    lines = start.replace(b"\0", b"").decode("utf-8-sig", "ignore").splitlines()[:100]
    rows = [_LAYOUT.locate(re.split(r'"?[,;|\t]"?', line.strip('"'))).keys() for line in lines]
    headers = [row for row in rows if not row.isdisjoint(_CONTENT)]
    # In a table of relations, many rows say "synonym", and one of them may be about the word "word".
    return (
        bool(headers) and "word" in headers[0] and sum("word" not in row for row in headers) <= len(rows) // 5
    )


READER = Reader("spreadsheet", _recognises, _read, uses_rules=True)
