"""Which lexicon a command means."""

from pathlib import Path

from lexgraph.errors import LexgraphError
from lexgraph.folders import lexicons_folder
from lexgraph.languages import Language, LanguageName, load_language


def built_languages(home: Path) -> list[str]:
    return sorted(file.stem for file in lexicons_folder(home).glob("[!.]*.tsv"))


def current_file(lang: LanguageName | None, home: Path) -> tuple[Path, Language]:
    built = built_languages(home)
    if lang is None and len(built) > 1:
        raise LexgraphError(f"The workspace has lexicons for {', '.join(built)}. Choose one with --lang.")
    if lang is None and not built:
        raise LexgraphError(
            "The workspace has no lexicon yet. Run `lexgraph build --lang en`, or give --lexicon."
        )
    language = load_language(lang or built[0], home)
    if language.code not in built:
        cure = f"Run `lexgraph build --lang {language.code}`, or give --lexicon."
        raise LexgraphError(f"The workspace has no lexicon for {language.code}. {cure}")
    return lexicons_folder(home) / f"{language.code}.tsv", language
