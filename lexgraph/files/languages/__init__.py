"""A language is one TOML file: its seeds, its sources and the words that rules need."""

import re
from dataclasses import dataclass
from functools import cache
from os import PathLike
from pathlib import Path

from lexgraph.errors import LexgraphError, quoted
from lexgraph.files.toml_tables import TomlTable
from lexgraph.folders import home_folder

LANGUAGE_FILES = Path(__file__).parent
CODE = re.compile(r"[a-z]{2,3}(-[a-z0-9]{2,8})*", re.IGNORECASE)
RULE_KEYS = ("synonym", "near_synonym", "antonym")
_OTHER_CODES = {"no": "nb", "nor": "nb", "iw": "he", "in": "id", "mo": "ro"}


@cache
def base_code(code: str) -> str:
    """The language that a code belongs to: `pt` for `pt-br`, `de` for `deu`, `nb` for `no`."""
    base = code.lower().partition("-")[0]
    if len(base) == 3 and CODE.fullmatch(base):
        from langcodes import standardize_tag

        standard = standardize_tag(base, macro=True)
        base = standard if standard in shipped_codes() else base
    return _OTHER_CODES.get(base, base)


class FormEndings(dict[str, tuple[str, ...]]):
    """By part of speech, how its inflected forms end."""

    def allow(self, form: str, pos: str) -> bool:
        """False where the ending belongs to other parts of speech only, as *-ing* does for an adjective."""
        return form.endswith(self.get(pos, ())) or not any(form.endswith(each) for each in self.values())


@dataclass(frozen=True)
class Language:
    code: str
    settings: TomlTable
    own_file: Path | None = None  # set where the user gave a file instead of a code

    @property
    def name(self) -> str:
        return self.settings.text("name", self.code)

    @property
    def base_code(self) -> str:
        return base_code(self.code)

    @property
    def extraction(self) -> TomlTable:
        return self.settings.table("extraction")

    @property
    def carrier(self) -> str:
        """The words after which the encoder reads a word. A file without any takes the shipped ones."""
        return self.settings.text("carrier") or shipped_language(self.code).settings.text("carrier")

    @property
    def letters(self) -> dict[str, str]:
        """Letters that look-up reads as others, such as Turkish `I` as `ı`."""
        table = self.settings.table("letters")
        for letter in table.values:
            if len(letter) != 1:
                raise table.error(letter, "must be one letter.")
        return {letter: table.text(letter) for letter in table.values}

    @property
    def has_rules(self) -> bool:
        """Whether there is any rule but that for a lone word, which every language gets."""
        return any(rule.strip() != "<word>" for key in RULE_KEYS for rule in self.extraction.texts(key))

    @property
    def seeds(self) -> dict[str, float]:
        return self.settings.numbers("seeds", -1, 1)

    @property
    def sources(self) -> list[str]:
        """Catalogue names, and paths. A path starts from the language file's folder, if it is there."""
        folder = Path(self.settings.file).parent
        paths = {name: folder / Path(name).expanduser() for name in self.settings.texts("sources")}
        return [str(path) if path.exists() else name for name, path in paths.items()]

    @property
    def determiners(self) -> list[str]:
        return self.settings.words("determiners")

    @property
    def demonstratives(self) -> list[str]:
        return self.settings.words("demonstratives")

    @property
    def negators(self) -> list[str]:
        return self.settings.table("scoring").words("negators")

    @property
    def intensifiers(self) -> dict[str, float]:
        """Multipliers: above 1 for an intensifier, below 1 for a downtoner."""
        return self.settings.table("scoring").numbers("intensifiers", 0, 5)

    @property
    def form_endings(self) -> FormEndings:
        table = self.settings.table("scoring").table("form_endings")
        table.allow_only("adj", "noun", "verb", "adv")
        return FormEndings({pos: tuple(table.words(pos)) for pos in table.values})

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
    code = str(name).lower().replace("_", "-")  # a locale writes pt_BR
    if not CODE.fullmatch(str(name)) and (Path(name).is_file() or not CODE.fullmatch(code)):
        if not Path(name).is_file():
            raise LexgraphError(
                f"{quoted(str(name))} is neither a language code, such as en, nor a TOML file."
            )
        settings = TomlTable.load(name)
        if not CODE.fullmatch(settings.text("code")):
            raise settings.error("code", 'must be a language code, such as "pl".')
        return Language(settings.text("code").lower(), settings, Path(name))
    own = remembered_file(home or home_folder(), code)
    return Language(code, TomlTable.load(own)) if own.is_file() else shipped_language(code)


def shipped_language(code: str) -> Language:
    file = LANGUAGE_FILES / f"{base_code(code)}.toml"
    return Language(code, TomlTable.load(file) if file.is_file() else TomlTable(code, {}))


def shipped_codes() -> list[str]:
    return sorted(file.stem for file in LANGUAGE_FILES.glob("*.toml") if CODE.fullmatch(file.stem))
