"""A site description: where a word's page is, and which parts of it say what."""

import ipaddress
import re
from dataclasses import dataclass
from pathlib import Path
from urllib.parse import quote, urlsplit

import soupsieve

from lexgraph.errors import Arg, LexgraphError, Message, quoted
from lexgraph.files.inputs import File
from lexgraph.files.languages import Language
from lexgraph.files.toml_tables import TomlTable
from lexgraph.model import folded, normal_form

_SHIPPED = Path(__file__).parent / "sites"
_TEXTS = (
    "name",
    "title",
    "licence",
    "citation",
    "address",
    "lang",
    "definition_lang",
    "json_field",
    "markup",
)
_SELECTORS = (
    *("page", "missing", "ignore", "language_headings", "headings", "labels"),
    *("definitions", "outside_definition", "no_definition", "synonyms", "antonyms", "listed", "origin"),
)
_HEADINGS = ("adj", "noun", "verb", "adv", "other", "synonyms", "antonyms")
_PLACE = "{word}"
_LEAST_DELAY = 0.1  # seconds, for a site on another machine


@dataclass(frozen=True)
class Site:
    name: str
    title: str
    licence: str
    citation: str
    address: str
    lang: str
    definition_lang: str
    json_field: str
    markup: str
    space: str
    historical: bool
    delay: float
    select: dict[str, soupsieve.SoupSieve]
    headings: dict[str, str]  # from a heading's folded text to its meaning
    languages: dict[str, str]

    def url(self, word: str) -> str:
        return self.address.replace(_PLACE, quote(word.replace(" ", self.space), safe=""))

    def section_for(self, language: Language) -> str:
        named = self.languages.get(language.code) or self.languages.get(language.base_code)
        return named or language.name

    @property
    def is_local(self) -> bool:
        host = urlsplit(self.address).hostname or ""
        try:
            return ipaddress.ip_address(host).is_loopback
        except ValueError:
            return host == "localhost"

    def check_serves(self, language: Language) -> None:
        if self.lang not in ("", language.code, language.base_code):
            raise LexgraphError(
                f"{self.name} is a dictionary of {self.lang}.", "Give {}.", Arg("lang", self.lang)
            )
        if "language_headings" in self.select and self.section_for(language) == language.code:
            cure = Message(
                'Give {} a language file with code = "{}" and its English name.', Arg("lang"), language.code
            )
            raise LexgraphError(f"{self.name} heads its sections with the names of languages.", cure)


def shipped_sites() -> dict[str, Path]:
    return {file.stem: file for file in sorted(_SHIPPED.glob("*.toml"))}


def load_site(name: File) -> Site:
    """A shipped site by its name, or a user's description."""
    shipped = shipped_sites()
    if str(name) not in shipped and not Path(name).is_file():
        raise LexgraphError(
            f"{quoted(str(name), 200)} is neither a TOML file nor one of {', '.join(shipped)}."
        )
    settings = _with_base(TomlTable.load(shipped.get(str(name), name)))
    settings.allow_only(
        *_TEXTS, "based_on", "space", "historical", "delay", "select", "headings", "languages"
    )
    headings, languages = settings.table("headings"), settings.table("languages")
    headings.allow_only(*_HEADINGS)
    texts = {key: settings.text(key) for key in _TEXTS}
    site = Site(
        **{**texts, "name": normal_form(texts["name"]) or Path(name).stem},
        space=settings.text("space", " "),
        historical=settings.flag("historical"),
        delay=settings.number("delay", 1.0, 0, 3600),
        select=_selectors(settings.table("select")),
        headings={folded(text): key for key in _HEADINGS for text in headings.words(key)},
        languages={code.lower(): languages.text(code) for code in languages.values},
    )
    _check(site, settings)
    return site


def _with_base(own: TomlTable) -> TomlTable:
    if not (name := own.text("based_on")):
        return own
    if name not in shipped_sites():
        raise own.error("based_on", f"must be one of {', '.join(shipped_sites())}.")
    values = dict(TomlTable.load(shipped_sites()[name]).values)
    for key, value in own.values.items():
        are_tables = isinstance(value, dict) and isinstance(values.get(key), dict)
        values[key] = values[key] | value if are_tables else value
    return TomlTable(own.file, values)


def _selectors(table: TomlTable) -> dict[str, soupsieve.SoupSieve]:
    table.allow_only(*_SELECTORS)
    compiled = {}
    for key in filter(table.text, table.values):
        try:
            compiled[key] = soupsieve.compile(table.text(key))
        except (soupsieve.SelectorSyntaxError, NotImplementedError, RecursionError, ValueError) as error:
            raise table.error(key, f"is no CSS selector: {str(error).splitlines()[0]}.") from None
    return compiled


def _check(site: Site, settings: TomlTable) -> None:
    try:
        parts = urlsplit(site.address)
        is_sound = parts.scheme in ("http", "https") and bool(parts.hostname) and parts.port != 0
    except ValueError:
        is_sound = False
    if not is_sound or _PLACE not in parts.path + parts.query or re.search(r"[{@\s]", parts.netloc):
        raise settings.error("address", f"must look like https://example.org/define/{_PLACE}, with no login.")
    if not site.select.keys() & {"definitions", "synonyms", "antonyms", "listed"}:
        raise settings.error("select", "needs a selector for definitions, synonyms or antonyms.")
    if site.markup not in ("", "dicionario-aberto"):
        raise settings.error("markup", 'must be "dicionario-aberto", or be left out.')
    if site.delay < _LEAST_DELAY and not site.is_local:
        raise settings.error(
            "delay", f"must be at least {_LEAST_DELAY} seconds for a site that is not yours."
        )
