"""A language is one TOML file: its seeds, its sources and the words that rules need."""

import re
from dataclasses import dataclass
from os import PathLike
from pathlib import Path

from lexgraph.errors import LexgraphError, quoted
from lexgraph.files.settings import Settings
from lexgraph.folders import home_folder

_SHIPPED = Path(__file__).parent
_CODE = re.compile(r"[a-z]{2,3}(-[a-z0-9]{2,8})*", re.IGNORECASE)


@dataclass(frozen=True)
class Language:
    code: str
    settings: Settings
    own_file: Path | None = None  # set where the user gave a file instead of a code

    @property
    def name(self) -> str:
        return self.settings.text("name", self.code)

    @property
    def seeds(self) -> dict[str, float]:
        return self.settings.numbers("seeds", -1, 1)

    @property
    def sources(self) -> list[str]:
        return self.settings.texts("sources")

    @property
    def negators(self) -> list[str]:
        return self.settings.table("scoring").words("negators")

    @property
    def intensifiers(self) -> dict[str, float]:
        """Multipliers: above 1 for an intensifier, below 1 for a downtoner."""
        return self.settings.table("scoring").numbers("intensifiers", 0, 5)

    @property
    def function_words(self) -> list[str]:
        return self.settings.table("scoring").words("function_words")


LanguageName = str | PathLike[str] | Language


def remembered_file(home: Path, code: str) -> Path:
    """The workspace's copy of a user's language file, which lets later commands give just the code."""
    return home / "languages" / f"{code}.toml"


def load_language(name: LanguageName, home: Path | None = None) -> Language:
    """The language of a code or of a user's file. A code without a file gives one with no rules."""
    if isinstance(name, Language):
        return name
    if not _CODE.fullmatch(str(name)):
        if not Path(name).is_file():
            raise LexgraphError(
                f"{quoted(str(name))} is neither a language code, such as en, nor a TOML file."
            )
        settings = Settings.load(name)
        if not _CODE.fullmatch(settings.text("code")):
            raise settings.error("code", 'must be a language code, such as "pl".')
        return Language(settings.text("code").lower(), settings, Path(name))
    code = str(name).lower()
    for file in (_SHIPPED / f"{code}.toml", remembered_file(home or home_folder(), code)):
        if file.is_file():
            settings = Settings.load(file)
            if (scoring := file.with_suffix(".scoring.toml")).is_file():
                settings = Settings(settings.file, {**settings.values, **Settings.load(scoring).values})
            return Language(code, settings)
    return Language(code, Settings(code, {}))
