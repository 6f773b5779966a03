"""Languages as users meet them: a file to start from, and their own file, checked before it is used."""

import json
import re
from contextlib import suppress
from functools import cache
from pathlib import Path
from typing import NamedTuple

from lexgraph import progress
from lexgraph.errors import Call, LexgraphError, quoted
from lexgraph.files.languages import (
    CODE,
    LANGUAGE_FILES,
    Language,
    LanguageName,
    base_code,
    load_language,
    shipped_codes,
    shipped_language,
)
from lexgraph.files.toml_tables import TomlTable
from lexgraph.version import __version__


class ShippedLanguage(NamedTuple):
    code: str
    name: str
    sources: list[str]
    measured: list[str]  # empty where nothing was


def list_languages() -> list[ShippedLanguage]:
    measured = TomlTable.load(Path(__file__).with_name("measured.toml"))
    languages = map(shipped_language, shipped_codes())
    return [
        ShippedLanguage(each.code, each.name, each.settings.texts("sources"), measured.texts(each.code))
        for each in languages
    ]


def checked_language(name: LanguageName, home: Path | None = None) -> Language:
    language = load_language(name, home)
    if language.own_file and language is not name:
        from lexgraph.languages.checking import refuse_faults

        _warn_of_another_versions_bundle(language.own_file.resolve().with_name("run.json"))
        refuse_faults(language)
    return language


def language_file(code: str | None = None) -> str:
    """The text to start one's own file from: a shipped language's, or else the commented template."""
    if code is not None and not CODE.fullmatch(code):
        cause = f"{quoted(code)} is no language code, such as pl."
        raise LexgraphError(cause, "To check a file, use {}.", Call("check_language", code))
    code = (code or "xx").lower()
    file = LANGUAGE_FILES / f"{base_code(code) if base_code(code) in shipped_codes() else 'template'}.toml"
    return re.sub('^code = ".*"', f'code = "{code}"', file.read_text(encoding="utf-8"), count=1, flags=re.M)


@cache
def _warn_of_another_versions_bundle(record: Path) -> None:
    with suppress(OSError, ValueError, LookupError, TypeError):
        if (made_by := json.loads(record.read_bytes())["version"]) != __version__ and record.with_name(
            "rebuild.sh"
        ).is_file():
            cause = f"lexgraph {made_by} made the bundle in {record.parent}, and this is {__version__}."
            progress.warn(f"{cause} Install {made_by} to rebuild the same lexicon.")
